import { dequal } from 'dequal/lite';
import type { Member } from '../../rules/core/gm/gm-rules';
import { canPlay, type Input, type Reconciled, type Seats } from '../input';
import { isSent, otherSideOf } from '../requests/request';
import type { TableState } from '../state';

// What the GM's screen does, with no tap, about players who sit down or leave once play has begun.

const MOST_WELCOMED = 100;

function playersAt({ seated }: Seats): (Member & { id: string })[] {
  return seated
    .filter(({ role, card }) => role === 'player' && !card.memorial)
    .map(({ id, card }) => ({
      id,
      name: card.name,
      status: card.status,
      conditions: card.conditions.map((each) => each.id),
    }));
}

/** Keeps the order to those who are at the table. That is no undo step, so it is done again if an undo loses it. */
export function reseatOrder(state: TableState, { own, seats }: Input): Reconciled {
  const seated = playersAt(seats);
  // A screen that was restored from a backup knows no seats until it has heard the relay.
  const isKnown = (seat: string): boolean => seats.isLive || seats.others.some(({ id }) => id === seat);
  const gone = (own.rules.board?.(own.sheet).fight?.order ?? []).flatMap(({ seat }) =>
    seat && isKnown(seat) && seated.every(({ id }) => id !== seat) ? seat : [],
  );
  const change = own.rules.reseating?.(own.sheet, seated, gone);
  if (!change || !canPlay(own, change.command)) return { state, effects: [] };
  const { command, text } = change;
  return {
    state,
    effects: [
      { kind: 'merge', command, title: 'The order changes' },
      { kind: 'notice', text },
    ],
  };
}

/** Sends each newcomer, once, what the others were sent before they came. That is a step, so that Undo takes it back. */
export function welcomeNewcomers(state: TableState, { own, seats }: Input): Reconciled {
  const unchanged = { state, effects: [] };
  if (!own.rules.welcome) return unchanged;
  const players = playersAt(seats);
  const ids = players.map(({ id }) => id).toSorted();
  const { welcomed = ids } = state;
  const newcomers = players.filter(({ id }) => !welcomed.includes(id));
  const all = [...welcomed, ...newcomers.map(({ id }) => id)].slice(-MOST_WELCOMED);
  const after = dequal(all, state.welcomed) ? state : { ...state, welcomed: all };
  // The GM has seen to anyone whom they have already sent something.
  const unasked = newcomers.filter(
    ({ id }) => !state.requests.some((each) => isSent(each) && otherSideOf(each).id === id),
  );
  const command = unasked.length > 0 && own.rules.welcome(own.sheet, unasked);
  if (!command) return { state: after, effects: [] };
  // A step would end the offers of the GM's last move.
  if (own.hasOpenOffers || own.isShowingResult || !canPlay(own, command)) return unchanged;
  return { state: after, effects: [{ kind: 'play', command }] };
}
