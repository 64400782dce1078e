import { quoted } from '../importer/cells';
import { listed } from '../sheet/numbers';
import { resultsOf } from './table-dice';

// A rollable table keeps its rows as the GM wrote them, one to a line, so that editing loses nothing. This reads them.

export interface RollableRow {
  from: number;
  to: number;
  text: string;
}

const OPEN_END = Infinity;
const RANGE = String.raw`(\d{1,4})(?: *(?:[\p{Pd}−]|to|\.\.) *(\d{1,4})|(\+| or (?:more|higher))|( or (?:less|lower))|([\p{Pd}−](?=[:|\t ]|$)))?`;
const NUMBERED = new RegExp(String.raw`^${RANGE}(?:[.)](?!\d)|[:,;|\t]| +[\p{Pd}=] | |$)(.*)$`, 'iu');
const WHOLE_RANGE = new RegExp(`^${RANGE}\\.?$`, 'iu');
const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])';
/** What a spreadsheet makes of a range such as 1-2. */
const DATE = new RegExp(
  String.raw`^(?:\d\d?[-.] ?${MONTH}\.?|${MONTH}-\d\d?|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})(?=[:,;|\t]|$)`,
  'i',
);

/** A line without what Markdown, a web page or a typist has put around its number. */
function plainLine(line: string): string {
  return line
    .replaceAll(/[\u00A0\u2000-\u200A\u202F]/g, ' ')
    .replace(/^[-*•] +/, '')
    .replace(/^\| *(.*?)\|?$/, '$1')
    .replace(/^(?:\*\*|[([])(\d[^*)\]]{0,12})(?:\*\*|[)\]])/, (whole, range: string) =>
      WHOLE_RANGE.test(range.replace(/:$/, '')) ? range : whole,
    )
    .replace(/^(?:≤|<=) *(\d+)/, '$1 or less')
    .replace(/^(?:≥|>=) *(\d+)/, '$1+')
    .replace(/^([^|]*[^| ]) +\|/, (whole, range: string) => (WHOLE_RANGE.test(range) ? `${range}|` : whole))
    .trim();
}

/** Whether a cell is a row's number or range, or the date that a spreadsheet has made of one. */
export const isRowNumber = (cell: string): boolean => WHOLE_RANGE.test(plainLine(cell)) || DATE.test(cell);
export const startsWithNumber = (line: string): boolean => NUMBERED.test(plainLine(line)) || DATE.test(line);

/** The row that a line starts, if it starts one. "6-" is 6 or less in the first row, and plain 6 in any other. */
export function rangeOf(line: string, isFirst: boolean = false): RollableRow | undefined {
  const [, from, to, orMore, orLess, dash, text = ''] = NUMBERED.exec(plainLine(line)) ?? [];
  if (!from || DATE.test(line)) return undefined;
  // A D100 table ends at 00.
  const end = orMore ? OPEN_END : Number(to ?? from) || (to ? 100 : 0);
  return { from: orLess || (dash && isFirst) ? 0 : Number(from), to: end, text };
}

/** One row as `rows` holds it. Its later lines are indented, so that none is taken for a row. */
export const rowLine = (range: string, text: string): string =>
  `${range}: ${text.trim().replaceAll('\n', '\n  ')}`.trim();

const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The lines, each with any that are indented under it. */
function paragraphsOf(rows: string): string[] {
  const all = rows.split('\n').filter((line) => line.trim());
  // A Markdown table's rule, and the headings above it, are no rows.
  const lines = all.filter(
    (line, index) =>
      !MARKDOWN_RULE.test(line) &&
      (!MARKDOWN_RULE.test(all[index + 1] ?? '') || startsWithNumber(line.trim())),
  );
  const paragraphs: string[] = [];
  for (const line of lines) {
    if (indentOf(line) > indentOf(lines[0] ?? '') + 1) paragraphs.push(`${paragraphs.pop()}\n${line.trim()}`);
    else paragraphs.push(plainLine(line.trim()));
  }
  return paragraphs;
}

const isNumbered = (paragraphs: string[]): boolean =>
  2 * paragraphs.filter((each) => startsWithNumber(each.split('\n')[0] ?? '')).length >= paragraphs.length;

