import { commonMoves } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { profileMoves } from '../core/engine/profile-moves';
import { NAME_LENGTH } from '../core/sheet/fields';
import { withCountedEntries } from '../core/sheet/format-2';
import { counters } from './counters';
import { advancementMoves } from './moves/pilot/advancement';
import { handMoves } from './moves/pilot/by-hand';
import { blankSheet, creationMoves } from './moves/pilot/creation';
import { gearMoves } from './moves/pilot/gear';
import { harmMoves } from './moves/pilot/harm';
import { standingMoves } from './moves/squad/standing';
import { supplyMoves } from './moves/squad/supply';
import { normalize } from './normalize';
import { privacy } from './privacy';
import { heldConditions, readings } from './readings';
import { fateOf, sheetSchema, type Sheet } from './sheet';

function summarize(sheet: Sheet): Summary {
  const { number, stage } = sheet.squad.mission;
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Mission ${number}: ${stage.toLowerCase()}`,
    detail: [sheet.playbook, sheet.profile['Call sign'], sheet.squad.name]
      .filter(Boolean)
      .join(' · ')
      .slice(0, NAME_LENGTH),
    vitals: (['Stress', 'Quirks', 'Drive'] as const).map((label) => {
      const { value, max } = counters[label](sheet);
      return { id: label.toLowerCase(), label, value, max, ...(label === 'Stress' && { isHarm: true }) };
    }),
    conditions: heldConditions(sheet).map(({ label }) => label),
    claims: [],
    memorial: fateOf(sheet, 'pilot') !== null,
    creating: sheet.creating,
    chapter: sheet.creating ? null : number,
  };
}

export const beamSaber = defineGame({
  id: 'beam-saber',
  schema: sheetSchema,
  migrations: [withCountedEntries],
  blank: blankSheet,
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }),
  counters,
  readings,
  normalize,
  summarize,
  milestones: ['advance', 'upgrade', 'develop', 'scar', 'endSession'],
  privacy,
  importer: () => import('./importer'),
  table: () => import('./table'),
  laterMoves: async () => (await import('./moves/later')).laterMoves,
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...advancementMoves,
    ...handMoves,
    ...creationMoves,
    ...gearMoves,
    ...harmMoves,
    ...standingMoves,
    ...supplyMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof beamSaber, Type>;
