import * as v from 'valibot';
import { NOTE_LENGTH, shortText } from '../sheet/fields';
import { fold } from '../text/words';

export const BOOK_LIMIT = 5000;

export const fieldsSchema = v.looseObject({ name: v.pipe(shortText, v.nonEmpty()) });
/** What is known of an entry. Whatever is left out takes its usual value when the entry is put on a sheet. */
export type Fields = v.InferOutput<typeof fieldsSchema>;

export interface BookEntry {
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
  return { ...old, ...fields, ...(note.length <= NOTE_LENGTH && { note }) };
}
