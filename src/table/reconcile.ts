import type { Step } from '../storage/records';
import { followDay } from './day/follow';
import { adoptDay, stateDay } from './day/state-day';
import { deliverHandouts, stripHandouts } from './handouts/deliver';
import { followHiding } from './handouts/hiding';
import { changesSheet, type Effect, type Input, type OwnSheet, type Reconciled, type Seats } from './input';
import { grantClaims } from './ready/grant';
import { applyAnswers } from './requests/apply-answers';
import { forgetSettled } from './requests/forgetting';
import { payOwed } from './requests/owed';
import { sendWanted } from './requests/sending';
import { followRound } from './rounds/follow';
import { reseatOrder, welcomeNewcomers } from './rounds/latecomers';
import { stateRound } from './rounds/state-round';
import { syncSquad } from './squad/sync';
import type { TableState } from './state';

function disguise(state: TableState, { own }: Input): Reconciled {
  const command = own.rules.disguise?.(own.sheet);
  const outcome = command && own.preview(command);
  if (!command || outcome?.kind !== 'played') return { state, effects: [] };
  const notes = outcome.events.flatMap((event): Effect[] =>
    event.type === 'note' ? [{ kind: 'notice', text: event.text }] : [],
  );
  return { state, effects: [{ kind: 'merge', command, title: outcome.title }, ...notes] };
}

/** Steps come before answers, so that a request whose step was undone is known to be lapsed before its cost could be refunded. */
const PARTS = [
  followHiding,
  disguise,
  syncSquad,
  reseatOrder,
  welcomeNewcomers,
  stateRound,
  adoptDay,
  stateDay,
  sendWanted,
  payOwed,
  applyAnswers,
  deliverHandouts,
  stripHandouts,
  grantClaims,
  followDay,
  followRound,
  forgetSettled,
];

/**
 * Works out the next change that brings a character into agreement with its table. It stops at the first effect on the
 * sheet, since the rest depends on what that does. The caller repeats it until it returns the same state and no effects.
 */
export function reconcile(
  state: TableState,
  own: OwnSheet,
  steps: readonly Step[],
  seats: Seats,
): Reconciled {
  const result: Reconciled = { state, effects: [] };
  for (const part of PARTS) {
    const next = part(result.state, { own, steps, seats });
    result.state = next.state;
    result.effects.push(...next.effects);
    if (next.effects.some(changesSheet)) break;
  }
  return result;
}
