import { isNone, wholeIn, yesIn } from '../core/importer/cells';
import { numberColumn, optionIn, type Column } from '../core/importer/columns';
import { assumed, given, guessed, type ImportedFields } from '../core/importer/imported';
import { MODIFIER_LIMITS } from '../core/sheet/entries';
import type { Limits } from '../core/sheet/fields';
import { plural, sum } from '../core/sheet/numbers';
import { INJURY_ROWS } from './injuries';

const SPANS = ['round', 'stretch', 'shift'];

export const INJURY_ROW = numberColumn(
  'row',
  ['Number', 'Row', 'Roll', 'D66', 'D10', 'No', 'Result'],
  INJURY_ROWS,
  { none: null },
);

/** Healing time that is rolled, as "2D6" is, is left for the player to roll. Foundry writes a rolled one as "3 + 4 days". */
export function healingColumn(limits: Limits): Column {
  return {
    id: 'days',
    headings: ['Days to heal', 'Days', 'Healing time', 'Heal time', 'Healing', 'Heal'],
    read(cell) {
      if (isNone(cell)) return given({ days: 0 });
      const days = cell.replace(/days?$/i, '').trim();
      if (/\p{L}/u.test(days)) return given({ note: `Healing time: ${cell}` });
      const total = /^\d+(?: ?\+ ?\d+)+$/.test(days) ? String(sum(days.split('+').map(Number))) : days;
      return given({ days: wholeIn(total, limits) });
    },
    phrases: [[/^(?:heals in )?(\d+) days?(?: left| to heal)?$/i, '$1']],
    show: ({ days }) => Number(days) > 0 && `${plural(Number(days), 'day')} to heal`,
  };
}

export const A_DAY: ImportedFields = {
  ...assumed({ limit: 'shift' }, { why: 'it was a day, and the longest here is a shift' }),
  ...given({ note: 'Time limit: one day' }),
};
export const NO_LIMIT_GIVEN = guessed(
  { limit: 'shift' },
  { why: 'it is lethal, and no time limit is given' },
);

/** How often an injury calls for a roll against death. The first edition of Alien calls a stretch a turn. */
export const TIME_LIMIT: Column = {
  id: 'limit',
  headings: ['Time limit', 'Limit', 'Lethal every'],
  read(cell) {
    if (isNone(cell) || /^no$/i.test(cell)) return given({ limit: null });
    if (/^(?:one |1 |a )?day$/i.test(cell)) return A_DAY;
    return given({ limit: optionIn(cell.replace(/turn/i, 'stretch'), SPANS) });
  },
  show: ({ limit }) => (limit ? `lethal, every ${limit}` : 'not lethal'),
  takesBare: (text) => /^(?:one |every )?(?:round|stretch|turn|shift)$/i.test(text),
};

/** "Yes", "No", or "Yes, −1" with the modifier to the roll against death. `modifierField` is where a game keeps that. */
export function lethalColumn(modifierField?: string): Column {
  return {
    id: 'lethal',
    headings: ['Lethal', 'Fatal'],
    isFlag: true,
    phrases: [[/^(?:lethal|fatal) ([+\p{Pd}−]\d)$/iu, 'Yes $1']],
    read(cell) {
      const [, answer = cell, modifier] = /^(\p{L}+)[,;\s]*\(?([+\p{Pd}−] ?\d)\)?$/u.exec(cell) ?? [];
      if (!yesIn(answer)) return given({ limit: null });
      if (!modifier) return NO_LIMIT_GIVEN;
      const amount = modifierField
        ? { [modifierField]: wholeIn(modifier, MODIFIER_LIMITS) }
        : { note: `Lethal: ${cell}` };
      return { ...NO_LIMIT_GIVEN, ...given(amount) };
    },
    show: () => false,
  };
}
