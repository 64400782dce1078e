import { QUANTITY, weightText } from '../sheet/entries';
import { NAME_LENGTH, type Limits } from '../sheet/fields';
import { signed } from '../sheet/numbers';
import { wordsOf } from '../text/words';
import { isNone, unreadable, weightIn, wholeIn, yesIn } from './cells';
import { given, type FieldValues, type ImportedFields, type Question } from './imported';

/** A way of saying a figure. `cell` replaces the match, and with `isNoted` the words go in the note as well. */
export type Phrase = readonly [pattern: RegExp, cell: string, isNoted?: boolean];

/** One figure of a kind of entry: how it is read from a spreadsheet's column or a typed line, and how it is shown. */
export interface Column {
  /** The field that it sets. */
  id: string;
  /** Any other fields that its figure is made of. */
  alsoSets?: readonly string[];
  /** What it goes by. The first is ours. */
  headings: readonly [string, ...string[]];
  /** The fields that a trimmed cell gives. A `note` among them is added to the entry's. Throws `Unreadable`. */
  read(cell: string): ImportedFields;
  /** The figure in a few words, or false if the entry has nothing to say for it. */
  show(entry: FieldValues): string | false;
  /** On a typed line or in a note, its heading alone turns it on. */
  isFlag?: boolean;
  /** Whether a part of a typed line is this column's with no heading, as "long" or "d8" is. */
  takesBare?(text: string, previous?: Column): boolean;
  /** Other ways in which a typed line says it. */
  phrases?: readonly Phrase[];
  /** What to ask of a word with no heading that has an everyday meaning too, as "heavy" has. */
  doubtsBare?(text: string): Question | false;
  /** It says how one copy stands just now, so a template leaves it out and a book shows it only if it was given. */
  isState?: boolean;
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

/** Like `goesBy`, but refuses text with brackets, for callers that would otherwise lose the words inside them. */
export function isExactly(options: readonly string[], text: string): boolean {
  return !text.includes('(') && goesBy(options, text);
}

export const asState = (column: Column): Column => ({ ...column, isState: true });

export const NAME: Column = { id: 'name', headings: ['Name'], read: () => ({}), show: () => false };

export const NOTE: Column = {
  id: 'note',
  headings: ['Note', 'Notes', 'Description', 'Comment', 'Comments', 'Effect', 'Effects', 'Text'],
  read: (cell) => given({ note: isNone(cell) ? undefined : cell }),
  show: () => false,
};

/** "ROF" stays as it is, and "Rate of fire" loses its capital. */
const midSentence = (heading: string): string =>
  heading.replace(/^\p{Lu}(?!\p{Lu})/u, (c) => c.toLowerCase());

interface NumberOptions {
  /** What a dash gives, if not 0. */
  none?: number | null;
  /** What may be written beside the number. */
  unit?: RegExp;
  /** A 0 is worth showing. */
  showsZero?: boolean;
}

export function numberColumn(
  id: string,
  headings: Column['headings'],
  limits: Limits,
  { none = 0, unit, showsZero }: NumberOptions = {},
): Column {
  return {
    id,
    headings,
    read: (cell) =>
      given({ [id]: isNone(cell) ? none : wholeIn(cell.replace(unit ?? '', '').trim(), limits) }),
    show: ({ [id]: value }) =>
      typeof value === 'number' &&
      (value !== 0 || showsZero === true) &&
      `${midSentence(headings[0])} ${limits.min < 0 ? signed(value) : value}`,
  };
}

export function flagColumn(id: string, headings: Column['headings']): Column {
  return {
    id,
    headings,
    isFlag: true,
    read: (cell) => given({ [id]: yesIn(cell) }),
    show: (entry) => Boolean(entry[id]) && midSentence(headings[0]),
  };
}

export function textColumn(id: string, headings: Column['headings']): Column {
  return {
    id,
    headings,
    read(cell) {
      if (cell.length > NAME_LENGTH) unreadable(`is longer than ${NAME_LENGTH} characters`);
      return given({ [id]: isNone(cell) ? '' : cell });
    },
    show: ({ [id]: value }) => Boolean(value) && `${midSentence(headings[0])} ${value}`,
  };
}

/** The option that a word is, or starts. "One shift" and "shifts" are both "shift". */
export function optionIn<Option extends string>(cell: string, options: readonly Option[]): Option {
  const key = wordsOf(cell).join('');
  const bare = key.replace(/^(?:one|1|every)/, '').replace(/(?<=.)s$/, '');
  const [only, another] = options.filter((option) => bare !== '' && headingKey(option).startsWith(bare));
  return (
    options.find((option) => headingKey(option) === key) ??
    (another ? undefined : only) ??
    unreadable(`is not one of ${options.join(', ')}`)
  );
}

export function choiceColumn(
  id: string,
  headings: Column['headings'],
  options: readonly string[],
  none: string | null,
): Column {
  return {
    id,
    headings,
    read: (cell) => given({ [id]: isNone(cell) ? none : optionIn(cell, options) }),
    show: ({ [id]: value }) => typeof value === 'string' && `${midSentence(headings[0])} ${value}`,
    takesBare: (text) => isExactly(options, text),
  };
}

const partsOfList = (cell: string): string[] =>
  cell.split(/[,;/&+]|\band\b/i).filter((part) => part.trim() !== '');

/** Any of the options, as "torso and arms". On a typed line, the list goes on past its commas. */
export function choicesColumn(id: string, headings: Column['headings'], options: readonly string[]): Column {
  const singulars = options.map((option) => option.replace(/s$/, ''));
  return {
    id,
    headings,
    read(cell) {
      const chosen = (isNone(cell) ? [] : partsOfList(cell)).map((part) => optionIn(part, options));
      return given({ [id]: options.filter((option) => chosen.includes(option)) });
    },
    show: ({ [id]: value }) =>
      Array.isArray(value) && value.length > 0 && `${midSentence(headings[0])} ${value.join(', ')}`,
    takesBare(text) {
      const parts = partsOfList(text);
      return parts.length > 0 && parts.every((part) => isExactly([...options, ...singulars], part));
    },
  };
}

/** What is left of a full load, as "4/6" or "4 of 6". */
export function leftOfFull(cell: string): [left: string, full: string] | undefined {
  const [, left, full] = /^(\d{1,3}) ?(?:\/|of|out of) ?(\d{1,3})$/i.exec(cell) ?? [];
  return left && full ? [left, full] : undefined;
}

/** With no heading, "1/2" may as well be a weight. */
export const isBareLoad = (text: string): boolean =>
  leftOfFull(text) !== undefined && !['1/4', '1/2', '3/4'].includes(text);

export const QUANTITY_COLUMN: Column = {
  ...numberColumn('quantity', ['Quantity', 'Qty', 'Count', 'Amount', 'Qnt'], QUANTITY, {
    none: 1,
    unit: /^[x×]|[x×]$/i,
  }),
  show: ({ quantity = 1 }) => quantity !== 1 && `quantity ${quantity}`,
};

export const WEIGHT: Column = {
  id: 'quarters',
  headings: ['Weight', 'Wt', 'Wgt', 'Enc', 'Encumbrance'],
  read: (cell) => given({ quarters: isNone(cell) ? 0 : weightIn(cell) }),
  show: ({ quarters }) => `weight ${weightText(Number(quarters))}`,
};

/** A gun with nothing in it. The words are noted, since the thing may turn out to hold no ammo, as a canteen does. */
export const EMPTY: Phrase = [/^(?:empty|unloaded|out of ammo|ammo ?[:=]? ?0|0 ammo)$/i, '0', true];

export const DAMAGE: Column['headings'] = ['Damage', 'Dmg', 'Dam', 'Base damage'];
export const ARMOR: Column['headings'] = ['Armor', 'Armour', 'Armor rating', 'Armor level', 'AR', 'Rating'];
