import Papa from 'papaparse';
import { isNone } from '../../rules/core/importer/cells';
import { goesBy, NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import { BOOK_LIMIT, plainName } from '../../rules/core/book/entries';
import { hasQuantity } from '../../rules/core/importer/read-line';
import type { BookKind } from '../../rules/core/book/kind';
import { ImportRefusal } from '../refusal';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Why it is no row of the table that is read. */
  stray?: string;
}

/** A spreadsheet's rows that are not empty. Titles above its headings are left out. */
export interface Grid {
  /** Null if no row is known for headings. */
  headings: string[] | null;
  rows: Row[];
  /** Each row is one cell, a line of a typed list. */
  isList: boolean;
}

const SEPARATORS = ['\t', ';', ',', '|'];
/** Title rows, empty ones and all. */
const ROWS_ABOVE = 40;
const MOST_COLUMNS = 100;

export function tooMany(count: string): ImportRefusal {
  return new ImportRefusal(`A book holds ${BOOK_LIMIT.toLocaleString('en')} entries, and ${count}.`);
}

/** Which of a shelf's columns each heading is. One that it has no field for, or has had already, goes to the note. */
export function columnsFor({ columns, nouns }: BookKind, headings: readonly string[]): Column[] {
  // "Armor" heads the names only if nothing else does.
  const sure = nouns.filter((noun) => !columns.some((column) => goesBy(column.headings, noun)));
  const names = [NAME.headings, nouns.flatMap((noun) => `${noun} name`), sure, nouns];
  const named = names
    .map((each) => headings.findIndex((heading) => goesBy(each, heading)))
    .find((at) => at >= 0);
  const free = new Set(columns.filter((column) => column !== NAME));
  return headings.map((heading, index) => {
    const column = index === named ? NAME : [...free].find((each) => goesBy(each.headings, heading));
    if (column) free.delete(column);
    return column ?? NOTE;
  });
}

/** How many of these cells are headings of the shelf. It takes a name, or else two others. */
function headingsKnown(shelf: BookKind, cells: readonly string[]): number {
  const columns = columnsFor(shelf, cells.slice(0, MOST_COLUMNS));
  const known = columns.filter(
    (column, index) => column !== NOTE || goesBy(NOTE.headings, cells[index] ?? ''),
  ).length;
  return columns.includes(NAME) || known > 1 ? known : 0;
}

/** A spreadsheet keeps a fraction from becoming a date by writing '1/4 or ="1/4". */
const tidy = (cell: string): string => cell.trim().replace(/^'(?=[\d+\-=])|^="(.*)"$/s, '$1');

function parse(text: string, delimiter: string, preview: number = 0): { rows: Row[]; brokenAt?: number } {
  // People who type a file put a space after each separator, even before a quotation mark.
  const closedUp = text.replaceAll(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(closedUp, { delimiter, newline: '\n', preview });
  const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }));
  return { rows: rows.filter(({ cells }) => !cells.every(isNone)), brokenAt: errors[0]?.row };
}

const width = ({ cells }: Row): number => cells.filter(Boolean).length;
const knownIn = ({ cells }: Row, kinds: readonly BookKind[]): number =>
  Math.max(0, ...kinds.map((shelf) => headingsKnown(shelf, cells)));
const hasFigures = ({ cells }: Row): boolean => cells.some((cell) => /(?:^|\s)\W?\d[^)]*$/.test(cell));

/** It has a word that heads names and is no thing's name, as "Item" is and "Suit" is not. */
function headsNames({ cells }: Row, kinds: readonly BookKind[]): boolean {
  const words = [...NAME.headings, ...kinds.flatMap(({ nouns }) => nouns.slice(0, 2))];
  return cells.some((cell) => goesBy(words, cell));
}

/** The separator is the one that makes headings of a row, since a title or a decimal comma misleads a count of them. */
function findHeadings(text: string, kinds: readonly BookKind[]): { delimiter: string; row: Row } | undefined {
  const found = SEPARATORS.flatMap((delimiter) => {
    const { rows } = parse(text.slice(0, 50_000), delimiter, ROWS_ABOVE);
    const firsts = [rows[0], rows.find((row) => width(row) > 1)];
    return rows.flatMap((row) => {
      const known = knownIn(row, kinds);
      // Further down, or beside a figure, one word such as "Armor" may as well be a thing's name.
      const isSure = known > 1 || row.cells.some((cell) => goesBy(NAME.headings, cell));
      const isLikely = known > 0 && firsts.includes(row) && !hasFigures(row);
      return isSure || isLikely ? { delimiter, row, known, heads: Number(headsNames(row, kinds)) } : [];
    });
  });
  const [best] = found.toSorted(
    (a, b) =>
      Number(width(b.row) > 1) - Number(width(a.row) > 1) ||
      b.heads - a.heads ||
      b.known - a.known ||
      width(b.row) - width(a.row),
  );
  if (!best) return undefined;
  // The first table is the one that is read.
  return (
    found.find((each) => each.delimiter === best.delimiter && each.known > 1 && each.heads >= best.heads) ??
    best
  );
}

