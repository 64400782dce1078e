import { isNone } from '../../rules/core/importer/cells';

export interface RowOfCells {
  /** As a spreadsheet or an editor numbers it. */
  number: number;
  cells: string[];
  /** Why it is no row of the table that it is listed with. */
  stray?: string;
}

/** Rows that belong together, from a spreadsheet, a Markdown table or a typed list. None of them is empty. */
export interface Table {
  /** The name of its sheet, or the title above it. It may be empty. */
  title: string;
  /** The name of its file, without the ending. */
  fileName?: string;
  /** Null if no row is known for headings. */
  headings: string[] | null;
  /** Every cell above the headings. */
  above?: string[];
  rows: RowOfCells[];
  /** Each row is one cell, a line of a typed list. */
  isList: boolean;
}

/** A spreadsheet keeps a fraction from becoming a date by writing '1/4 or ="1/4". */
const tidy = (cell: string): string => cell.trim().replace(/^'(?=[\d+\-=])|^="(.*)"$/s, '$1');

/** Numbers the rows, and then leaves out the empty ones. */
export function rowsOf(cells: readonly (readonly string[])[]): RowOfCells[] {
  const rows = cells.map((row, index) => ({ number: index + 1, cells: row.map(tidy) }));
  return rows.filter((row) => !row.cells.every(isNone));
}
