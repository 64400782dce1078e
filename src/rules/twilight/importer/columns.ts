import type { Fields } from '../../core/book/entries';
import { asState, flagColumn, numberColumn, type Column } from '../../core/importer/columns';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { BLANK_ENTRIES, LIMITS } from '../sheet';
import { ATTRIBUTES, SKILLS } from '../tables';

const SHORT = {
  str: 'Strength',
  agl: 'Agility',
  agi: 'Agility',
  int: 'Intelligence',
  emp: 'Empathy',
  cuf: 'Coolness under fire',
};
export const MODIFIERS = modifiersColumn([...ATTRIBUTES, ...SKILLS, 'Coolness under fire'], SHORT);

export const PACKED = asState(flagColumn('packed', ['In the backpack', 'Backpack', 'Packed']));

/** `none` is what a dash gives. A worn thing's is written as what is left of the full, "3/5". */
export function reliabilityColumn(none: number | null): Column {
  return numberColumn('reliability', ['Reliability', 'Rel'], LIMITS.figure, {
    none,
    unit: /\/ ?5$/,
    showsZero: true,
  });
}

/** Something broken goes in the book as it was when new. */
export function mended(fields: Fields): Fields {
  return fields.reliability === 0 ? { ...fields, reliability: BLANK_ENTRIES.weapons.reliability } : fields;
}
