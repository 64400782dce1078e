import * as v from 'valibot';
import { count } from '../rules/core/sheet/fields';
import type { CharacterRecord } from '../storage/records';
import { inviteSchema } from './protocol/invite';
import { agreedSchema, dealSchema, numbersById, outboxSchema } from './protocol/seat';

const sharedSchema = v.object({
  agreed: agreedSchema,
  /** This character's own patches. Some that the keeper has applied stay, in case the keeper is lost. */
  outbox: outboxSchema,
  /** The part as it was last put on the sheet. */
  shown: v.unknown(),
  /** The latest of the teammates' changes, which an undo lays over the older sheet again, and how many there have been. */
  patches: v.array(v.unknown()),
  merged: count,
  /** The revision at which one of its changes was last dropped. What steps before that ask of everyone is not sent. */
  beatenAt: v.optional(count),
});
export type Shared = v.InferOutput<typeof sharedSchema>;

/** `since` is the revision at which the character joined. Earlier rolls are its own business. */
const placeSchema = v.object({ invite: inviteSchema, isHost: v.boolean(), since: count });

/** `fight` names the GM's seat and its fight, or is null between fights. */
const roundSchema = v.object({ fight: v.nullable(v.string()), round: count });
export type Round = v.InferOutput<typeof roundSchema>;

const seatingSchema = v.object({
  owner: v.string(),
  activeFor: v.optional(v.string()),
  at: v.optional(placeSchema),
  /** The table that it last left, in case that was a slip. */
  left: v.optional(placeSchema),
  /** It has teammates whose seats came by code or link. */
  isLinked: v.optional(v.boolean()),
  deals: v.array(dealSchema),
  /** The requests of the record that a restored backup took the place of. */
  replaced: v.optional(v.array(dealSchema)),
  /** For each sender, the time of the latest request that was settled and then forgotten. */
  horizons: numbersById,
  shared: v.optional(sharedSchema),
  /** The revision up to which the steps' requests to and from the GM have been sent. */
  askedUpTo: v.optional(count),
  /** How far the sheet has followed the table's round. `trail` has the latest rounds before, each with the step, if any, that left it. */
  followed: v.optional(
    v.object({
      now: roundSchema,
      trail: v.array(v.object({ from: roundSchema, step: v.optional(v.string()) })),
    }),
  ),
});

/** A character's part in a table, which is kept in its record. */
export type TableState = v.InferOutput<typeof seatingSchema>;

const checked = new WeakSet<object>();

function isSeating(table: object): table is TableState {
  if (!checked.has(table) && v.is(seatingSchema, table)) checked.add(table);
  return checked.has(table);
}

/** A copy of a character starts with none. */
export function tableStateOf({ id, table }: CharacterRecord): TableState {
  const isOwn = typeof table === 'object' && table !== null && isSeating(table) && table.owner === id;
  return isOwn ? table : { owner: id, deals: [], horizons: {} };
}
