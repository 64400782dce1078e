import * as v from 'valibot';
import type { RequestTerms } from '../../rules/core/engine/game';
import type { TableRules } from '../../rules/core/table/rules';
import { isWaiting } from '../../table/requests/answers';
import type { Told } from '../../table/feed';
import type { Seat } from '../../table/protocol/seat';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow } from './changes';
import { GM, type Addressee, type Requests } from './requests';

// Requests between the GM and a player name their receivers, and go with no tap of their own.

/** For a phone that is away all evening. Older ones are called off. */
const MOST_FOR_A_PLAYER = 6;

const addresseesSchema = v.array(v.object({ id: v.string(), name: v.string() }));

function addresseesOf({ to }: RequestTerms, gm: Seat | undefined): Addressee[] {
  if (to === 'gm') return gm ? [{ id: gm.id, name: GM }] : [];
  return v.is(addresseesSchema, to) ? to : [];
}

export interface Calling {
  character: OpenCharacter;
  rules: TableRules;
  requests: Requests;
  /** The GM's seat, if there is one at the table. */
  gm: Seat | undefined;
}

function mark(character: OpenCharacter, askedUpTo: number): void {
  perform(character, (change) => change.book({ ...change.seating, askedUpTo }), true);
}

export function sendCalls({ character, rules, requests, gm }: Calling, tellings: readonly Told[]): void {
  const { sheet, revision } = character.store.getState().timeline.record;
  // A restored backup counts its revisions afresh.
  if ((seatingNow(character).askedUpTo ?? 0) > revision) mark(character, 0);
  const { askedUpTo = 0, deals, owner } = seatingNow(character);
  for (const deal of deals)
    if (deal.from === owner && deal.state === 'sent' && rules.isMoot?.(sheet, deal.ask))
      requests.withdraw(deal, true);

  const due = tellings.filter(
    ({ origin, last }) =>
      !origin.undone &&
      last.asks?.some(({ to }) => to) &&
      (last.revision > askedUpTo || deals.some(({ step, lapsed }) => lapsed && step === origin.id)),
  );
  for (const { origin, last } of due)
    for (const ask of last.asks ?? [])
      for (const to of addresseesOf(ask, gm)) {
        const sent = requests.send(origin, ask, to, true);
        if (sent.kind !== 'change' && sent !== NOTHING_TO_DO) return;
        const waiting = seatingNow(character).deals.filter((deal) => deal.to === to.id && isWaiting(deal));
        if (ask.to !== 'gm')
          for (const deal of waiting.slice(0, -MOST_FOR_A_PLAYER)) requests.callOff(deal, true);
      }
  const latest = Math.max(0, ...due.map(({ last }) => last.revision));
  if (latest > askedUpTo) mark(character, latest);
}
