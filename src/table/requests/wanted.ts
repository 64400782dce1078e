import { dequal } from 'dequal/lite';
import type { Receiver, RequestTerms } from '../../rules/core/engine/game';
import { readTerms } from '../../rules/core/table/rules';
import { withAmendments } from '../amendments';
import type { Input } from '../input';
import { activeShare, isInStep, membersOf } from '../squad/members';
import { currentTableId, type TableState } from '../state';
import { isSent, otherSideOf } from './request';
import { GM_NAME } from './wording';

/** A request that the character's steps, as they now stand, make of someone. */
export interface Wanted {
  /** The step that it began with, and that step's last amendment. */
  step: string;
  lastStep: string;
  to: Receiver;
  terms: RequestTerms;
  /** The request goes with no tap. Otherwise it is wanted because the player has sent it. */
  isAutomatic: boolean;
}

/** The receivers that a request has without the player choosing any. */
function automaticReceivers(
  terms: RequestTerms,
  revision: number,
  state: TableState,
  input: Input,
): Receiver[] {
  const { own, seats } = input;
  if (terms.to === 'gm') return seats.gm ? [{ id: seats.gm.id, name: GM_NAME }] : [];
  if (terms.to) return terms.to;
  const read = readTerms(own.rules, terms);
  if (read?.rule.reach === 'table')
    return seats.seated
      .filter(({ role, card }) => role === 'player' && !card.memorial)
      .map(({ id, card }) => ({ id, name: card.name }));
  const named = read?.rule.addressee?.(read.terms);
  const shared = activeShare(state, own);
  // A request to the whole squad waits until the keeper confirms that no squadmate made the same change first.
  const isForSquad =
    read?.rule.reach === 'all' &&
    shared &&
    isInStep(shared, state.owner) &&
    revision > (shared.beatenAt ?? 0);
  const receivers = isForSquad
    ? membersOf(shared, seats.seated).filter(({ card }) => !card.memorial)
    : seats.seated.filter(({ id, card }) => id === named || card.name === named).slice(0, 1);
  return receivers.map(({ id, card }) => ({ id, name: card.name }));
}

/** The steps with a request for whoever was at the table at the time. Even if nobody was, a latecomer must not get it. */
export function stepsForTable({ steps, own }: Input): string[] {
  return steps.flatMap(({ id, undone, requests = [] }) =>
    !undone && requests.some((terms) => readTerms(own.rules, terms)?.rule.reach === 'table') ? id : [],
  );
}

/** Every request that the standing steps make. `sendWanted` compares this one list with the stored requests. */
export function wantedRequests(state: TableState, input: Input): Wanted[] {
  const tables = [null, currentTableId(state)];
  // A request of another table is wanted here only by Redo, which has taken its gift or cost again.
  const sent = state.requests
    .filter(isSent)
    .filter(({ table, wasUndone, lapsed }) => tables.includes(table) || wasUndone || lapsed);
  return withAmendments(input.steps).flatMap(({ origin, last }) =>
    (origin.undone ? [] : (last.requests ?? [])).flatMap((terms) => {
      const automatic =
        last.revision > state.since ? automaticReceivers(terms, origin.revision, state, input) : [];
      const chosen = sent
        .filter((each) => each.step === origin.id && dequal(each.terms, terms))
        .map(otherSideOf);
      return [...new Map([...chosen, ...automatic].map((to) => [to.id, to])).values()].map((to) => ({
        step: origin.id,
        lastStep: last.id,
        to,
        terms,
        isAutomatic: automatic.includes(to),
      }));
    }),
  );
}