/** The table's rows, with those marked that lie above its headings or under other ones. */
function withStrays(rows: readonly Row[], headings: Row, kinds: readonly BookKind[]): Row[] {
  const wording = ({ cells }: Row): string => cells.filter(Boolean).map(plainName).join();
  let stray: string | undefined;
  return rows.flatMap((row) => {
    if (row.number <= headings.number)
      return row.number < headings.number && width(row) >= Math.max(2, width(headings))
        ? { ...row, stray: `It is above the headings, which are in row ${headings.number}.` }
        : [];
    if (!hasFigures(row) && headsNames(row, kinds) && knownIn(row, kinds) > 1)
      stray =
        wording(row) === wording(headings)
          ? undefined
          : `It is part of another table, which starts in row ${row.number}. Import that by itself.`;
    return { ...row, stray };
  });
}

function gridOf(text: string, kinds: readonly BookKind[]): Grid {
  const found = findHeadings(text, kinds);
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, cells: [line.trim()] }));
  const below = (rows: Row[]): Row[] =>
    rows.filter(({ number, cells }) => number > (found?.row.number ?? 0) && !cells.every(isNone));
  const guessed = (): string | undefined => {
    const { data, meta } = Papa.parse<string[]>(text, {
      preview: ROWS_ABOVE,
      skipEmptyLines: 'greedy',
      delimitersToGuess: SEPARATORS,
    });
    const width = data[0]?.length ?? 0;
    const isEven = width > 1 && data.length > 1 && data.every((cells) => cells.length === width);
    // "Rope, weight 1" is a line of a list.
    const isTyped = data.some(
      ([name = '', ...rest]) => hasQuantity(name) || rest.some((cell) => /^ |^[\p{L} ]+ \W?\d+$/u.test(cell)),
    );
    return text.includes('\t') || (isEven && !isTyped) ? meta.delimiter : undefined;
  };
  const delimiter = found ? found.row.cells.length > 1 && found.delimiter : guessed();
  if (!delimiter) {
    const unquoted = below(lines).map(({ number, cells: [line = ''] }) => ({
      number,
      cells: [/^"(.*)"$/.exec(line)?.[1]?.replaceAll('""', '"') ?? line],
    }));
    return { headings: found?.row.cells ?? null, rows: unquoted, isList: true };
  }
  const { rows, brokenAt } = parse(text, delimiter);
  if (brokenAt !== undefined)
    throw new ImportRefusal(
      `Row ${brokenAt + 1} has a cell that opens with a quotation mark and does not end with one, so the rows after it cannot be told apart.`,
    );
  if ((found?.row ?? rows[0])?.cells.slice(MOST_COLUMNS).some(Boolean))
    throw new ImportRefusal(`This has more than ${MOST_COLUMNS} columns.`);
  return {
    headings: found?.row.cells.slice(0, MOST_COLUMNS) ?? null,
    rows: found ? withStrays(rows, found.row, kinds) : rows,
    isList: false,
  };
}

/** Splits a CSV or TSV file, pasted rows or a typed list into cells. `kinds` are those that it might be for. */
export function readGrid(saved: string, kinds: readonly BookKind[]): Grid {
  const text = saved.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  const garbled = text.split('\n').findIndex((line) => line.includes('\uFFFD') || line.includes('\0'));
  if (garbled >= 0)
    throw new ImportRefusal(
      `Row ${garbled + 1} has a character that cannot be read, so the file was saved in an older encoding. Save it as “CSV UTF-8”, or paste the rows.`,
    );
  const grid = gridOf(text, kinds);
  if (grid.rows.length === 0) throw new ImportRefusal('This has no rows to add.');
  if (grid.rows.length > BOOK_LIMIT) throw tooMany(`this has ${grid.rows.length.toLocaleString('en')} rows`);
  return grid;
}
