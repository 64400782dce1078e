import * as v from 'valibot';
import type { Receiver, RequestTerms } from '../../rules/core/engine/game';
import { count, list, shortText } from '../../rules/core/sheet/fields';
import { GIFT, thingSchema, type Thing } from '../../rules/core/table/rules';
import { idSchema, timeSchema, words } from '../../storage/records';

// docs/protocol.md has a diagram of a request's states.

const termsSchema: v.GenericSchema<RequestTerms> = v.looseObject({
  kind: shortText,
  to: v.optional(v.union([v.literal('gm'), list(v.object({ id: idSchema, name: words }), 100)])),
  cost: v.optional(count),
});

const fields = {
  id: idSchema,
  /** The id of the table that it was made at, or null if it was made at none. */
  table: v.nullable(shortText),
  from: idSchema,
  fromName: words,
  to: idSchema,
  toName: words,
  /** Orders one sender's requests. It is never compared with another sender's. */
  at: timeSchema,
  terms: termsSchema,
  /** How often the receiver has accepted it or undone that, which tells an undo from a restored backup. */
  answers: count,
  /** The sender's step that made it. */
  step: v.optional(idSchema),
  /** The sender's step has been undone, or amended into one that does not make this request. */
  lapsed: v.optional(v.boolean()),
  /** The sender ended it without an answer, so a receiver who had accepted keeps what they got. */
  abandoned: v.optional(v.boolean()),
  /** Only in a seat: there was no room for the terms, which then hold nothing but the kind. */
  abridged: v.optional(v.boolean()),
  /** Only in a record: Undo has gone past the step, and the table has yet to see it redone. */
  wasUndone: v.optional(v.boolean()),
  /** Only in a record: how many of a gift belong to the other side, and have yet to come off this sheet. */
  owed: v.optional(count),
};

export const requestSchema = v.variant('side', [
  v.object({
    ...fields,
    side: v.literal('sent'),
    state: v.picklist(['waiting', 'withdrawing', 'accepted', 'declined', 'returned']),
  }),
  v.object({ ...fields, side: v.literal('received'), state: v.picklist(['open', 'accepted', 'declined']) }),
]);

/** Something that one seat asks another to apply. Both seats list it, each with its own side's state. */
export type Request = v.InferOutput<typeof requestSchema>;
export type Sent = Extract<Request, { side: 'sent' }>;
export type Received = Extract<Request, { side: 'received' }>;

export const isSent = (request: Request): request is Sent => request.side === 'sent';
export const isGift = ({ terms }: Pick<Request, 'terms'>): boolean => terms.kind === GIFT;

export const giftIn = ({ terms }: Request): Thing | null =>
  terms.kind === GIFT && v.is(thingSchema, terms) ? terms : null;

/** The sender gave something up for it, which has to come back if it is not accepted. */
export const hasCost = (request: Pick<Request, 'terms'>): boolean =>
  isGift(request) || Boolean(request.terms.cost);

export const isUnanswered = ({ state }: Request): boolean => state === 'waiting' || state === 'withdrawing';

/** Accepting can be undone, but these two states are for good. */
export const isEnded = (request: Request | undefined): boolean =>
  request?.state === 'declined' || request?.state === 'returned';

/** Declined, with its gift or cost not yet back on the sender's sheet. Undoing a step has already given its cost back. */
export function isDueBack(request: Request): boolean {
  const isUnpaid = isGift(request) || (hasCost(request) && !request.lapsed);
  return isSent(request) && request.state === 'declined' && isUnpaid;
}

/** A gift whose acceptance was undone while its giver is not at the table. They count it as given, so declining it would leave it on no sheet. */
export function cannotGoBack(request: Request, seated: readonly { id: string }[]): boolean {
  return isGift(request) && request.answers > 0 && seated.every(({ id }) => id !== request.from);
}

export const isSettled = (request: Request): boolean =>
  !isUnanswered(request) && request.state !== 'open' && !isDueBack(request);

/** The ids of the requests that any of these seats lists as not yet settled. */
export function unsettledIds(seats: readonly { requests: readonly Request[] }[]): Set<string> {
  return new Set(
    seats.flatMap(({ requests }) => requests.flatMap((each) => (isSettled(each) ? [] : each.id))),
  );
}

export function otherSideOf(request: Request): Receiver {
  return isSent(request)
    ? { id: request.to, name: request.toName }
    : { id: request.from, name: request.fromName };
}

type Subject = Pick<Request, 'step' | 'to' | 'terms'>;

/** Two requests of one step, to one receiver and about one thing. The later takes the earlier's place. */
export const hasSameSubject = (a: Subject, b: Subject): boolean =>
  a.step === b.step && a.to === b.to && a.terms.kind === b.terms.kind && a.terms.id === b.terms.id;
