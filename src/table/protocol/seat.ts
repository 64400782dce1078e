import * as v from 'valibot';
import { eventSchema } from '../../rules/core/engine/events';
import { count, list, longText, shortText } from '../../rules/core/sheet/fields';
import { idSchema, summarySchema, timeSchema } from '../../storage/records';
import { boardSchema, briefSchema } from '../../rules/core/table/board';

// The one kind of message: a participant's whole state. docs/table.md describes it.

export const SEAT_FORMAT = 1;
export const MOST_SEATS = 16;
export const MOST_BYTES = 64_000;
export const MOST_ROLLS = 12;
export const MOST_DEALS = 120;

const words = v.pipe(v.string(), v.maxLength(400));
export const numbersById = v.pipe(v.record(idSchema, count), v.maxEntries(200));

/**
 * A request, as either of its two seats has it. Only `declined` is for good, so only that sends a gift back.
 *
 * | The sender's | The receiver's |
 * | ------------ | -------------- |
 * | `sent`, or `withdrawn` while it waits to hear | `open` |
 * | `taken` | `accepted`, which Undo makes `open` again |
 * | `declined`, and `back` once a gift is on the sheet again | `declined` |
 */
export const dealSchema = v.object({
  id: idSchema,
  from: idSchema,
  fromName: words,
  /** Null is whoever is shown its code. */
  to: v.nullable(idSchema),
  toName: words,
  /** By the sender's clock. It is compared only with that sender's other requests. */
  at: timeSchema,
  ask: v.looseObject({ kind: shortText }),
  state: v.picklist(['sent', 'withdrawn', 'taken', 'back', 'open', 'accepted', 'declined']),
  /** How often the receiver has accepted it or undone that, which tells an undo from a restored backup. */
  turns: count,
  /** The sender's step that it came of. */
  step: v.optional(idSchema),
  /** That step has been undone, or changed into one that does not ask it. */
  lapsed: v.optional(v.boolean()),
  /** A gift that a restored sheet has yet to give up again, since it does not have it. */
  short: v.optional(v.boolean()),
});
export type Deal = v.InferOutput<typeof dealSchema>;

const rollSchema = v.object({
  id: idSchema,
  /** One more than any that its phone had seen, so that every phone lists rolls alike with no clock. */
  order: count,
  title: longText,
  events: list(eventSchema, 12),
  struck: v.nullable(v.picklist(['undone', 'amended'])),
});
export type Roll = v.InferOutput<typeof rollSchema>;

/** A shared thing as its keeper has it. `term` counts its keepers, and `edition` its changes. */
export const agreedSchema = v.object({
  id: idSchema,
  keeper: idSchema,
  term: count,
  edition: count,
  part: v.unknown(),
  /** For each seat, the number of its last patch that is in this, and of its last that no longer fitted. */
  applied: numbersById,
  voided: numbersById,
});
export type Agreed = v.InferOutput<typeof agreedSchema>;

export const outboxSchema = list(v.object({ number: count, patch: v.unknown() }), 5000);

export const seatSchema = v.object({
  format: v.literal(SEAT_FORMAT),
  /** The character's. */
  id: idSchema,
  sequence: count,
  /** Names one page's connection. A new one asks the others to speak up. */
  visit: idSchema,
  at: timeSchema,
  updatedAt: timeSchema,
  game: shortText,
  card: summarySchema,
  brief: v.optional(briefSchema),
  /** Only the GM's screen has one. */
  board: v.optional(boardSchema),
  isHost: v.optional(v.boolean()),
  presence: v.picklist(['here', 'away', 'left']),
  /** The highest sequence number that it knows of each seat, and of each that has left. */
  seen: numbersById,
  gone: numbersById,
  rolls: list(rollSchema, MOST_ROLLS),
  deals: list(dealSchema, MOST_DEALS),
  shared: v.optional(v.object({ id: idSchema, agreed: v.optional(agreedSchema), outbox: outboxSchema })),
});
export type Seat = v.InferOutput<typeof seatSchema>;

const newerSchema = v.object({ format: v.pipe(v.number(), v.minValue(SEAT_FORMAT + 1)) });

export function readSeat(data: unknown): Seat | 'too new' | null {
  const read = v.safeParse(seatSchema, data);
  if (read.success) return read.output;
  return v.is(newerSchema, data) ? 'too new' : null;
}

/** Two pages of one character may reach the same number, and every phone has to pick the same one. */
export function isLater(seat: Seat, than: Seat | null | undefined): boolean {
  return (
    !than || seat.sequence > than.sequence || (seat.sequence === than.sequence && seat.visit > than.visit)
  );
}
