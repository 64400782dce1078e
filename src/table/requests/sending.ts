import { dequal } from 'dequal/lite';
import { readTerms } from '../../rules/core/table/rules';
import { isHandout } from '../handouts/terms';
import type { Effect, Input, OwnSheet, Reconciled } from '../input';
import { currentTableId, withRequest, type TableState } from '../state';
import { isStranded } from './forgetting';
import { hasCost, hasSameSubject, isEnded, isGift, isSent, isUnanswered, type Sent } from './request';
import { stepsForTable, wantedRequests, type Wanted } from './wanted';
import { GM_NAME, subjectText } from './wording';

/** A new request. Its `at` is later than that of any other of the character's, whatever this device's clock says. */
export function newRequest(
  state: TableState,
  own: OwnSheet,
  { step, to, terms }: Pick<Wanted, 'to' | 'terms'> & { step?: string },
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

/** Redo has taken the gift or cost of an ended request again. If its receiver is not here to be asked, that is due back. */
function askAgain(state: TableState, ended: Sent, wanted: Wanted, { own, seats }: Input): Reconciled {
  if (seats.seated.some(({ id }) => id === ended.to)) {
    // Whatever was due back now pays for the new request, so a refund of the old one cannot be redone.
    const after = withRequest(state, hasCost(ended) ? { ...ended, state: 'returned' } : ended);
    return { state: withRequest(after, newRequest(after, own, wanted)), effects: [] };
  }
  const text = `${ended.toName} is not at this table, so ${subjectText(ended, own.rules)} is not sent again.`;
  return {
    state: withRequest(state, { ...ended, state: 'declined', lapsed: false }),
    effects: [{ kind: 'notice', text }],
  };
}

/** Makes a wanted request if it has not been made, or if it ended while its step was undone. */
function withWanted(state: TableState, wanted: Wanted, input: Input): Reconciled {
  const latest = latestSent(state, wanted);
  const stored = (request: Sent | false): Reconciled => ({
    state: request ? withRequest(state, request) : state,
    effects: [],
  });
  const addedIf = (isDue: boolean): Reconciled =>
    stored(wanted.isAutomatic && isDue && newRequest(state, input.own, wanted));
  if (!latest) return addedIf(!state.requestedSteps.includes(wanted.lastStep));
  const isRetractable = Boolean(readTerms(input.own.rules, wanted.terms)?.rule.retraction);
  // The GM's screen and a group's leader count one result for each step, but any other sheet would apply both.
  if (!dequal(latest.terms, wanted.terms))
    return addedIf(Boolean(wanted.terms.to) || isRetractable || isEnded(latest));
  const standing = { ...latest, wasUndone: undefined };
  if (isGift(latest))
    return latest.wasUndone && latest.state === 'declined'
      ? askAgain(state, standing, wanted, input)
      : stored(false);
  if (latest.lapsed && isEnded(latest)) return askAgain(state, standing, wanted, input);
  // The GM, or a group's leader, may have taken a lapsed result off again.
  const mayBeOff = isRetractable || (latest.terms.to === 'gm' && input.seats.gm?.id === latest.to);
  if (latest.lapsed && latest.state === 'accepted' && mayBeOff)
    return askAgain(state, standing, wanted, input);
  if (latest.lapsed && latest.state !== 'withdrawing') return stored({ ...standing, lapsed: false });
  return stored(Boolean(latest.wasUndone) && standing);
}

/** What becomes of a request that no step makes any longer. `isElsewhere` is for one that was made at a table since left. */
function lapse(request: Sent, isElsewhere: boolean): { request: Sent; notice?: string } | null {
  if (request.state === 'waiting') return { request: { ...request, state: 'withdrawing', lapsed: true } };
  if (request.lapsed || (isEnded(request) && !hasCost(request))) return null;
  const isNews = request.state === 'accepted' && request.terms.to !== 'gm';
  const notice = isElsewhere
    ? `${request.toName} accepted that at a table that you have left, and is not told that you have undone it.`
    : `${request.toName} has accepted that already, and is told that you have undone it.`;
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
    notice: request.state === 'waiting' && !isHandout(request) ? notice : undefined,
  };
}

/** Brings the stored requests into line with the steps: makes those that are missing, and withdraws those that are no longer wanted. */
export function sendWanted(before: TableState, input: Input): Reconciled {
  const { steps } = input;
  const wanted = wantedRequests(before, input);
  let state = before;
  const effects: Effect[] = [];
  for (const each of wanted) {
    const next = withWanted(state, each, input);
    state = next.state;
    effects.push(...next.effects);
  }

  const standing = wanted.flatMap((each) => {
    const latest = latestSent(state, each);
    return latest && dequal(latest.terms, each.terms) ? latest.id : [];
  });
  const tables = [null, currentTableId(state)];
  for (const request of state.requests.filter(isSent)) {
    const isHere = tables.includes(request.table);
    const isStepKnown = isHere && steps.some(({ id }) => id === request.step);
    const isUnwanted =
      !isGift(request) && (isStepKnown || request.wasUndone) && !standing.includes(request.id);
    const ended = (isUnwanted && lapse(request, !isHere)) || endEarly(request, state, input);
    if (ended) state = withRequest(state, ended.request);
    if (ended?.notice) effects.push({ kind: 'notice', text: ended.notice });
  }

  const made = [
    ...wanted.flatMap(({ isAutomatic, lastStep }) => (isAutomatic ? lastStep : [])),
    ...stepsForTable(input),
  ];
  if (made.every((id) => state.requestedSteps.includes(id))) return { state, effects };
  const requestedSteps = steps.flatMap(({ id }) =>
    made.includes(id) || state.requestedSteps.includes(id) ? id : [],
  );
  return { state: { ...state, requestedSteps }, effects };
}
