import * as v from 'valibot';
import { commonMoves, renaming, type CommonCommand } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { sheetSchema, type Sheet, type Turn } from '../core/gm/sheet';
import { rollTable } from '../core/rollable/kind';
import { clocksSchema } from '../core/sheet/clocks';
import { missionKind } from '../core/gm/mission';
import { actionMoves } from './moves/actions';
import { cardMoves } from './moves/cards';
import { ownClockMoves } from './moves/clocks';
import { dayMoves } from './moves/day';
import { fightMoves, tidyAfterFight } from './moves/fight';
import { foeMoves } from './moves/foes';
import { missionMoves } from './moves/missions';
import { groupMoves } from './moves/groups';
import { keepOrder, orderMoves } from './moves/order';
import { privacy } from './privacy';
import { readings } from './readings';
import { conceal, holdPlaces } from './secrets';
import { gmRulesOf } from './games';
import { retractMoves } from './moves/retract';
import { fileSent, sendMoves } from './moves/send';

const blank = (): Sheet => ({
  name: '',
  game: '',
  nextId: 1,
  foes: [],
  cards: [],
  clocks: [],
  ticks: [],
  fight: null,
  missions: 0,
  mission: null,
});

/** Format 1 had a name, a game and clocks. */
function withFoes(sheet: unknown): unknown {
  if (!v.is(v.object({ clocks: clocksSchema }), sheet)) return sheet;
  return { ...blank(), ...sheet, nextId: Math.max(0, ...sheet.clocks.map(({ id }) => id)) + 1 };
}

function summarize(sheet: Sheet): Summary {
  const { name, mission, missions } = sheet;
  return {
    name,
    status: mission?.name ?? gmRulesOf(sheet).title,
    detail: mission ? gmRulesOf(sheet).title : '',
    vitals: [],
    conditions: [],
    claims: [],
    memorial: false,
    chapter: mission ? missions : null,
  };
}

function normalize(turn: Turn, before: Sheet): void {
  for (const foe of turn.sheet.foes) gmRulesOf(turn.sheet).tidy?.(foe);
  tidyAfterFight(turn, before);
  gmRulesOf(turn.sheet).afterMove?.(turn, before);
  keepOrder(turn, before);
  fileSent(turn, before);
  holdPlaces(turn, before);
  conceal(turn, before);
}

const naming = (): CommonCommand<'rename'> => renaming('The table');

/** The GM's screen, which is stored and changed as a character is. */
export const gm = defineGame({
  id: 'gm',
  schema: sheetSchema,
  migrations: [withFoes],
  blank,
  quickStart: naming,
  counters: {},
  readings,
  normalize,
  summarize,
  milestones: ['startMission', 'stageScene', 'endMission'],
  privacy,
  importer: async () => ({ kinds: [missionKind], starters: [], paper: { sections: [], finish: naming } }),
  table: () => import('./table'),
  moves: {
    ...commonMoves,
    rollTable,
    ...actionMoves,
    ...cardMoves,
    ...ownClockMoves,
    ...dayMoves,
    ...fightMoves,
    ...foeMoves,
    ...groupMoves,
    ...missionMoves,
    ...orderMoves,
    ...retractMoves,
    ...sendMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof gm, Type>;
