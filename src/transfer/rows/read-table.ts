import { kindsOfRows, type BookKind } from '../../rules/core/book/kind';
import { quoted } from '../../rules/core/importer/cells';
import { NAME } from '../../rules/core/importer/columns';
import type { ImportedEntry } from '../../rules/core/importer/imported';
import { lineFit } from '../../rules/core/importer/read-line';
import { ROLLABLE_TABLES } from '../../rules/core/rollable/kind';
import { closest, columnsFit, fitOf, isInBook, type BookNames } from './fit';
import { readRow, sectionsOf, usualMapping, type Mapping } from './read-rows';
import { isRollable, mayListThings, readRollables } from './rollable';
import type { RowOfCells, Table } from './table';

/** What the player has decided about a table. What they have not is worked out. */
export interface TableChoices {
  kind?: BookKind;
  mapping?: Mapping;
  /** By row number, for one row that is of another kind than the rest. */
  rowKinds?: Readonly<Record<number, BookKind>>;
}

export interface RowProblem {
  row: number;
  /** How the row starts. */
  name: string;
  cause: string;
}

export interface ReadTable {
  /** The kind of the rows that do not show their own. */
  kind: BookKind;
  /** The kinds that those rows might as well be, if the player should be asked. The first is assumed. */
  inDoubt: BookKind[];
  /** Some rows show their own kind, and some do not. */
  isMixed: boolean;
  mapping: Mapping;
  entries: { row: number; imported: ImportedEntry }[];
  problems: RowProblem[];
}

export interface Destination {
  kinds: readonly BookKind[];
  names: BookNames;
}

const lineOf = ({ cells: [line = ''] }: RowOfCells): string => line;

/** The kind that a typed line shows itself to be, by the book's entry of its name or by figures that only one kind reads. */
function kindOfLine(table: Table, row: RowOfCells, { kinds, names }: Destination): BookKind | undefined {
  const [best, rival] = closest(
    kinds,
    // One bare word, such as "melee", is enough to tell a line's kind.
    (kind) => 2 * lineFit(kind, lineOf(row)) + Number(isInBook(names, kind, table, row, 0)),
  );
  return rival ? undefined : best;
}

/** Every row becomes an entry or a problem. */
function readEntries(table: Table, destination: Destination, choices: TableChoices): ReadTable {
  const { kinds, names } = destination;
  const isOpenList = table.isList && table.headings === null;
  const ownKinds = table.rows.map((row) => (isOpenList ? kindOfLine(table, row, destination) : undefined));
  const silent = table.rows.filter((_, index) => !ownKinds[index]);
  const isMixed = silent.length > 0 && silent.length < table.rows.length;
  const candidates = closest(kinds, (each) =>
    fitOf(isMixed ? { ...table, rows: silent } : table, each, names),
  );
  const kind = choices.kind ?? candidates[0];
  if (!kind) throw new Error('This game has no kinds of entry.');

  const mappings = new Map(kinds.map((each) => [each, usualMapping(table, each)]));
  if (choices.mapping) mappings.set(kind, choices.mapping);
  const mappingOf = (each: BookKind): Mapping => mappings.get(each) ?? [];
  const isStoredAs = (each: BookKind, row: RowOfCells): boolean =>
    isInBook(names, each, table, row, mappingOf(each).indexOf(NAME));
  const readAsWell = kinds.filter((each) => columnsFit(table, each) >= columnsFit(table, kind));

  const kindOfRow = (row: RowOfCells, index: number): BookKind => {
    if (choices.kind && !isMixed) return kind;
    // A row that corrects an entry of the book is of that entry's kind, whatever the other rows are.
    const stored =
      isOpenList || isStoredAs(kind, row) ? undefined : readAsWell.find((each) => isStoredAs(each, row));
    return ownKinds[index] ?? stored ?? kind;
  };

  const [entries, problems]: [ReadTable['entries'], RowProblem[]] = [[], []];
  const sections = sectionsOf(table);
  for (const [index, row] of table.rows.entries()) {
    const own = choices.rowKinds?.[row.number] ?? kindOfRow(row, index);
    const mapping = mappingOf(own);
    const read = readRow(table, row, {
      kind: own,
      mapping,
      section: sections[index] ?? '',
      isStored: !table.isList && isStoredAs(own, row),
    });
    const name = row.cells[mapping.indexOf(NAME)] || (row.cells.find(Boolean) ?? '');
    if ('cause' in read) problems.push({ row: row.number, name: quoted(name), ...read });
    else entries.push({ row: row.number, imported: read });
  }
  const inDoubt = silent.length > 0 && candidates.length > 1 ? candidates : [];
  return { kind, inDoubt, isMixed, mapping: mappingOf(kind), entries, problems };
}

/** The rows become rollable tables, or else an entry each. `kinds` are in the order of their likelihood. */
export function readTable(
  table: Table,
  { kinds: all, names }: Destination,
  choices: TableChoices = {},
): ReadTable {
  const kinds = kindsOfRows(all);
  const isLikely = all[0] === ROLLABLE_TABLES || isRollable(table, kinds);
  const asEntries = (chosen: TableChoices): ReadTable => readEntries(table, { kinds, names }, chosen);
  const things = isLikely && mayListThings(table, kinds) ? asEntries({}) : undefined;
  const inDoubt = things ? [...new Set([ROLLABLE_TABLES, things.kind, ...things.inDoubt])] : undefined;
  if (choices.kind ? choices.kind !== ROLLABLE_TABLES : !isLikely)
    return { ...asEntries(choices), ...(inDoubt && { inDoubt }) };
  const entries = readRollables(table);
  return {
    kind: ROLLABLE_TABLES,
    inDoubt: inDoubt ?? [],
    isMixed: false,
    mapping: [],
    entries,
    problems: [],
  };
}
