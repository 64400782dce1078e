import { SHELL_COMMANDS } from '../core/common-moves';
import { NAME_LENGTH } from '../core/fields';
import type { Game, Summary } from '../core/game';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { conditionsOf } from './readings';
import { healthOf, maxHealth, resolveOf, sheetSchema, type Sheet } from './sheet';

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

export const alien: Game<Sheet, Command> = {
  id: 'alien',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  play,
  summarize,
};
