import type { Choice, Offer } from './game';

/** The offer that carries this flag, if there is one. */
export function flaggedOffer<C>(
  offers: readonly Offer<C>[] | undefined,
  flag: 'main' | 'owed',
): Choice<C> | undefined {
  return offers?.flatMap((offer) => ('choices' in offer ? [] : offer)).find((offer) => offer[flag]);
}
