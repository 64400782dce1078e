import * as v from 'valibot';
import { count } from '../rules/core/sheet/fields';
import {
  bookSchema,
  datedNoteSchema,
  entrySchema,
  idSchema,
  lastPlayedSchema,
  PARTS,
  pictureSchema,
  portraitSchema,
  teammateSchema,
  timeSchema,
  type DatedNote,
} from '../storage/records';
import { FORMAT, FORMAT_VERSION } from './to-backup';

// The backup format, which docs/file-format.md describes. A link carries the same thing, compressed.

const hasNoRepeats = (rows: { id: string }[]): boolean =>
  new Set(rows.map(({ id }) => id)).size === rows.length;

const characterSchema = v.object({
  id: idSchema,
  game: v.string(),
  version: count,
  updatedAt: timeSchema,
  lastPlayed: v.optional(lastPlayedSchema),
  sheet: v.unknown(),
  notes: v.string(),
  datedNotes: v.optional(
    v.pipe(
      v.array(datedNoteSchema),
      v.check<DatedNote[], string>(hasNoRepeats, 'Two notes have the same id'),
    ),
  ),
  portrait: portraitSchema,
  log: v.array(v.omit(entrySchema, ['revision'])),
  /** What the character has, or may have, that is not all here. Replacing a character with this one keeps those parts. */
  lacks: v.optional(v.array(v.picklist(PARTS))),
  copyOf: v.optional(v.unknown()),
  /** The table checks it. */
  table: v.optional(v.unknown()),
});
export type BackupCharacter = v.InferOutput<typeof characterSchema>;

export const backupSchema = v.object({
  format: v.literal(FORMAT),
  formatVersion: v.literal(FORMAT_VERSION),
  characters: v.pipe(
    v.array(characterSchema),
    v.check<BackupCharacter[], string>(hasNoRepeats, 'Two characters have the same id'),
  ),
  teammates: v.array(teammateSchema),
  books: v.optional(v.array(bookSchema)),
  /** Those that the file's handouts and missions name. */
  pictures: v.optional(v.array(pictureSchema)),
  /** Beside a card, the rest of that teammate's seat. The table checks it. */
  seat: v.optional(v.unknown()),
  /** For a shared sheet: the time of the snapshot. */
  sharedAt: v.optional(timeSchema),
  /** For a shared sheet: its private things were left out. It is set whether or not the sheet had any. */
  withoutPrivate: v.optional(v.boolean()),
});
export type Backup = v.InferOutput<typeof backupSchema>;
