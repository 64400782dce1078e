import type { Input, Reconciled, Seats } from '../input';
import type { TableState } from '../state';
import { hasCost, isGift, isSent, isSettled, unsettledIds, type Request, type Sent } from './request';

/** Gifts are kept for longer, since they are what a restored backup has to learn of. */
const KEPT = { gifts: 30, others: 12 };
/** A sender may never come back to hear an answer, so only this many wait for that. */
const MOST_UNHEARD = 30;
const MOST_SENDERS = 100;

type Forgotten = TableState['forgotten'];

const kindOf = (request: Request): keyof Forgotten => (isGift(request) ? 'gifts' : 'others');

/** Whether a request that a record lacks is one that it has dropped, and so must not be taken for new. */
export function isForgotten(forgotten: Forgotten, request: Request): boolean {
  return request.at <= (forgotten[kindOf(request)][request.from] ?? -1);
}

/** No answer can come: the receiver is not at the character's table, or no longer remembers requests as old as this one. */
export function isStranded(request: Sent, { seated, leftTables }: Seats): boolean {
  const isLeft = request.table !== null && leftTables.includes(request.table);
  const receiver = seated.find(({ id }) => id === request.to);
  if (!receiver || (isLeft && !isGift(request))) return true;
  return receiver.requests.every(({ id }) => id !== request.id) && isForgotten(receiver.forgotten, request);
}

/** The seat that this page has of the sender may be older than the request, so its silence does not show that they have the answer. */
function mayBeUnheard(request: Request, { others }: Seats): boolean {
  if (isSent(request) || !hasCost(request)) return false;
  return !others.some(
    ({ id, requests, forgotten }) =>
      id === request.from &&
      (requests.some((each) => each.id === request.id) || isForgotten(forgotten, request)),
  );
}

/** Drops the oldest requests that are settled on both sides, so that the record stays small. */
export function forgetSettled(state: TableState, { steps, seats }: Input): Reconciled {
  const unsettled = unsettledIds(seats.others);
  // An undone step's request is kept, since Redo must send it again and nothing else records the receiver.
  const canBeRedone = ({ step }: Request): boolean => steps.some(({ id, undone }) => undone && id === step);
  // An accepted request with a cost is kept, since its receiver can still undo it and the cost must be refunded.
  const canComeBack = (request: Request): boolean =>
    request.state === 'accepted' && hasCost(request) && steps.some(({ id }) => id === request.step);
  const settled = state.requests.filter((each) => isSettled(each) && !unsettled.has(each.id));
  const unheard = settled.filter((each) => mayBeUnheard(each, seats)).slice(-MOST_UNHEARD);
  const old = [
    ...settled.filter(isGift).slice(0, -KEPT.gifts),
    ...settled.filter((each) => !isGift(each)).slice(0, -KEPT.others),
  ].filter((each) => !canBeRedone(each) && !canComeBack(each) && !unheard.includes(each));
  if (old.length === 0) return { state, effects: [] };

  const forgotten = { ...state.forgotten };
  for (const request of old) {
    const { [request.from]: before = 0, ...others } = forgotten[kindOf(request)];
    const kept = Object.entries(others).slice(1 - MOST_SENDERS);
    forgotten[kindOf(request)] = Object.fromEntries([...kept, [request.from, Math.max(before, request.at)]]);
  }
  const requests = state.requests.filter((each) => !old.includes(each));
  const replaced = state.replaced?.filter((each) => !isForgotten(forgotten, each));
  return { state: { ...state, requests, replaced, forgotten }, effects: [] };
}
