import * as v from 'valibot';
import { shortText } from '../sheet/fields';
import { fold } from '../text/words';

export const BOOK_LIMIT = 5000;

export const fieldsSchema = v.looseObject({ name: v.pipe(shortText, v.nonEmpty()) });
/** What is known of an entry. Whatever is left out takes its usual value when the entry is put on a sheet. */
export type Fields = v.InferOutput<typeof fieldsSchema>;

export interface Shelved {
  shelf: string;
  fields: Fields;
}

/** A name as it is compared: in any letter case and with any spacing. */
export function plainName(name: string): string {
  return fold(name).replaceAll(/\s+/g, ' ').trim();
}

/** Two entries with the same key are one entry. One injury can be on several rows of its tables. */
export function keyOf({ shelf, fields: { name, location, row } }: Shelved): string {
  return JSON.stringify([shelf, plainName(name), row ? [location, row] : null]);
}
