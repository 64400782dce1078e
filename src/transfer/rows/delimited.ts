import Papa from 'papaparse';
import type { BookKind } from '../../rules/core/book/kind';
import { hasQuantity } from '../../rules/core/importer/read-line';
import { isRowNumber } from '../../rules/core/rollable/rows';
import { ImportRefusal } from '../refusal';
import { findHeadings, ROWS_ABOVE, widthOf } from './headings';
import { headsRolls } from './rollable-layout';
import { splitTables } from './split-tables';
import { rowsOf, type RowOfCells, type Table } from './table';

const SEPARATORS = ['\t', ';', ',', '|'];
/** Enough of a file to hold its headings. */
const OPENING_LENGTH = 50_000;

function parse(
  text: string,
  delimiter: string,
  preview: number = 0,
): { rows: RowOfCells[]; brokenAt?: number } {
  // People who type a file put a space after each separator, even before a quotation mark.
  const closedUp = text.replaceAll(new RegExp(`(^|[${delimiter}]) +"(?!")`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(closedUp, { delimiter, newline: '\n', preview });
  return { rows: rowsOf(data), brokenAt: errors[0]?.row };
}

/** The separator of rows that have no headings. Undefined for a typed list, whose commas part no columns. */
function separatorOf(text: string): string | undefined {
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
}

/** The separator of a rollable table's headings. Under just two, and with no quotation marks, a row is read as a typed line, which keeps its commas. */
function rollableSeparatorOf(openings: readonly RowOfCells[][], text: string): string | undefined {
  const leastWidth = /[,;|] *"/.test(text) ? 2 : 3;
  const headsTable = (row: RowOfCells, next: RowOfCells | undefined): boolean =>
    widthOf(row) >= leastWidth && headsRolls(row.cells.slice(0, 1)) && isRowNumber(next?.cells[0] ?? '');
  return SEPARATORS.find((_, at) =>
    openings[at]?.some((row, index, rows) => headsTable(row, rows[index + 1])),
  );
}

/** "Weapons:" on a line of its own heads the lines under it. */
const titleIn = ({ cells: [line = ''] }: RowOfCells): string | undefined =>
  /^([\p{L} &]+):$/u.exec(line)?.[1];

function titledLists(rows: readonly RowOfCells[]): Table[] {
  const tables: Table[] = [];
  for (const row of rows) {
    const title = titleIn(row);
    if (title || tables.length === 0)
      tables.push({ title: title ?? '', headings: null, rows: [], isList: true });
    if (!title) tables.at(-1)?.rows.push(row);
  }
  return tables;
}

/** Splits a CSV or TSV file, pasted rows or a typed list into cells. `kinds` are those that it might hold. */
export function readDelimited(text: string, kinds: readonly BookKind[]): Table[] {
  // The separator is the one that makes headings of a row, since a title or a decimal comma misleads a count of them.
  const openings = SEPARATORS.map((each) => parse(text.slice(0, OPENING_LENGTH), each, ROWS_ABOVE).rows);
  const found = findHeadings(openings, kinds);
  const separator = found
    ? found.row.cells.length > 1 && SEPARATORS[found.splitting]
    : (separatorOf(text) ?? rollableSeparatorOf(openings, text));
  if (!separator) {
    const lines = text
      .split('\n')
      .map((line) => [/^"(.*)"$/.exec(line.trim())?.[1]?.replaceAll('""', '"') ?? line]);
    if (rowsOf(lines).some(titleIn))
      return titledLists(rowsOf(lines).filter((row) => titleIn(row) || row.number !== found?.row.number));
    const rows = rowsOf(lines).filter(({ number }) => number > (found?.row.number ?? 0));
    return [{ title: '', headings: found?.row.cells ?? null, rows, isList: true }];
  }
  const { rows, brokenAt } = parse(text, separator);
  if (brokenAt !== undefined)
    throw new ImportRefusal(
      `Row ${brokenAt + 1} has a cell that opens with a quotation mark and does not end with one, so the rows after it cannot be told apart.`,
    );
  return splitTables(rows, found?.row, kinds);
}
