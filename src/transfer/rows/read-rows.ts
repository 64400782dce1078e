import { dequal } from 'dequal/lite';
import { isNone } from '../../rules/core/importer/cells';
import { goesBy, NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import { keyOf, plainName, type BookEntry } from '../../rules/core/book/entries';
import { quoted, readCells, readEntry, type Read } from '../../rules/core/importer/read-entry';
import type { BookKind } from '../../rules/core/book/kind';
import { sum } from '../../rules/core/sheet/numbers';
import { columnsFor, type Grid, type Row } from './grid';
import { readLine } from '../../rules/core/importer/read-line';

/** For each column of the grid, the field that it becomes, or null to leave it out. */
export type Mapping = readonly (Column | null)[];

export interface RowProblem {
  row: number;
  /** How the row starts. */
  name: string;
  cause: string;
}

export interface ReadRows {
  entries: BookEntry[];
  problems: RowProblem[];
}

/** With no heading for the names, they are taken from the first column that is nothing else. */
export function usualMapping({ headings, rows, isList }: Grid, shelf: BookKind): Mapping {
  if (isList) return [NAME];
  const titles = headings ?? (rows[0]?.cells ?? []).map(() => '');
  const isFilled = (index: number): boolean => rows.some(({ cells }) => cells[index]);
  const columns = columnsFor(shelf, titles).map((column, index) =>
    titles[index] || isFilled(index) ? column : null,
  );
  const first = columns.findIndex((column, index) => column === NOTE && isFilled(index));
  return columns.includes(NAME) || first < 0 ? columns : columns.with(first, NAME);
}

function readRow({ headings, isList }: Grid, shelf: BookKind, mapping: Mapping, { cells, stray }: Row): Read {
  if (stray) return { cause: stray };
  if (isList) return readLine(shelf, cells[0] ?? '');
  if (cells.slice(mapping.length).some(Boolean))
    return {
      cause:
        'It has more cells than there are headings. If one of them has a comma in it, put it in quotation marks.',
    };
  const mapped = mapping.flatMap((column, index) =>
    column ? { column, heading: headings?.[index] ?? '', text: cells[index] ?? '' } : [],
  );
  const others = mapped.filter(({ column }) => column !== NAME);
  if (
    shelf.needsFigures &&
    others.some(({ column }) => column !== NOTE) &&
    others.every(({ text }) => isNone(text))
  )
    return { cause: 'It has a name and no figures, as a heading does.' };
  if (
    mapped.some(({ column, text }) => column === NAME && /^(?:sub|grand )?totals?(?: weight)?:?$/i.test(text))
  )
    return { cause: 'It is a total.' };
  return readEntry(shelf, mapped);
}

/** Every row becomes an entry or a problem, but for one that only repeats the headings or an earlier row. */
export function readRows(
  grid: Grid,
  shelf: BookKind,
  mapping: Mapping = usualMapping(grid, shelf),
): ReadRows {
  const seen = new Map<string, { entry: BookEntry; row: number }>();
  const problems: RowProblem[] = [];
  const headings = grid.headings?.map(plainName).join();
  for (const row of grid.rows) {
    if (row.cells.map(plainName).join() === headings) continue;
    const name = quoted(row.cells[mapping.indexOf(NAME)] || (row.cells.find(Boolean) ?? ''));
    const read = readRow(grid, shelf, mapping, row);
    if ('cause' in read) {
      problems.push({ row: row.number, name, ...read });
      continue;
    }
    const entry = { shelf: shelf.id, ...read };
    const first = seen.get(keyOf(entry));
    if (!first) seen.set(keyOf(entry), { entry, row: row.number });
    else if (!dequal(first.entry, entry))
      problems.push({
        row: row.number,
        name,
        cause: `Row ${first.row} has the same name. Rename one of them to keep both.`,
      });
  }
  return { entries: [...seen.values()].map(({ entry }) => entry), problems };
}

/** Enough rows to tell one game's figures from another's. */
const SAMPLE = 30;

/** The share of a column's cells that its field can take. */
function shareRead(column: Column, cells: readonly string[]): number {
  const reads = (text: string): boolean => !('cause' in readCells([{ column, heading: '', text }]));
  return cells.length === 0 ? 1 : cells.filter(reads).length / cells.length;
}

/**
 * How well the rows suit a shelf, by what the names are called and by the columns that it has a field for. A column
 * whose cells do not read still counts a little, so that its fault is named and does not slip into a note.
 */
export function fitOf({ headings, rows }: Grid, shelf: BookKind): number {
  const scores = columnsFor(shelf, headings ?? []).map((column, index) => {
    const cells = rows.slice(0, SAMPLE).flatMap((row) => row.cells[index] || []);
    return column === NOTE ? 0 : 0.3 + 0.7 * shareRead(column, cells);
  });
  return sum(scores) + Number(headings?.some((heading) => goesBy(shelf.nouns.slice(0, 2), heading)) ?? 0) / 2;
}

/** The headings of an empty spreadsheet, ready to paste into one. */
export function templateOf({ columns, nouns }: BookKind): string {
  return columns.map((column) => (column === NAME ? nouns[0] : column.headings[0])).join('\t');
}
