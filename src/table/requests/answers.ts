import { GIFT } from '../../rules/core/table/rules';
import type { Deal, Seat } from '../protocol/seat';
import type { TableState } from '../state';

// Both seats of a request list it. This works out what one has to do to agree with the other, and with its own former self.

/** `sheet` is what has to happen to a gift: it is `put` on the sheet, or taken off as the sheet `part`s with it. */
export interface Dealing {
  deal: Deal;
  sheet?: 'put' | 'part';
  /** The player is told of it. */
  news?: 'accepted' | 'too late' | 'declined' | 'withdrawn' | 'lapsed';
}

export const isGift = ({ ask }: Deal): boolean => ask.kind === GIFT;
export const isWaiting = ({ state }: Deal): boolean => state === 'sent' || state === 'withdrawn';
const isOver = (deal?: Deal): boolean => deal?.state === 'declined' || deal?.state === 'back';

type Placed = Pick<Deal, 'step' | 'to' | 'ask'>;

/** Two requests of one step, to one seat and about one thing, of which the later stands. */
export const takesPlaceOf = (a: Placed, b: Placed): boolean =>
  a.step === b.step && a.to === b.to && a.ask.kind === b.ask.kind && a.ask.id === b.ask.id;

/** A gift that was declined, and is not yet on its giver's sheet again. */
export const isReturning = (deal: Deal, me: string): boolean =>
  deal.from === me && deal.state === 'declined' && isGift(deal);

export const isSettled = (deal: Deal, me: string): boolean =>
  !isWaiting(deal) && deal.state !== 'open' && !isReturning(deal, me);

/** One request as the record, the other seat and the character's own former seat have it. At least one does. */
interface Versions {
  mine?: Deal;
  theirs?: Deal;
  former?: Deal;
  any: Deal;
}

function asSender({ mine, theirs, former, any }: Versions): Dealing | null {
  const over = isOver(theirs) || isOver(former);
  const gift = isGift(any);
  if (!mine) {
    const { short: _short, ...deal } = any;
    if (over) return { deal: { ...deal, state: gift ? 'back' : 'declined' } };
    return { deal: { ...deal, state: 'sent' }, sheet: gift ? 'part' : undefined };
  }
  if (isOver(mine)) {
    const wasTakenBack = mine.state === 'declined' && former?.state === 'back' && former.turns > mine.turns;
    return wasTakenBack ? { deal: mine, sheet: 'put' } : null;
  }
  const answered = { ...mine, ...(theirs && { to: theirs.to, toName: theirs.toName, turns: theirs.turns }) };
  if (over) {
    const news = mine.state === 'withdrawn' ? undefined : 'declined';
    return { deal: { ...answered, state: 'declined', turns: 0 }, sheet: gift ? 'put' : undefined, news };
  }
  // One with fewer turns is stale, or is a restored backup that has yet to catch up.
  if (theirs?.state === 'accepted' && theirs.turns + Number(isWaiting(mine)) > mine.turns) {
    const news = mine.state === 'withdrawn' ? 'too late' : 'accepted';
    return { deal: { ...answered, state: 'taken' }, news: isWaiting(mine) ? news : undefined };
  }
  const isUndone = theirs?.state === 'open' && mine.state === 'taken' && theirs.turns > mine.turns;
  return isUndone ? { deal: { ...answered, state: 'sent' } } : null;
}

