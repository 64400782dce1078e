import { SHELL_COMMANDS } from '../core/common-moves';
import { NAME_LENGTH } from '../core/fields';
import type { Game, Summary } from '../core/game';
import { readCounter } from './by-hand';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { conditionsOf } from './readings';
import { sheetSchema, type Sheet } from './sheet';
import { HARMS } from './tables';

function statusOf({ creating, fight, encounters }: Sheet): string {
  if (creating) return 'Being created';
  return fight ? `Round ${fight.round}, encounter ${encounters}` : 'Between encounters';
}

function summarize(sheet: Sheet): Summary {
  const { Ancestry, Class } = sheet.profile;
  const shown = HARMS.filter((harm) => harm === 'Damage' || harm === 'Stress' || sheet[harm] > 0);
  return {
    name: sheet.name || 'Unnamed',
    status: statusOf(sheet),
    detail: [Ancestry, Class].filter(Boolean).join(' · ').slice(0, NAME_LENGTH),
    vitals: shown.map((label) => ({ label, value: sheet[label], max: readCounter(sheet, label).max })),
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    chapter: sheet.encounters || null,
  };
}

export const sojourner: Game<Sheet, Command> = {
  id: 'sojourner',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  play,
  summarize,
};
