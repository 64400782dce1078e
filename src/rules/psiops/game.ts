import { commonMoves } from '../core/common-moves';
import { defineGame, type CommandOf } from '../core/define-game';
import { NAME_LENGTH } from '../core/fields';
import type { Summary } from '../core/game';
import { plural } from '../core/numbers';
import { actionMoves } from './action-roll';
import { attackMoves } from './attack';
import { battleMoves } from './battle';
import { handMoves } from './by-hand';
import { counters } from './counters';
import { blankSheet, creationMoves } from './creation';
import { defenceMoves } from './defence';
import { dossierMoves } from './dossier';
import { inventoryMoves } from './inventory';
import { missionMoves } from './mission';
import { owedMoves } from './owed';
import { readings } from './readings';
import { recoveryMoves } from './recovery';
import { MAX_STRESS, maxHp, sheetSchema, type Sheet } from './sheet';
import { spendingMoves } from './spending';
import { stressMoves } from './stress';
import { supplyMoves } from './supplies';
import { toolMoves } from './table-tools';
import { talentMoves } from './talents';
import { STATE_NAMES, woundMoves } from './wounds';

function statusOf({ creation, mission, state }: Sheet): string {
  if (creation) return 'Being created';
  if (state === 'dead') return mission ? `Fell on ${mission.name}` : 'Fell between missions';
  return mission?.name ?? 'Between missions';
}

function summarize(sheet: Sheet): Summary {
  return {
    name: sheet.name || 'Unnamed',
    status: statusOf(sheet),
    detail: [sheet.drive, ...sheet.talents]
      .flatMap((each) => each?.name ?? [])
      .join(' · ')
      .slice(0, NAME_LENGTH),
    vitals: [
      { label: 'HP', value: sheet.hp, max: maxHp(sheet) },
      { label: 'Momentum', value: sheet.momentum, max: null },
      { label: 'Stress', value: sheet.stress, max: MAX_STRESS },
    ],
    conditions: [
      ...(sheet.state === 'active' ? [] : [STATE_NAMES[sheet.state]]),
      ...(sheet.injuries ? [plural(sheet.injuries, 'injury', 'injuries')] : []),
      ...new Set(sheet.effects),
    ],
    claims: sheet.drive ? [sheet.drive.name] : [],
    memorial: sheet.state === 'dead',
    chapter: sheet.mission?.number ?? null,
  };
}

export const psiops = defineGame({
  id: 'psiops',
  schema: sheetSchema,
  migrations: [],
  blank: () => blankSheet(),
  quickStart: (today) => ({ type: 'finishCreation', today, rollTheRest: true }),
  rename: (name) => ({ type: 'rename', name }),
  counters,
  readings,
  summarize,
  moves: {
    ...commonMoves,
    ...actionMoves,
    ...attackMoves,
    ...battleMoves,
    ...handMoves,
    ...creationMoves,
    ...defenceMoves,
    ...dossierMoves,
    ...inventoryMoves,
    ...missionMoves,
    ...owedMoves,
    ...recoveryMoves,
    ...spendingMoves,
    ...stressMoves,
    ...supplyMoves,
    ...toolMoves,
    ...talentMoves,
    ...woundMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof psiops, Type>;
