import { commonMoves, profileMoves, SHELL_COMMANDS } from '../core/common-moves';
import { defineGame, type CommandOf } from '../core/define-game';
import { NAME_LENGTH } from '../core/fields';
import type { Summary } from '../core/game';
import { actionMoves } from './action-roll';
import { activityMoves } from './activities';
import { advancementMoves } from './advancement';
import { perkMoves } from './base-perks';
import { handMoves } from './by-hand';
import { cohortMoves } from './cohorts';
import { counters } from './counters';
import { blankSheet, creationMoves } from './creation';
import { downtimeMoves } from './downtime';
import { engagementMoves } from './engagement';
import { entanglementMoves } from './entanglement';
import { fortuneMoves } from './fortune';
import { gearMoves } from './gear';
import { harmMoves } from './harm';
import { limitMoves } from './limits';
import { conditionsOf, readings } from './readings';
import { resistanceMoves } from './resistance';
import { rewardMoves } from './reward';
import { fateOf, sheetSchema, WOUND_WORD, type Sheet } from './sheet';
import { followSquad, stageMoves } from './stages';
import { standingMoves } from './standing';
import { supplyMoves } from './supply';
import { SIDES } from './tables/actions';
import { teamworkMoves } from './teamwork';
import { tidy } from './tidy';
import { trustMoves } from './trust';
import { upgradeMoves } from './upgrades';

function summarize(sheet: Sheet): Summary {
  const { number, stage } = sheet.squad.mission;
  const wounds = SIDES.flatMap((side) =>
    sheet[side].wounds.slice(0, 6).map(({ name, level }) => `${name} (${WOUND_WORD[side]} ${level})`),
  );
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Mission ${number}: ${stage.toLowerCase()}`,
    detail: [sheet.playbook, sheet.profile['Call sign'], sheet.squad.name]
      .filter(Boolean)
      .join(' · ')
      .slice(0, NAME_LENGTH),
    vitals: (['Stress', 'Quirks', 'Drive'] as const).map((label) => {
      const { value, max } = counters[label](sheet);
      return { label, value, max };
    }),
    conditions: [...conditionsOf(sheet).map(({ label }) => label), ...wounds, ...sheet.scars],
    claims: [],
    memorial: fateOf(sheet, 'pilot') !== null,
    chapter: sheet.creating ? null : number,
  };
}

export const beamSaber = defineGame({
  id: 'beam-saber',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  counters,
  readings,
  normalize(turn, before) {
    followSquad(turn, before.squad.mission);
    tidy(turn.sheet);
  },
  summarize,
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...actionMoves,
    ...activityMoves,
    ...advancementMoves,
    ...perkMoves,
    ...handMoves,
    ...cohortMoves,
    ...creationMoves,
    ...downtimeMoves,
    ...engagementMoves,
    ...entanglementMoves,
    ...fortuneMoves,
    ...gearMoves,
    ...harmMoves,
    ...limitMoves,
    ...resistanceMoves,
    ...rewardMoves,
    ...stageMoves,
    ...standingMoves,
    ...supplyMoves,
    ...teamworkMoves,
    ...trustMoves,
    ...upgradeMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof beamSaber, Type>;
