import * as v from 'valibot';
import { idSchema } from '../storage/records';
import { editSchema, versionSchema } from './versions';

/** The format of a safe copy's heads and pieces. A device leaves a head of a later format untouched. */
export const COPY_FORMAT = 1;

export const KINDS = ['character', 'book', 'picture'] as const;
export type Kind = (typeof KINDS)[number];

/** All that is kept of one character, book or picture, but for its pieces. docs/safe-copy.md describes the format. */
export const headSchema = v.object({
  format: v.literal(COPY_FORMAT),
  kind: v.picklist(KINDS),
  id: idSchema,
  /** Later formats keep this field, so that an earlier version can name what it cannot read. */
  name: v.string(),
  version: versionSchema,
  edits: v.record(v.string(), editSchema),
  /** The name of the piece in each slot, such as `notes` or the run of the log `1-250`. */
  pieces: v.record(v.string(), v.pipe(v.string(), v.regex(/^[\w-]{16}$/))),
  /** Unchecked here, since each kind of item has its own schema for it. Null for a character that was erased. */
  content: v.unknown(),
});
export type Head = v.InferOutput<typeof headSchema>;

export const itemKey = ({ kind, id }: Pick<Head, 'kind' | 'id'>): string => `${kind} ${id}`;

/** The one head that stays in a space that its player has erased, so that their other devices do not fill it again. */
export const CLOSED = 'closed';
