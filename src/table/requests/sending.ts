import { dequal } from 'dequal/lite';
import type { Effect, Input, OwnSheet, Reconciled } from '../input';
import { currentTableId, withRequest, type TableState } from '../state';
import { isStranded } from './forgetting';
import { hasCost, hasSameSubject, isEnded, isGift, isSent, isUnanswered, type Sent } from './request';
import { wantedRequests, type Wanted } from './wanted';
import { GM_NAME, subjectText } from './wording';

/** A new request. Its `at` is later than that of any other of the character's, whatever this device's clock says. */
export function newRequest(
  state: TableState,
  own: OwnSheet,
  { step, to, terms }: Pick<Wanted, 'step' | 'to' | 'terms'>,
): Sent {
  const { owner, requests, forgotten } = state;
  const earlier = [
    forgotten.gifts[owner],
    forgotten.others[owner],
    ...requests.filter(isSent).map(({ at }) => at),
  ];
  return {
    side: 'sent',
    state: 'waiting',
    id: `${own.stamp.id}-${requests.length}`,
    table: currentTableId(state),
    from: owner,
    fromName: own.rules.board ? GM_NAME : own.summary.name,
    to: to.id,
    toName: to.name,
    at: Math.max(own.stamp.at, ...earlier.map((at = 0) => at + 1)),
    terms,
    answers: 0,
    step,
  };
}

export function latestSent(
  state: TableState,
  { step, to, terms }: Pick<Wanted, 'step' | 'to' | 'terms'>,
): Sent | undefined {
  return state.requests.filter(isSent).findLast((each) => hasSameSubject(each, { step, to: to.id, terms }));
}

/** Makes a wanted request if it has not been made, or if it ended while its step was undone. */
function withWanted(state: TableState, wanted: Wanted, own: OwnSheet): TableState {
  const latest = latestSent(state, wanted);
  const added = (to: TableState): TableState => withRequest(to, newRequest(to, own, wanted));
  if (!latest)
    return wanted.isAutomatic && !state.requestedSteps.includes(wanted.lastStep) ? added(state) : state;
  // The GM's screen counts one result for each step, but a teammate's sheet would apply both.
  if (!dequal(latest.terms, wanted.terms))
    return wanted.isAutomatic && (wanted.terms.to || isEnded(latest)) ? added(state) : state;
  if (isGift(latest)) {
    const isRedone = latest.wasUndone && latest.state === 'declined';
    return isRedone ? added(withRequest(state, { ...latest, state: 'returned' })) : state;
  }
  const standing = { ...latest, wasUndone: undefined };
  // The GM may have taken a lapsed result off again.
  if (latest.lapsed && (isEnded(latest) || (latest.state === 'accepted' && latest.terms.to === 'gm')))
    return added(withRequest(state, standing));
  if (latest.lapsed && latest.state !== 'withdrawing')
    return withRequest(state, { ...standing, lapsed: false });
  return latest.wasUndone ? withRequest(state, standing) : state;
}

/** What becomes of a request that no step makes any longer. */
function lapse(request: Sent): { request: Sent; notice?: string } | null {
  if (request.state === 'waiting') return { request: { ...request, state: 'withdrawing', lapsed: true } };
  if (request.lapsed || (isEnded(request) && !hasCost(request))) return null;
  const isNews = request.state === 'accepted' && request.terms.to !== 'gm';
  const notice = `${request.toName} has accepted that already, and is told that you have undone it.`;
  return { request: { ...request, lapsed: true }, notice: isNews ? notice : undefined };
}

/** Ends a request that has lost its point, its table or its receiver. What has a cost waits for the player's word instead. */
function endEarly(request: Sent, state: TableState, { own, seats }: Input): ReturnType<typeof lapse> {
  const isElsewhere = request.table !== null && request.table !== currentTableId(state);
  if (request.state === 'waiting' && (isElsewhere || own.rules.isMoot?.(own.sheet, request.terms)))
    return { request: { ...request, state: 'withdrawing' } };
  const receiver = seats.others.find(({ id }) => id === request.to);
  const isAnswered = receiver?.requests.some(
    ({ id, state: theirs }) => id === request.id && theirs !== 'open',
  );
  if (!isUnanswered(request) || hasCost(request) || !receiver || isAnswered || !isStranded(request, seats))
    return null;
  const notice = `${request.toName} can no longer answer ${subjectText(request, own.rules)}.`;
  return {
    request: { ...request, state: 'declined', abandoned: true },
    notice: request.state === 'waiting' ? notice : undefined,
  };
}

/** Brings the stored requests into line with the steps: makes those that are missing, and withdraws those that are no longer wanted. */
export function sendWanted(before: TableState, input: Input): Reconciled {
  const { own, steps } = input;
  const wanted = wantedRequests(before, input);
  let state = wanted.reduce((now, each) => withWanted(now, each, own), before);

  const effects: Effect[] = [];
  const standing = wanted.flatMap((each) => {
    const latest = latestSent(state, each);
    return latest && dequal(latest.terms, each.terms) ? latest.id : [];
  });
  const tables = [null, currentTableId(state)];
  for (const request of state.requests.filter(isSent)) {
    const isStepKnown = tables.includes(request.table) && steps.some(({ id }) => id === request.step);
    const isUnwanted =
      !isGift(request) && (isStepKnown || request.wasUndone) && !standing.includes(request.id);
    const ended = (isUnwanted && lapse(request)) || endEarly(request, state, input);
    if (ended) state = withRequest(state, ended.request);
    if (ended?.notice) effects.push({ kind: 'notice', text: ended.notice });
  }

  const made = wanted.flatMap(({ isAutomatic, lastStep }) => (isAutomatic ? lastStep : []));
  if (made.every((id) => state.requestedSteps.includes(id))) return { state, effects };
  const requestedSteps = steps.flatMap(({ id }) =>
    made.includes(id) || state.requestedSteps.includes(id) ? id : [],
  );
  return { state: { ...state, requestedSteps }, effects };
}
