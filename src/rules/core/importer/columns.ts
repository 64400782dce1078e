import { QUANTITY } from '../sheet/entries';
import type { Limits } from '../sheet/fields';
import { wordsOf } from '../text/words';
import { isNone, unreadable, weightIn, wholeIn, yesIn } from './cells';

/** A column of a spreadsheet that a shelf has a field for. */
export interface Column {
  id: string;
  /** What it goes by. The first is ours. */
  headings: readonly [string, ...string[]];
  /** The fields that a trimmed cell gives. A `note` among them is added to the entry's. Throws `Unreadable`. */
  read(cell: string): Record<string, unknown>;
  /** On a typed line, its heading alone turns it on. */
  isFlag?: boolean;
}

/** Every cell of a file's first rows is compared with every heading of every game. */
const keys = new Map<string, string>();
const MOST_KEYS = 5000;

/** A heading as it is compared: "WT. (kg)" is "wt". */
export function headingKey(heading: string): string {
  const key =
    keys.get(heading) ?? wordsOf(heading.replace(/\([^()]*\)\s*$/, '').replace('#', ' number ')).join('');
  if (keys.size >= MOST_KEYS) keys.clear();
  keys.set(heading, key);
  return key;
}

export function goesBy(headings: readonly string[], heading: string): boolean {
  const key = headingKey(heading);
  return key !== '' && headings.some((each) => headingKey(each) === key);
}

export const NAME: Column = { id: 'name', headings: ['Name'], read: (name) => ({ name }) };

export const NOTE: Column = {
  id: 'note',
  headings: ['Note', 'Notes', 'Description', 'Comment', 'Comments', 'Effect', 'Effects', 'Text'],
  read: (cell) => ({ note: isNone(cell) ? '' : cell }),
};

interface NumberOptions {
  /** What an empty cell gives, if not 0. */
  none?: number | null;
  /** What may be written beside the number. */
  unit?: RegExp;
}

export function numberColumn(
  id: string,
  headings: Column['headings'],
  limits: Limits,
  { none = 0, unit }: NumberOptions = {},
): Column {
  return {
    id,
    headings,
    read: (cell) => ({ [id]: isNone(cell) ? none : wholeIn(cell.replace(unit ?? '', '').trim(), limits) }),
  };
}

export function flagColumn(id: string, headings: Column['headings']): Column {
  return { id, headings, isFlag: true, read: (cell) => ({ [id]: yesIn(cell) }) };
}

export function textColumn(id: string, headings: Column['headings']): Column {
  return { id, headings, read: (cell) => ({ [id]: isNone(cell) ? '' : cell }) };
}

/** The option that a word is, or starts. "One shift" and "shifts" are both "shift". */
export function optionIn<Option extends string>(cell: string, options: readonly Option[]): Option {
  const key = headingKey(cell);
  const bare = key.replace(/^(?:one|1|every)/, '').replace(/(?<=.)s$/, '');
  const [only, another] = options.filter((option) => bare !== '' && headingKey(option).startsWith(bare));
  return (
    options.find((option) => headingKey(option) === key) ??
    (another ? undefined : only) ??
    unreadable(`is not one of ${options.join(', ')}`)
  );
}

export function optionsIn<Option extends string>(cell: string, options: readonly Option[]): Option[] {
  const parts = isNone(cell) ? [] : cell.split(/[,;/&+]|\band\b/i).filter((part) => part.trim());
  const chosen = parts.map((part) => optionIn(part, options));
  return options.filter((option) => chosen.includes(option));
}

export function choiceColumn(
  id: string,
  headings: Column['headings'],
  options: readonly string[],
  none: string | null,
): Column {
  return { id, headings, read: (cell) => ({ [id]: isNone(cell) ? none : optionIn(cell, options) }) };
}

export const QUANTITY_COLUMN = numberColumn(
  'quantity',
  ['Quantity', 'Qty', 'Count', 'Amount', 'Qnt'],
  QUANTITY,
  { none: 1, unit: /^[x×]|[x×]$/i },
);

export const WEIGHT: Column = {
  id: 'quarters',
  headings: ['Weight', 'Wt', 'Wgt', 'Enc', 'Encumbrance'],
  read: (cell) => ({ quarters: isNone(cell) ? 0 : weightIn(cell) }),
};

export const DAMAGE: Column['headings'] = ['Damage', 'Dmg', 'Dam', 'Base damage'];
export const ARMOR: Column['headings'] = ['Armor', 'Armour', 'Armor rating', 'Armor level', 'AR', 'Rating'];
