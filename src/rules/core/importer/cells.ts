import { QUARTERS, weightText } from '../sheet/entries';
import type { Limits } from '../sheet/fields';
import { signed } from '../sheet/numbers';
import { numberIn, quartersIn } from '../text/numerals';

/** Why a cell cannot be read, in words that follow its heading and its text. */
export class Unreadable extends Error {}

export function unreadable(cause: string): never {
  throw new Unreadable(cause);
}

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;

export function isNone(cell: string): boolean {
  return /^(?:[\p{Pd}−]*|n\/a|none)$/iu.test(cell);
}

/** As "4-Jan", "Apr 1", "01/04/2026", "01/04" or 46026, which is how a spreadsheet counts days. */
const DATE =
  /^(?:\d{1,4}[-./]\d{1,2}[-./]\d{0,4}(?:[ T].*)?|0\d[-/]\d\d?|[345]\d{4})$|(?:^|[\d\W])(?:jan|feb|m[aä]r|apr)\p{L}*\.?(?:\W*\d|$)/iu;

function requirePlain(cell: string): void {
  if (DATE.test(cell) && /\d/.test(cell))
    unreadable('is a date. A spreadsheet takes a fraction such as 1/4 for one: write 0.25 instead');
  if (/^\W*[1-9]\d{0,2}[.,]\d{3}$/.test(cell))
    unreadable('could be thousands or decimals. Write it with no separator');
}

export function wholeIn(cell: string, { min, max }: Limits): number {
  const value = numberIn(cell);
  if (value === null || value < min || value > max || /[.,]\d{3}/.test(cell)) requirePlain(cell);
  if (value === null || !Number.isInteger(value)) unreadable('is not a whole number');
  const limit = min < 0 ? signed : String;
  return value >= min && value <= max ? value : unreadable(`is not from ${limit(min)} to ${limit(max)}`);
}

/** Gives quarters. */
export function weightIn(cell: string): number {
  requirePlain(cell);
  if (numberIn(cell) === null) unreadable('is not a number');
  const quarters = quartersIn(cell) ?? unreadable('is not in quarters, as ¼, 0.5 and 2 are');
  return quarters >= QUARTERS.min && quarters <= QUARTERS.max
    ? quarters
    : unreadable(`is not from 0 to ${weightText(QUARTERS.max)}`);
}

export function yesIn(cell: string): boolean {
  if (isNone(cell) || /^(?:no?|false|0|[☐✗])$/i.test(cell)) return false;
  return /^(?:y|yes|true|1|x|[✓✔☑×])$/i.test(cell) || unreadable('is neither yes nor no');
}
