import type { BookKind } from '../../rules/core/book/kind';
import { isNone } from '../../rules/core/importer/cells';
import { NAME, NOTE, type Column } from '../../rules/core/importer/columns';
import { given, valuesIn, type ImportedFields } from '../../rules/core/importer/imported';
import { readEntry, type EntryOrCause } from '../../rules/core/importer/read-entry';
import { readLine } from '../../rules/core/importer/read-line';
import { columnsFor, widthOf } from './headings';
import type { RowOfCells, Table } from './table';

/** For each column of a table, the field that it becomes, or null to leave it out. */
export type Mapping = readonly (Column | null)[];

/** With no heading for the names, they are taken from the first column that is nothing else. */
export function usualMapping({ headings, rows, isList }: Table, kind: BookKind): Mapping {
  if (isList) return [NAME];
  const titles =
    headings ?? Array.from({ length: Math.max(...rows.map(({ cells }) => cells.length)) }, () => '');
  const isFilled = (index: number): boolean => rows.some(({ cells }) => cells[index]);
  const columns = columnsFor(kind, titles).map((column, index) =>
    titles[index] || isFilled(index) ? column : null,
  );
  const first = columns.findIndex((column, index) => column === NOTE && isFilled(index));
  return columns.includes(NAME) || first < 0 ? columns : columns.with(first, NAME);
}

/** What a title such as "Pistols" or "Close combat" states of the rows under it. */
function statedByTitle({ columns }: BookKind, title: string): ImportedFields {
  const column = columns.find((each) => each.id === 'kind' && each.takesBare?.(title));
  // "Grenade" alone may be a thing whose figures were left out.
  if (!column || !/(?:s|combat|melee|thrown|heavy)$/i.test(title)) return {};
  return given({ ...valuesIn(column.read(title)), note: undefined });
}

/** For each row, the title that it stands under: the last row above it that has one cell, or else the table's own. */
export function sectionsOf({ title, rows, isList }: Table): string[] {
  let section = title;
  return rows.map((row) => {
    if (!isList && widthOf(row) === 1) section = row.cells.find(Boolean) ?? '';
    return section;
  });
}

interface RowContext {
  kind: BookKind;
  mapping: Mapping;
  section: string;
  /** The book has an entry of the row's name, from which a dash takes a figure away. */
  isStored: boolean;
}

/** A column that says otherwise wins over the title, and a blank cell does not. */
function underTitle(read: EntryOrCause, title: string): EntryOrCause {
  if ('cause' in read || read.fields.kind) return read;
  const stated = statedByTitle(read.kind, title);
  const kept = Object.entries(read.fields).filter(
    ([id, field]) => !(id in stated) || field.source !== 'assumed',
  );
  return { ...read, fields: { ...stated, ...Object.fromEntries(kept) } };
}

export function readRow(
  { headings, isList }: Table,
  { cells, stray }: RowOfCells,
  { kind, mapping, section, isStored }: RowContext,
): EntryOrCause {
  if (stray) return { cause: stray };
  if (isList) return underTitle(readLine(kind, cells[0] ?? ''), section);
  if (cells.slice(mapping.length).some(Boolean))
    return {
      cause:
        'It has more cells than there are headings. If one of them has a comma in it, put it in quotation marks.',
    };
  const mapped = mapping.flatMap((column, index) =>
    column ? { column, heading: headings?.[index] ?? '', text: cells[index] ?? '' } : [],
  );
  const others = mapped.filter(({ column }) => column !== NAME);
  const hasFigureColumns = others.some(({ column }) => column !== NOTE);
  if (kind.needsFigures && !isStored && hasFigureColumns && others.every(({ text }) => isNone(text)))
    return { cause: 'It has a name and no figures, as a heading does.' };
  if (
    mapped.some(({ column, text }) => column === NAME && /^(?:sub|grand )?totals?(?: weight)?:?$/i.test(text))
  )
    return { cause: 'It is a total.' };
  return underTitle(readEntry(kind, mapped), section);
}

/** The headings of an empty spreadsheet, ready to paste into one. */
export function templateOf({ columns, nouns }: BookKind): string {
  const listed = columns.filter(({ isState }) => !isState);
  return listed.map((column) => (column === NAME ? nouns[0] : column.headings[0])).join('\t');
}
