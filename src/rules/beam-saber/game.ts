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
import { actionMoves } from './moves/rolls/action-roll';
import { activityMoves } from './moves/mission/activities';
import { perkMoves } from './moves/mission/base-perks';
import { cohortMoves } from './moves/squad/cohorts';
import { downtimeMoves } from './moves/mission/downtime';
import { engagementMoves } from './moves/mission/engagement';
import { entanglementMoves } from './moves/mission/entanglement';
import { fortuneMoves } from './moves/rolls/fortune';
import { resistanceMoves } from './moves/rolls/resistance';
import { rewardMoves } from './moves/mission/reward';
import { stageMoves } from './moves/mission/stages';
import { teamworkMoves } from './moves/rolls/teamwork';
import { trustMoves } from './moves/mission/trust';
import { upgradeMoves } from './moves/squad/upgrades';
import { limitMoves } from './moves/pilot/limits';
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
    ...actionMoves,
    ...activityMoves,
    ...perkMoves,
    ...cohortMoves,
    ...downtimeMoves,
    ...engagementMoves,
    ...entanglementMoves,
    ...fortuneMoves,
    ...resistanceMoves,
    ...rewardMoves,
    ...stageMoves,
    ...teamworkMoves,
    ...trustMoves,
    ...upgradeMoves,
    ...limitMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof beamSaber, Type>;
