import { SHELL_COMMANDS } from '../core/common-moves';
import { NAME_LENGTH } from '../core/fields';
import type { Game, Summary } from '../core/game';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { conditionsOf } from './readings';
import { hitCapacity, sheetSchema, stressCapacity, type Sheet } from './sheet';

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

export const twilight: Game<Sheet, Command> = {
  id: 'twilight',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  play,
  summarize,
};
