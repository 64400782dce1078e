import { plainName } from '../../rules/core/book/entries';
import type { BookKind } from '../../rules/core/book/kind';
import { startsTable, widthOf } from './headings';
import type { RowOfCells, Table } from './table';

const wordingOf = (cells: readonly string[] | null): string =>
  (cells ?? []).filter(Boolean).map(plainName).join();
const textOf = (row: RowOfCells | undefined): string =>
  (row && widthOf(row) === 1 && row.cells.find(Boolean)) || '';

/** Takes the last row off a table if it stands apart, with one cell, as the title of the next table does. */
function takeTitle({ rows }: Table): string {
  const [before, last] = [rows.at(-2), rows.at(-1)];
  return before && last && last.number > before.number + 1 && textOf(last) ? textOf(rows.pop()) : '';
}

/**
 * A sheet's rows as tables, the first of which has the headings in `first`. Titles above those are left out, and any
 * other row there is marked. Headings that are repeated further down go on with the table that had them.
 */
export function splitTables(
  rows: readonly RowOfCells[],
  first: RowOfCells | undefined,
  kinds: readonly BookKind[],
  name: string = '',
): Table[] {
  if (!first) {
    const isList = rows.every((row) => widthOf(row) === 1);
    const listed = isList ? rows.map((row) => ({ ...row, cells: [textOf(row)] })) : [...rows];
    return [{ title: name, headings: null, rows: listed, isList }];
  }
  const above = rows.filter(({ number }) => number < first.number);
  const stray = `It is above the headings, which are in row ${first.number}.`;
  let table: Table = {
    title: textOf(above.at(-1)) || name,
    headings: first.cells,
    above: above.flatMap(({ cells }) => cells),
    rows: above
      .filter((row) => widthOf(row) >= Math.max(2, widthOf(first)))
      .map((row) => ({ ...row, stray })),
    isList: false,
  };
  const tables = [table];
  for (const row of rows.filter(({ number }) => number > first.number)) {
    const same = tables.find(({ headings }) => wordingOf(headings) === wordingOf(row.cells));
    if (same) {
      const title = same === table ? '' : takeTitle(table);
      if (title) same.rows.push({ number: row.number - 1, cells: [title] });
      table = same;
    } else if (startsTable(row, kinds)) {
      table = { title: takeTitle(table), headings: row.cells, rows: [], isList: false };
      tables.push(table);
    } else table.rows.push(row);
  }
  return tables;
}
