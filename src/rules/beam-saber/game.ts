import { SHELL_COMMANDS } from '../core/common-moves';
import { NAME_LENGTH } from '../core/fields';
import type { Game, Summary } from '../core/game';
import { readCounter } from './counters';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { conditionsOf } from './readings';
import { fateOf, sheetSchema, WOUND_WORD, type Sheet } from './sheet';
import { SIDES } from './tables/actions';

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
      const { value, max } = readCounter(sheet, label);
      return { label, value, max };
    }),
    conditions: [...conditionsOf(sheet).map(({ label }) => label), ...wounds, ...sheet.scars],
    claims: [],
    memorial: fateOf(sheet, 'pilot') !== null,
    chapter: sheet.creating ? null : number,
  };
}

export const beamSaber: Game<Sheet, Command> = {
  id: 'beam-saber',
  schema: sheetSchema,
  migrations: [],
  blank: blankSheet,
  ...SHELL_COMMANDS,
  play,
  summarize,
};