/** `strays` are the lines that belong to no row. */
function numberedRows(paragraphs: string[]): { rows: RollableRow[]; strays: string[] } {
  const [rows, strays]: [RollableRow[], string[]] = [[], []];
  for (const paragraph of paragraphs) {
    const [first = '', ...rest] = paragraph.split('\n');
    const [row, last] = [rangeOf(first, rows.length === 0), rows.at(-1)];
    if (DATE.test(first) || (!row && !last)) strays.push(first);
    else if (row) rows.push({ ...row, text: [row.text, ...rest].join('\n').trim() });
    else if (last) last.text = `${last.text}\n${paragraph}`.trim();
  }
  return { rows, strays };
}

/** The dice that rows of these numbers, or a list of this length, are most likely for. */
export function likelyDice(text: string): string {
  const paragraphs = paragraphsOf(text);
  if (!isNumbered(paragraphs)) {
    const { length } = paragraphs;
    return { 1: 'D6', 11: '2D6', 36: 'D66' }[length] ?? `D${Math.min(1000, length)}`;
  }
  const ends = numberedRows(paragraphs).rows.flatMap(({ from, to }) =>
    to === OPEN_END ? from : [from || to, to],
  );
  const fits = (dice: string): boolean => ends.every((end) => resultsOf(dice).includes(end));
  const ordered = ends.includes(18) ? ['3D6'] : [];
  return [...ordered, 'D6', '2D6', 'D66', 'D8', 'D10', 'D12', 'D20'].find(fits) ?? 'D100';
}

/** Lines with no numbers take the dice's results in order. */
function readRows(dice: string, text: string): { rows: RollableRow[]; strays: string[] } {
  const paragraphs = paragraphsOf(text);
  if (isNumbered(paragraphs)) return numberedRows(paragraphs);
  const results = resultsOf(dice);
  return {
    rows: results
      .slice(0, paragraphs.length)
      .map((at, index) => ({ from: at, to: at, text: paragraphs[index] ?? '' })),
    strays: paragraphs.slice(results.length),
  };
}

export const covers = (dice: string, { from, to }: RollableRow, result: number): boolean =>
  (from <= result && result <= to) || (dice === 'D100' && result === 100 && from === 0 && to < 100);

export interface Rollable {
  dice: string;
  rows: string;
}

export const rowsOf = ({ dice, rows }: Rollable): RollableRow[] => readRows(dice, rows).rows;
export const rowCount = (table: Rollable): number => rowsOf(table).length;

/** The text of each row that a result lands on. There are none in a gap, and several where rows overlap. */
function rowsAt({ dice, rows }: Rollable, result: number): string[] {
  return readRows(dice, rows).rows.flatMap((row) => (covers(dice, row, result) ? row.text || 'Nothing' : []));
}

export function rangeText(from: number, to: number): string {
  if (to === OPEN_END) return `${from} or more`;
  return from === to ? String(from) : `${from}–${to}`;
}

/** Those of `results` that `has`, with neighbours joined into ranges. */
function stretches(results: number[], has: (result: number) => boolean): string[] {
  const found: { from: number; to: number }[] = [];
  for (const [index, result] of results.entries()) {
    const last = found.at(-1);
    if (!has(result)) continue;
    if (last && last.to === results[index - 1]) last.to = result;
    else found.push({ from: result, to: result });
  }
  return found.map(({ from, to }) => rangeText(from, to));
}

/** What is amiss with a table, in sentences. It can be rolled all the same. */
export function faultsOf({ dice, rows: text }: Rollable): string[] {
  const { rows, strays } = readRows(dice, text);
  const results = resultsOf(dice);
  const countAt = (result: number): number => rows.filter((row) => covers(dice, row, result)).length;
  const unreached = rows.filter((row) => !results.some((result) => covers(dice, row, result)));
  const [dates, others] = [true, false].map((isDate) =>
    strays.filter((line) => DATE.test(line) === isDate).map(quoted),
  );
  const named: [string[] | undefined, (list: string) => string][] = [
    [stretches(results, (result) => countAt(result) === 0), (list) => `No row has ${list}.`],
    [stretches(results, (result) => countAt(result) > 1), (list) => `More than one row has ${list}.`],
    [unreached.map(({ from, to }) => rangeText(from, to)), (list) => `A ${dice} never gives ${list}.`],
    [dates, (list) => `A spreadsheet has made a date of the range in ${list}. Write it as “1 to 2”.`],
    [others, (list) => `No number leads to ${list}.`],
  ];
  return named.flatMap(([found = [], sentence]) => (found.length > 0 ? sentence(listed(found, 8)) : []));
}

/** What a table says for a number. */
export function lookUp(table: Rollable, result: number): string {
  return rowsAt(table, result).join('\nAlso: ') || 'The table has no row for that.';
}
