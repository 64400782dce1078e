import { isRowNumber, rangeOf } from '../../rules/core/rollable/rows';
import { tableDiceIn } from '../../rules/core/rollable/table-dice';
import type { RowOfCells, Table } from './table';

// Finds the rollable tables among some rows, however they are laid out, and gives each with its numbers in the first column.

export interface Block {
  /** The rows above the body: any titles, and then the column headings. */
  above: string[][];
  body: string[][];
  /** The number of its first row in the file. */
  row: number;
}

export const DICE_WORD = /(?<![\p{L}\d])\d?[dw](?:\d+|%)(?![\p{L}\d])/iu;
const ROLL_HEADING = /^(?:roll|dice|die|range|result)$/i;
const MOST_ABOVE = 3;

export const diceAmong = (text: string): string | undefined => tableDiceIn(DICE_WORD.exec(text)?.[0] ?? '');

/** Whether a row names dice, or starts with a word such as Roll. */
export const headsRolls = (cells: readonly string[]): boolean =>
  diceAmong(cells.join(' ')) !== undefined || ROLL_HEADING.test(cells[0] ?? '');

/** The rows as they were in the file, the headings among them. */
function allRows({ headings, rows }: Table): RowOfCells[] {
  const strays = rows.filter(({ stray }) => stray).length;
  const number = (rows[strays]?.number ?? 2) - 1;
  return headings ? rows.toSpliced(strays, 0, { number, cells: headings }) : rows;
}

/** "3,4" is 3 to 4. */
function asRange(cell: string): string {
  if (!/^\d+(?: *[,/] *\d+)+$/.test(cell)) return cell;
  const numbers = cell.split(/[,/]/).map(Number);
  const [first = 0] = numbers;
  return numbers.every((each, index) => each === first + index) ? `${first}-${numbers.at(-1)}` : cell;
}

/** The numbers may follow an empty margin, come after their texts, or take two columns. */
function numbersFirst(rows: RowOfCells[]): RowOfCells[] {
  const rearranged = (change: (cells: string[]) => string[]): RowOfCells[] =>
    rows.map((row) => ({ ...row, cells: change(row.cells) }));
  if (rows.every(({ cells }) => cells.length > 1 && !cells[0]))
    return numbersFirst(rearranged((cells) => cells.slice(1)));
  const [first = '', ...others] = rows.find(({ cells }) => cells.filter(Boolean).length > 1)?.cells ?? [];
  if (/^(?:min\w*|from|low)$/i.test(first) && /^(?:max\w*|to|high)$/i.test(others[0] ?? ''))
    return rearranged(([from = '', to = '', ...rest]) => {
      if (from === first) return ['Roll', ...rest];
      return [to && to !== from ? `${from}-${to}` : from, ...rest];
    });
  const at = others.findIndex((heading) => tableDiceIn(heading)) + 1;
  const numbered = rows.filter(({ cells }) => isRowNumber(asRange(cells[at] ?? '')));
  if (at > 0 && !headsRolls([first]) && 2 * numbered.length >= rows.length)
    return rearranged((cells) =>
      cells.length > at ? [asRange(cells[at] ?? ''), ...cells.toSpliced(at, 1)] : cells,
    );
  return rearranged(([number = '', ...rest]) => [asRange(number), ...rest]);
}

/** A long table is often printed in several columns, under the same headings again. */
function stacked(block: Block): Block {
  const headings = block.above.at(-1) ?? [];
  const width = headings.indexOf(headings[0] ?? '', 1);
  if (width < 2 || !headings.every((heading, index) => heading === headings[index % width])) return block;
  const body = headings
    .flatMap((_, at) => (at % width === 0 ? block.body.map((cells) => cells.slice(at, at + width)) : []))
    .filter((cells) => cells.some(Boolean));
  return { ...block, above: block.above.with(-1, headings.slice(0, width)), body };
}

export function blocksOf(table: Table): Block[] {
  const rows = table.isList ? allRows(table) : numbersFirst(allRows(table));
  const numbers = rows.map(({ cells: [cell = ''] }) => {
    if (table.isList) return rangeOf(cell)?.from;
    return isRowNumber(cell) ? (rangeOf(cell)?.from ?? NaN) : undefined;
  });
  const cellsOf = (from: number, to: number): string[][] => rows.slice(from, to).map(({ cells }) => cells);

  const numbered = numbers.findIndex((number) => number !== undefined);
  const isLate = numbered < 0 || numbered > MOST_ABOVE;
  const headed = cellsOf(0, isLate ? 1 : numbered).findLastIndex(headsRolls);
  // A row between the headings and the first number is kept, so that the preview names it.
  const isHeaded = headed >= 0 && (isLate || !table.isList);
  const unheaded = isLate ? Number(table.headings !== null) : numbered;
  const starts = [{ from: 0, body: isHeaded ? headed + 1 : unheaded }];

  // Another table starts where the numbers begin again under a heading.
  let last = -Infinity;
  for (const [index, { cells, number }] of rows.entries()) {
    last = numbers[index] ?? last;
    if (numbers[index] !== undefined || !((numbers[index + 1] ?? NaN) <= last) || !headsRolls(cells))
      continue;
    const [before, above] = [rows[index - 2], rows[index - 1]];
    const isTitled =
      numbers[index - 1] === undefined &&
      above?.cells.filter(Boolean).length === 1 &&
      number > (before?.number ?? 0) + 2;
    starts.push({ from: index - Number(isTitled), body: index + 1 });
  }
  return starts.map(({ from, body }, index) =>
    stacked({
      above: cellsOf(from, body),
      body: cellsOf(body, starts[index + 1]?.from ?? rows.length),
      row: rows[from]?.number ?? 1,
    }),
  );
}
