import { isSettled } from '../requests/answers';
import type { Agreed, Seat } from './seat';

const SETTLED_IN_A_LINK = 4;

export interface Reader {
  /** Null is whoever is shown the code, who gets one request: the one named, or the latest that is for anybody. */
  id: string | null;
  request?: string;
  /** The reader's own latest seat, if one has been seen. */
  seat?: Seat;
}

/** A seat cut down to what concerns one reader, so that it fits a code. It has the shared part whoever keeps that. */
export function forLink(seat: Seat, reader: Reader, agreed: Agreed | undefined): Seat {
  const theirs = reader.seat?.deals.map(({ id }) => id) ?? [];
  const deals = reader.id
    ? seat.deals.filter(({ id, from, to }) => [from, to].includes(reader.id) || theirs.includes(id))
    : seat.deals.filter(({ id, to }) => to === null && id === (reader.request ?? id)).slice(-1);
  return {
    ...seat,
    presence: 'away',
    rolls: [],
    deals: deals.filter(
      (deal, index) => !isSettled(deal, seat.id) || index >= deals.length - SETTLED_IN_A_LINK,
    ),
    shared: seat.shared && { ...seat.shared, agreed },
  };
}
