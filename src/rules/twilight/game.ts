import { commonMoves, profileMoves, SHELL_COMMANDS } from '../core/common-moves';
import { defineGame, type CommandOf } from '../core/define-game';
import { NAME_LENGTH } from '../core/fields';
import type { Summary } from '../core/game';
import { actionMoves } from './actions';
import { attackMoves } from './attack';
import { handMoves, tidy } from './by-hand';
import { counters } from './counters';
import { blankSheet, creationMoves } from './creation';
import { dayMoves } from './day';
import { experienceMoves } from './experience';
import { harmMoves } from './harm';
import { conditionsOf, readings } from './readings';
import { hitCapacity, sheetSchema, stressCapacity, type Sheet } from './sheet';
import { taskMoves } from './shift-tasks';
import { skillMoves } from './skill-roll';

function summarize(sheet: Sheet): Summary {
  const { Rank, Branch, Nationality } = sheet.profile;
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Session ${sheet.session}`,
    detail: [Rank, Branch, Nationality].filter(Boolean).join(' · ').slice(0, NAME_LENGTH),
    vitals: [
      { label: 'Damage', value: sheet.damage, max: hitCapacity(sheet) },
      { label: 'Stress', value: sheet.stress, max: stressCapacity(sheet) },
      { label: 'XP', value: sheet.xp, max: null },
    ],
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    chapter: sheet.creating ? null : sheet.session,
  };
}

export const twilight = defineGame({
  id: 'twilight',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  counters,
  readings,
  normalize: ({ sheet }) => tidy(sheet),
  summarize,
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...actionMoves,
    ...attackMoves,
    ...handMoves,
    ...creationMoves,
    ...dayMoves,
    ...experienceMoves,
    ...harmMoves,
    ...taskMoves,
    ...skillMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof twilight, Type>;
