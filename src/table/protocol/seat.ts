import * as v from 'valibot';
import { eventSchema } from '../../rules/core/engine/events';
import { count, list, longText, shortText } from '../../rules/core/sheet/fields';
import { boardSchema, briefSchema } from '../../rules/core/table/board';
import { idSchema, summarySchema, timeSchema, vitalSchema, words } from '../../storage/records';
import { offersSchema, wantSchema } from '../ready/schemas';
import { requestSchema } from '../requests/request';
import { statedRoundSchema } from '../rounds/schemas';
import { seatSquadSchema } from '../squad/schemas';
import { keySchema } from './keys';
import { parcelSchema } from './parcels';

// The one kind of message: a participant's whole state. docs/protocol.md describes it.

export const SEAT_FORMAT = 2;
export const MOST_BYTES = 64_000;
export const MOST_ROLLS = 12;
export const MOST_REQUESTS = 400;
export const MOST_PARCELS = 50;

export const numbersById = v.pipe(v.record(idSchema, count), v.maxEntries(200));

/** A device takes a seat by claiming it with a higher number than any that it knows of. */
export const claimSchema = v.object({ claim: count, device: shortText });
export type Claim = v.InferOutput<typeof claimSchema>;

export const versionSchema = v.object({ ...claimSchema.entries, sequence: count });
export type Version = v.InferOutput<typeof versionSchema>;
export const versionsById = v.pipe(v.record(idSchema, versionSchema), v.maxEntries(200));

/** Two devices can make the same claim while apart, so their ids break the tie, in the same way on every phone. */
export const compareClaims = (a: Claim, b: Claim): number =>
  a.claim - b.claim || Number(a.device > b.device) - Number(a.device < b.device);

export function isNewer(version: Version, than: Version | undefined): boolean {
  return !than || (compareClaims(version, than) || version.sequence - than.sequence) > 0;
}

const rollSchema = v.object({
  id: idSchema,
  /** A Lamport counter: one more than the highest that the roller had seen, so all phones sort rolls alike. */
  order: count,
  title: longText,
  events: list(eventSchema, 12),
  struck: v.nullable(v.picklist(['undone', 'amended'])),
});
export type Roll = v.InferOutput<typeof rollSchema>;

const cardSchema = v.object({
  ...summarySchema.entries,
  vitals: list(v.object({ ...vitalSchema.entries, id: words }), 12),
  conditions: list(v.object({ id: words, label: words }), 60),
});

const fields = {
  format: v.literal(SEAT_FORMAT),
  /** The character's id. */
  id: idSchema,
  version: versionSchema,
  /** Names one page's connection. A new visit asks the other seats to publish, so that the newcomer learns who is here. */
  visit: idSchema,
  at: timeSchema,
  updatedAt: timeSchema,
  /** The game that the character plays, or that the GM runs. */
  game: shortText,
  card: cardSchema,
  isOrganizer: v.optional(v.boolean()),
  presence: v.picklist(['here', 'away', 'left']),
  /** For a seat that has left: those who have yet to settle a request with it. The relay must keep the seat for them. */
  waitsFor: v.optional(list(idSchema, 100)),
  /** The latest version that this phone has of each seat, and of each that has left or been put away. */
  seen: versionsById,
  gone: versionsById,
  rolls: list(rollSchema, MOST_ROLLS),
  /** Requests to this seat are sealed with this key. */
  publicKey: v.optional(keySchema),
  requests: list(requestSchema, MOST_REQUESTS),
  /** A copy of the table state's `forgotten`, which tells a sender that its request is too old to be answered. */
  forgotten: v.object({ gifts: numbersById, others: numbersById }),
  shared: v.optional(seatSquadSchema),
  parcels: v.optional(list(parcelSchema, MOST_PARCELS)),
  /** Only in a link, which has no table's key: the private part, sealed for its one reader. */
  box: v.optional(v.string()),
  /** The seat is of someone on the invite page, who has no character yet. Its `presence` is `left`, so it has no card at the table. */
  isVisitor: v.optional(v.boolean()),
  wants: v.optional(wantSchema),
  /** The seat was read from format 1, and its phone cannot read this one's. */
  needsUpdate: v.optional(v.boolean()),
};

export const seatSchema = v.variant('role', [
  v.object({
    ...fields,
    role: v.literal('player'),
    brief: v.optional(briefSchema),
    /** Both are stated once the player has kept their sheet from the GM, so that another copy of the character can follow. */
    timesHidden: v.optional(count),
    showsSheet: v.optional(v.boolean()),
  }),
  v.object({
    ...fields,
    role: v.literal('gm'),
    board: boardSchema,
    round: v.optional(statedRoundSchema),
    /** The shifts after the board's, up to this one, have been undone. */
    dayUndoneFrom: v.optional(count),
    offers: v.optional(offersSchema),
    uploaded: v.optional(count),
  }),
]);
export type Seat = v.InferOutput<typeof seatSchema>;
export type GmSeat = Extract<Seat, { role: 'gm' }>;

type Delivery = 'format' | 'version' | 'visit' | 'at' | 'seen' | 'gone';
/** A seat without the fields that only serve its delivery. */
export type SeatContent = Omit<GmSeat, Delivery> | Omit<Exclude<Seat, GmSeat>, Delivery>;

/** The GM's seat. If a table has two, every phone picks the same one. */
export function gmAmong(seats: readonly Seat[]): GmSeat | undefined {
  return seats.filter((seat) => seat.role === 'gm').toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
}
