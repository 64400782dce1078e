import * as v from 'valibot';
import { DESCRIPTION_LENGTH, shortText } from '../sheet/fields';
import { fold } from '../text/words';

export const BOOK_LIMIT = 5000;

export const fieldsSchema = v.looseObject({ name: v.pipe(shortText, v.nonEmpty()) });
/** What is known of an entry. Whatever is left out takes its usual value when the entry is put on a sheet. */
export type Fields = v.InferOutput<typeof fieldsSchema>;

export interface BookEntry {
  /** The id of its kind. Stored books have it under this name. */
  shelf: string;
  fields: Fields;
}

/** A name as it is compared: in any letter case and with any spacing. */
export function plainName(name: string): string {
  return fold(name).replaceAll(/\s+/g, ' ').trim();
}

/** Two entries with the same key are one entry. One injury can be on several rows of its tables. */
export function keyOf({ shelf, fields: { name, location, row } }: BookEntry): string {
  return JSON.stringify([shelf, plainName(name), row ? [location, row] : null]);
}

const nameKey = ({ shelf, fields: { name } }: BookEntry): string => keyOf({ shelf, fields: { name } });

/** Each entry whose name no other has. */
function loneNames(entries: readonly BookEntry[]): Map<string, BookEntry | undefined> {
  const found = new Map<string, BookEntry | undefined>();
  for (const entry of entries) found.set(nameKey(entry), found.has(nameKey(entry)) ? undefined : entry);
  return found;
}

/**
 * For each incoming entry, the one in the book that it updates, if any. An injury whose name is on only one row in
 * both is the same injury, though its number has been corrected.
 */
export function storedMatches(
  book: readonly BookEntry[],
  incoming: readonly BookEntry[],
): (BookEntry | undefined)[] {
  const byKey = new Map(book.map((entry) => [keyOf(entry), entry]));
  const [here, coming] = [loneNames(book), loneNames(incoming)];
  return incoming.map((entry) => {
    const namesake = coming.get(nameKey(entry)) && here.get(nameKey(entry));
    const { location } = entry.fields;
    const isElsewhere = Boolean(location && namesake?.fields.row && location !== namesake.fields.location);
    return byKey.get(keyOf(entry)) ?? (isElsewhere ? undefined : namesake);
  });
}

const labelOf = (line: string): string => plainName(/^([^:]{1,40}): /.exec(line)?.[1] ?? '');

/** Lays a row over an entry. A line of its note gives way only to one under the same heading, such as "Cost: ". */
export function overlaid(old: Fields | undefined, fields: Fields): Fields {
  if (typeof old?.note !== 'string' || typeof fields.note !== 'string') return { ...old, ...fields };
  const lines = fields.note.split('\n').filter(Boolean);
  const labels = new Set(lines.map(labelOf));
  const kept = old.note.split('\n').filter((line) => line && !labels.has(labelOf(line)));
  const note = [...kept, fields.note].filter(Boolean).join('\n');
  const isSame = lines.every((line) => String(old.note).split('\n').includes(line));
  if (isSame) return { ...old, ...fields, note: old.note };
  return { ...old, ...fields, ...(note.length <= DESCRIPTION_LENGTH && { note }) };
}
