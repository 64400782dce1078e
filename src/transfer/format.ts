import * as v from 'valibot';
import { count, faultIn } from '../rules/core/fields';
import {
  entrySchema,
  idSchema,
  teammateSchema,
  timeSchema,
  type LogEntry,
  type Teammate,
  type WholeCharacter,
} from '../storage/records';
import { ImportRefusal } from './refusal';

// The backup format, which docs/data.md describes. A link carries the same thing, compressed.

export const FORMAT = 'dogtag';
const FORMAT_VERSION = 1;

/** Only pixels: a URL, or an SVG, could make the app fetch something. */
const PORTRAIT = /^data:image\/(?:jpeg|png|webp);base64,[\w+/=]+$/;

const characterSchema = v.object({
  id: idSchema,
  game: v.string(),
  version: count,
  updatedAt: timeSchema,
  sheet: v.unknown(),
  notes: v.string(),
  portrait: v.nullable(
    v.pipe(v.string(), v.regex(PORTRAIT, 'Expected a JPEG, PNG or WebP image as a data: URL')),
  ),
  log: v.array(v.omit(entrySchema, ['revision'])),
});
export type FiledCharacter = v.InferOutput<typeof characterSchema>;

const hasNoRepeats = (rows: { id: string }[]): boolean =>
  new Set(rows.map(({ id }) => id)).size === rows.length;

const backupSchema = v.object({
  format: v.literal(FORMAT),
  formatVersion: v.literal(FORMAT_VERSION),
  characters: v.pipe(
    v.array(characterSchema),
    v.check<FiledCharacter[], string>(hasNoRepeats, 'Two characters have the same id'),
  ),
  teammates: v.array(teammateSchema),
  /** In a link: the time of the snapshot. */
  sharedAt: v.optional(timeSchema),
});
export type Backup = v.InferOutput<typeof backupSchema>;

export function backupOf(characters: FiledCharacter[], teammates: Teammate[] = []): Backup {
  return { format: FORMAT, formatVersion: FORMAT_VERSION, characters, teammates };
}

export function claimsToBeBackup(data: unknown): boolean {
  return v.is(v.object({ format: v.literal(FORMAT) }), data);
}

/** Checks all but the sheets, which only their games can. */
export function checkBackup(data: unknown): Backup {
  if (v.is(v.object({ formatVersion: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) }), data)) {
    throw new ImportRefusal(
      'This backup was made by a newer version of Dogtag. Update the app, then import it.',
    );
  }
  if (!v.is(backupSchema, data))
    throw new ImportRefusal(`This backup is invalid at ${faultIn(backupSchema, data)}.`);
  if (data.characters.length + data.teammates.length === 0)
    throw new ImportRefusal('This backup holds no characters.');
  return data;
}

/** Leaves out what only matters to one database. Fields that this version does not know go along. */
export function filed({ record, log, notes, portrait }: WholeCharacter): FiledCharacter {
  const { revision: _revision, head: _head, copy: _copy, summary: _summary, ...rest } = record;
  return { ...rest, notes, portrait, log: log.map(filedEntry) };
}

export function filedEntry({ revision: _position, ...entry }: LogEntry): FiledCharacter['log'][number] {
  return entry;
}
