import * as v from 'valibot';
import type { Ask } from '../../rules/core/engine/game';
import { isWaiting } from '../../sync/deals';
import type { Told } from '../../sync/feed';
import type { Seat } from '../../sync/seat';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow } from './changes';
import { GM, type Addressee, type Requests } from './requests';

// Requests between the GM and a player name their receivers, and go with no tap of their own.

/** For a phone that is away all evening. Older ones are called off. */
const MOST_FOR_A_PLAYER = 6;

const addresseesSchema = v.array(v.object({ id: v.string(), name: v.string() }));

function addresseesOf({ to }: Ask, gm: Seat | undefined): Addressee[] {
  if (to === 'gm') return gm ? [{ id: gm.id, name: GM }] : [];
  return v.is(addresseesSchema, to) ? to : [];
}

export function sendCalls(
  character: OpenCharacter,
  requests: Requests,
  gm: Seat | undefined,
  tellings: readonly Told[],
): void {
  const { askedUpTo = 0 } = seatingNow(character);
  const fresh = tellings.filter(
    ({ origin, last }) => last.revision > askedUpTo && !origin.undone && last.asks?.some(({ to }) => to),
  );
  for (const { origin, last } of fresh)
    for (const ask of last.asks ?? [])
      for (const to of addresseesOf(ask, gm)) {
        const sent = requests.send(origin, ask, to, true);
        if (sent.kind !== 'change' && sent !== NOTHING_TO_DO) return;
        const waiting = seatingNow(character).deals.filter((deal) => deal.to === to.id && isWaiting(deal));
        if (ask.to !== 'gm')
          for (const deal of waiting.slice(0, -MOST_FOR_A_PLAYER)) requests.callOff(deal, true);
      }
  const revision = Math.max(0, ...fresh.map(({ last }) => last.revision));
  if (revision > 0)
    perform(character, (change) => change.book({ ...change.seating, askedUpTo: revision }), true);
}
