import { plainName, type BookEntry } from '../../rules/core/book/entries';
import { kindsOfRows, type BookKind } from '../../rules/core/book/kind';
import { goesBy, NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import type { GameWithImporter } from '../../rules/core/importer/game-importer';
import { canRead, hasFiguresIn } from '../../rules/core/importer/read-entry';
import { lineFit, readLine } from '../../rules/core/importer/read-line';
import { sum } from '../../rules/core/sheet/numbers';
import { columnsFor } from './headings';
import type { RowOfCells, Table } from './table';

// Scores how well rows suit each game and each kind of entry. A score of 1 is worth one figure that reads.

/** Enough rows to tell one game's figures from another's. */
const SAMPLE = 30;
/** Scores that are closer than this leave the matter to the player. */
const IN_DOUBT = 0.5;

/** A book's entries, as their kinds and names. */
export type BookNames = ReadonlySet<string>;
const nameKey = (kind: string, name: string): string => `${kind} ${plainName(name)}`;

export function namesIn(book: readonly BookEntry[]): BookNames {
  return new Set(book.map(({ shelf, fields }) => nameKey(shelf, fields.name)));
}

/** Whether the book has an entry of this kind with the row's name. */
export function isInBook(
  names: BookNames,
  kind: BookKind,
  { isList }: Table,
  row: RowOfCells,
  nameAt: number,
): boolean {
  if (names.size === 0) return false;
  const line = isList ? readLine(kind, row.cells[0] ?? '') : { name: row.cells[nameAt] ?? '' };
  return 'name' in line && names.has(nameKey(kind.id, line.name));
}

/** A column with a cell that does not read still counts a little, so that its fault is named and does not slip into a note. */
function columnFit(kind: BookKind, column: Column, cells: readonly string[]): number {
  if (column === NAME) return 0;
  if (column === NOTE) return cells.some((text) => hasFiguresIn(kind, text)) ? 0.7 : 0;
  const read = cells.filter((text) => canRead(column, text)).length;
  return read === cells.length ? 1 : 0.25 + (0.2 * read) / cells.length;
}

export function columnsFit({ headings, rows }: Table, kind: BookKind): number {
  const cellsAt = (index: number): string[] => rows.slice(0, SAMPLE).flatMap((row) => row.cells[index] || []);
  return sum(
    columnsFor(kind, headings ?? []).map((column, index) => columnFit(kind, column, cellsAt(index))),
  );
}

/** Whether a heading or the title calls the rows by the kind's own word. */
function isNamedFor({ headings, title }: Table, { nouns, columns, title: own }: BookKind): boolean {
  const columnHeads = (headings ?? []).some((heading) => goesBy(nouns.slice(0, 2), heading));
  const isOneOfItsKinds = columns.some(({ id, takesBare }) => id === 'kind' && takesBare?.(title));
  return columnHeads || isOneOfItsKinds || goesBy([own, ...nouns], title);
}

/** How well rows suit a kind: by what they are called, by the figures that read, and by the names that the book has. */
export function fitOf(table: Table, kind: BookKind, names: BookNames): number {
  const sample = table.rows.slice(0, SAMPLE);
  const nameAt = Math.max(0, columnsFor(kind, table.headings ?? []).indexOf(NAME));
  const mean = (score: (row: RowOfCells) => number): number =>
    sum(sample.map(score)) / Math.max(1, sample.length);
  const figures = table.isList
    ? mean(({ cells: [line = ''] }) => lineFit(kind, line))
    : columnsFit(table, kind);
  const calledSo = Math.max(Number(isNamedFor(table, kind)), Number(hasNameHeading(table, kind)) / 2);
  return figures + calledSo + mean((row) => Number(isInBook(names, kind, table, row, nameAt)));
}

const hasNameHeading = ({ headings }: Table, kind: BookKind): boolean =>
  columnsFor(kind, headings ?? []).includes(NAME);

/** The best of some options, and any that are so close to it that the player should be asked. Ties go to the earlier. */
export function closest<Option>(options: readonly Option[], score: (option: Option) => number): Option[] {
  const ranked = options.map((option) => ({ option, fit: score(option) })).toSorted((a, b) => b.fit - a.fit);
  return ranked.filter(({ fit }) => fit > (ranked[0]?.fit ?? 0) - IN_DOUBT).map(({ option }) => option);
}

/** `nearest` is the game that the player was last in, which settles a tie. */
export function likeliestGames(
  tables: readonly Table[],
  games: readonly GameWithImporter[],
  bookOf: (game: string) => readonly BookEntry[],
  nearest?: string,
): GameWithImporter[] {
  return closest(games, ({ game, importer }) => {
    const names = namesIn(bookOf(game.id));
    const fits = tables.map((table) =>
      Math.max(...kindsOfRows(importer.kinds).map((kind) => fitOf(table, kind, names))),
    );
    return sum(fits) + (game.id === nearest ? 0.1 : 0);
  });
}