function asReceiver({ mine, theirs, former, any }: Versions, me: string): Dealing | null {
  const deal = mine ?? { ...any, to: me, state: 'open', turns: 0 };
  const over = isOver(theirs) || isOver(former) || (theirs?.to ?? me) !== me;
  const gift = isGift(deal);
  if (deal.state === 'accepted') {
    if (over) return gift ? { deal: { ...deal, state: 'declined' }, sheet: 'part' } : null;
    if (theirs?.lapsed && !deal.lapsed) return { deal: { ...deal, lapsed: true }, news: 'lapsed' };
    return theirs && theirs.turns > deal.turns ? { deal: { ...deal, turns: theirs.turns + 1 } } : null;
  }
  if (deal.state !== 'open') return null;
  if (over) return { deal: { ...deal, state: 'declined' }, news: mine && 'withdrawn' };
  const accepted = [theirs, former].find(
    (each) => (each?.state === 'taken' || each?.state === 'accepted') && each.turns > deal.turns,
  );
  if (accepted)
    return { deal: { ...deal, state: 'accepted', turns: accepted.turns }, sheet: gift ? 'put' : undefined };
  if (theirs?.state === 'withdrawn')
    return { deal: { ...deal, state: 'declined' }, news: mine && 'withdrawn' };
  return mine ? null : { deal };
}

export interface Witnesses {
  others: readonly Seat[];
  /** The character's own seats, from before a backup was restored or from another device. */
  former: readonly Seat[];
}

/** What the record has to do next, with whatever puts a thing on the sheet ahead of what takes one off. */
export function dealingsFor(
  { owner: me, deals, replaced = [], horizons }: TableState,
  { others, former }: Witnesses,
): Dealing[] {
  const all = new Map<string, Versions>(deals.map((mine) => [mine.id, { mine, any: mine }]));
  function note(deal: Deal, whose: 'theirs' | 'former'): void {
    const versions = all.get(deal.id) ?? { any: deal };
    const isForgotten = !versions.mine && deal.at <= (horizons[deal.from] ?? -1);
    const known = versions[whose];
    const isNewer = !known || (isOver(deal) === isOver(known) ? deal.turns >= known.turns : isOver(deal));
    if (!isForgotten && isNewer) all.set(deal.id, { ...versions, [whose]: deal });
  }
  for (const seat of others)
    for (const deal of seat.deals) {
      const known = all.get(deal.id)?.mine;
      const isToMe = deal.from === seat.id && (deal.to === me || known !== undefined);
      const isFromMe = deal.from === me && deal.to === seat.id && (known?.to ?? seat.id) === seat.id;
      if (isToMe || isFromMe) note(deal, 'theirs');
    }
  for (const deal of [...former.flatMap((seat) => seat.deals), ...replaced]) note(deal, 'former');

  return [...all.values()]
    .flatMap((versions) => (versions.any.from === me ? asSender(versions) : asReceiver(versions, me)) ?? [])
    .toSorted((a, b) => Number(a.sheet === 'part') - Number(b.sheet === 'part'));
}

/** A gift's sender keeps it for longer, since the receiver may yet undo accepting it. */
const KEPT = { gifts: 30, others: 12 };

/** The record with this request as it now stands, less the oldest that are settled on both sides. */
export function withDeal(seating: TableState, deal: Deal, others: readonly Seat[]): TableState {
  const { owner } = seating;
  const deals = seating.deals.some(({ id }) => id === deal.id)
    ? seating.deals.map((each) => (each.id === deal.id ? deal : each))
    : [...seating.deals, deal];
  const unsettled = new Set(
    others.flatMap((seat) => seat.deals.flatMap((each) => (isSettled(each, seat.id) ? [] : each.id))),
  );
  const settled = deals.filter((each) => each !== deal && isSettled(each, owner) && !unsettled.has(each.id));
  const old = [
    ...settled.filter(isGift).slice(0, -KEPT.gifts),
    ...settled.filter((each) => !isGift(each)).slice(0, -KEPT.others),
  ];
  const horizons = { ...seating.horizons };
  for (const { from, at } of old) horizons[from] = Math.max(at, horizons[from] ?? 0);
  return {
    ...seating,
    deals: deals.filter((each) => !old.includes(each)),
    replaced: seating.replaced?.filter(({ from, at }) => at > (horizons[from] ?? -1)),
    horizons: Object.fromEntries(Object.entries(horizons).slice(-100)),
  };
}
