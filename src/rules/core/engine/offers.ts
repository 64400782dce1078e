import type { GameEvent } from './events';
import type { Choice, Offer } from './game';

/** The offer that carries this flag, if there is one. */
export function flaggedOffer(
  offers: readonly Offer[] | undefined,
  flag: 'main' | 'owed',
): Choice | undefined {
  return offers?.flatMap((offer) => ('choices' in offer ? [] : offer)).find((offer) => offer[flag]);
}

/** A result that is not finished until the player takes one of its offers: a verdict, or a choice drawn as a row. */
export function isUnfinished({
  events,
  offers,
}: {
  events: readonly GameEvent[];
  offers: readonly object[];
}): boolean {
  return (
    offers.some((offer) => 'detail' in offer) ||
    events.some((event) => event.type === 'roll' && event.pending)
  );
}
