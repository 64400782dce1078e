import { commonMoves, profileMoves, SHELL_COMMANDS } from '../core/common-moves';
import { defineGame, type CommandOf } from '../core/define-game';
import { NAME_LENGTH } from '../core/fields';
import type { Summary } from '../core/game';
import { attackMoves } from './attack';
import { handMoves, tidy } from './by-hand';
import { counters } from './counters';
import { blankSheet, creationMoves } from './creation';
import { experienceMoves } from './experience';
import { harmMoves } from './harm';
import { conditionsOf, readings } from './readings';
import { healthOf, maxHealth, resolveOf, sheetSchema, type Sheet } from './sheet';
import { skillMoves } from './skill-roll';
import { stressMoves } from './stress';
import { supplyMoves } from './supplies';
import { timeMoves } from './time';

function summarize(sheet: Sheet): Summary {
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Session ${sheet.session}`,
    detail: sheet.profile.Career.slice(0, NAME_LENGTH),
    vitals: [
      { label: 'Health', value: healthOf(sheet), max: maxHealth(sheet) },
      { label: 'Stress', value: sheet.stress, max: null },
      { label: 'Resolve', value: resolveOf(sheet), max: null },
    ],
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    chapter: sheet.creating ? null : sheet.session,
  };
}

export const alien = defineGame({
  id: 'alien',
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
    ...attackMoves,
    ...handMoves,
    ...creationMoves,
    ...experienceMoves,
    ...harmMoves,
    ...skillMoves,
    ...stressMoves,
    ...supplyMoves,
    ...timeMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof alien, Type>;
