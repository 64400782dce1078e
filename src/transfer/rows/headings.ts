import type { BookKind } from '../../rules/core/book/kind';
import { goesBy, NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import type { RowOfCells } from './table';

// Tells a row of headings from a row of things, and which field each heading is for.

export const MOST_COLUMNS = 100;
/** Title rows, empty ones and all. */
export const ROWS_ABOVE = 40;

/** Which of a kind's columns each heading is. One that it has no field for, or has had already, goes to the note. */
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

/** How many of these cells are headings of the kind. It takes a name, or else two others. */
function headingsKnownTo(kind: BookKind, cells: readonly string[]): number {
  const columns = columnsFor(kind, cells.slice(0, MOST_COLUMNS));
  const known = columns.filter(
    (column, index) => column !== NOTE || goesBy(NOTE.headings, cells[index] ?? ''),
  ).length;
  return columns.includes(NAME) || known > 1 ? known : 0;
}

export const headingsKnown = (cells: readonly string[], kinds: readonly BookKind[]): number =>
  Math.max(0, ...kinds.map((kind) => headingsKnownTo(kind, cells)));
export const widthOf = ({ cells }: RowOfCells): number => cells.filter(Boolean).length;
const hasFigures = ({ cells }: RowOfCells): boolean => cells.some((cell) => /(?:^|\s)\W?\d[^)]*$/.test(cell));

/** The row has a word that heads names and is no thing's name, as "Item" is and "Suit" is not. */
function headsNames({ cells }: RowOfCells, kinds: readonly BookKind[]): boolean {
  const words = [...NAME.headings, ...kinds.flatMap(({ nouns }) => nouns.slice(0, 2))];
  return cells.some((cell) => goesBy(words, cell));
}

/** Whether a row in the midst of a table starts another. */
export function startsTable(row: RowOfCells, kinds: readonly BookKind[]): boolean {
  return !hasFigures(row) && headsNames(row, kinds) && headingsKnown(row.cells, kinds) > 1;
}

/** The first row of headings, in whichever of several ways of splitting the same text makes the best one. */
export function findHeadings(
  splittings: readonly (readonly RowOfCells[])[],
  kinds: readonly BookKind[],
): { splitting: number; row: RowOfCells } | undefined {
  const found = splittings.flatMap((all, splitting) => {
    const rows = all.slice(0, ROWS_ABOVE);
    const firsts = [rows[0], rows.find((row) => widthOf(row) > 1)];
    return rows.flatMap((row) => {
      const known = headingsKnown(row.cells, kinds);
      // Further down, or beside a figure, one word such as "Armor" may as well be a thing's name.
      const isSure = known > 1 || row.cells.some((cell) => goesBy(NAME.headings, cell));
      const isLikely = known > 0 && firsts.includes(row) && !hasFigures(row);
      return isSure || isLikely ? { splitting, row, known, heads: Number(headsNames(row, kinds)) } : [];
    });
  });
  const [best] = found.toSorted(
    (a, b) =>
      Number(widthOf(b.row) > 1) - Number(widthOf(a.row) > 1) ||
      b.heads - a.heads ||
      b.known - a.known ||
      widthOf(b.row) - widthOf(a.row),
  );
  return (
    found.find((each) => each.splitting === best?.splitting && each.known > 1 && each.heads >= best.heads) ??
    best
  );
}
