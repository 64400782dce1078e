import { dequal } from 'dequal/lite';
import type { Command, Receiver, RequestTerms, RequestTransition } from '../../rules/core/engine/game';
import { stalenessOf } from '../../rules/core/table/gm-requests';
import { readTerms, type TableRules } from '../../rules/core/table/rules';
import { QUESTION } from '../../rules/core/table/to-gm';
import { isHandout } from '../handouts/terms';
import type { Seats } from '../input';
import { cameByLink } from '../protocol/by-link';
import type { TableState } from '../state';
import { acceptCommand, accepting, takeBackCommand } from './commands';
import { isStranded } from './forgetting';
import {
  hasCost,
  hasSameSubject,
  isDueBack,
  isEnded,
  isGift,
  isSent,
  isUnanswered,
  otherSideOf,
  type Request,
  type Sent,
} from './request';
import { receiverText, senderText, subjectText } from './wording';

// Requests as the panels see them, so that no component compares a request's states.

/** A request that waits for this player's answer. */
export interface Incoming {
  id: string;
  title: string;
  terms: RequestTerms;
  /** The sender's step, which is also the id of its roll in the feed. */
  step: string;
  isGift: boolean;
  /** Why it has stopped making sense, if it has. */
  staleness: string | null;
  accept: Command;
  /** For a request that is answered in a tray: the command that the tray starts from, and what ties its roll to the request. */
  tray?: { command: Command; transition: RequestTransition };
}

export interface Outgoing {
  id: string;
  to: Receiver;
  terms: RequestTerms;
  step: string | undefined;
  title: string;
  subject: string;
  isGift: boolean;
  /** A word or two for a chip: "sent", "declined". */
  status: string;
  outcome: 'accepted' | 'declined' | null;
  isWaiting: boolean;
  /** The player has to know this about it. */
  remark: string | null;
  canWithdraw: boolean;
  /** No answer can come, so the player may end it without one. */
  canAbandon: boolean;
  /** The command that puts its gift or cost back on the sheet, if that has yet to happen. */
  takeBack: Command | null;
  /** The request's cost has been refunded, so the step cannot be sent to anyone else. */
  isRefunded: boolean;
}

/** Something that a teammate has yet to hear, and that no relay will tell them. */
export interface Undelivered {
  id: string;
  to: Receiver;
  text: string;
}

export interface RequestsView {
  inbox: Incoming[];
  /** What players have asked to be told in private. A command with a question's `transition` answers it. */
  questions: (Incoming & { from: Receiver; transition: RequestTransition })[];
  /** The ids of the requests to this player that were declined or withdrawn. */
  declined: string[];
  /** Oldest first, settled or not. */
  outbox: Outgoing[];
  undelivered: Undelivered[];
  /** Accepted requests whose senders have since undone or amended the roll. */
  takenBack: {
    id: string;
    fromName: string;
    step: string;
    terms: RequestTerms;
    /** What takes its result off a player's sheet, if the sheet holds that and can. */
    retraction?: Command;
  }[];
}

export interface Sources {
  state: TableState;
  rules: TableRules;
  sheet: unknown;
  seats: Seats;
  /** The ids of the requests that the seat has no room for. */
  heldBack: readonly string[];
}

function incoming(request: Request, { rules, sheet, seats }: Sources): Incoming {
  const { id, terms, step = id } = request;
  const read = readTerms(rules, terms);
  const command = read?.rule.opens?.(read.terms, sheet);
  return {
    id,
    terms,
    step,
    title: receiverText(request, rules),
    isGift: isGift(request),
    staleness: stalenessOf(terms, seats.gm?.board),
    accept: acceptCommand(request, rules),
    tray: command && { command, transition: accepting(request) },
  };
}

const STATUS = {
  waiting: 'sent',
  withdrawing: 'taking back',
  accepted: 'accepted',
  declined: 'declined',
  returned: 'declined',
};

function remarkOn(request: Sent, canAbandon: boolean, isHeldBack: boolean): string | null {
  const { toName } = request;
  if (canAbandon && isGift(request))
    return `${toName} is not here to answer. Do not wait puts a copy on your sheet: if they had accepted it, there will be two.`;
  if (canAbandon) return `${toName} is not here to answer.`;
  if (isHeldBack) return 'It goes once your earlier requests have been answered.';
  return request.state === 'withdrawing' ? 'It ends once their phone answers.' : null;
}

function outgoing(request: Sent, { rules, seats, heldBack }: Sources): Outgoing {
  const { id, terms, step, state } = request;
  const canAbandon = isUnanswered(request) && isStranded(request, seats);
  const isHeldBack = heldBack.includes(id);
  const accepted = state === 'accepted' ? state : null;
  return {
    id,
    terms,
    step,
    to: otherSideOf(request),
    title: senderText(terms, rules),
    subject: subjectText(request, rules),
    isGift: isGift(request),
    status: isHeldBack ? 'waiting to go' : STATUS[state],
    outcome: isEnded(request) ? 'declined' : accepted,
    isWaiting: isUnanswered(request),
    remark: remarkOn(request, canAbandon, isHeldBack),
    canWithdraw: state === 'waiting',
    canAbandon,
    takeBack: isDueBack(request) ? takeBackCommand(request, rules) : null,
    isRefunded: hasCost(request) && isEnded(request) && !request.lapsed,
  };
}

/** What has a cost is worth a prompt, since until the other phone hears, a thing is on neither sheet or on both. So is a handout. */
function undelivered(request: Request, { state, rules, seats }: Sources): Undelivered | [] {
  const to = otherSideOf(request);
  const hasRelay =
    Boolean(state.at?.invite.relay) && seats.seated.some((seat) => seat.id === to.id && !cameByLink(seat));
  if (hasRelay || !(hasCost(request) || isHandout(request))) return [];
  const id = `${request.id} ${request.state} ${request.answers}`;
  const subject = subjectText(request, rules);
  if (isSent(request)) {
    if (request.state === 'withdrawing' && hasCost(request))
      return { id, to, text: `${subject} comes back once ${to.name}’s phone answers.` };
    const text = `${to.name} has yet to ${isHandout(request) ? 'get' : 'answer about'} ${subject}.`;
    return request.state === 'waiting' ? { id, to, text } : [];
  }
  const theirs = seats.others.flatMap(({ requests }) => requests).find((each) => each.id === request.id);
  const isBehind = theirs && (isUnanswered(theirs) || (theirs.state === 'accepted' && isEnded(request)));
  return isBehind && request.state !== 'open'
    ? { id, to, text: `${to.name} has yet to hear ${isHandout(request) ? 'that it came' : 'your answer'}.` }
    : [];
}

export function requestsViewOf(sources: Sources): RequestsView {
  // Nobody answers or withdraws a handout by hand.
  const requests = sources.state.requests.filter((request) => !isHandout(request));
  const open = requests.filter(({ state }) => state === 'open');
  const isTakenBack = (request: Request): boolean =>
    !isSent(request) &&
    request.state === 'accepted' &&
    Boolean(request.lapsed) &&
    requests.findLast((each) => hasSameSubject(each, request)) === request;
  return {
    inbox: open.flatMap((request) => (request.terms.kind === QUESTION ? [] : incoming(request, sources))),
    questions: open.flatMap((request) =>
      request.terms.kind === QUESTION
        ? { ...incoming(request, sources), from: otherSideOf(request), transition: accepting(request) }
        : [],
    ),
    declined: requests.flatMap((request) => (!isSent(request) && isEnded(request) ? request.id : [])),
    outbox: requests.filter(isSent).map((request) => outgoing(request, sources)),
    undelivered: sources.state.requests.flatMap((request) => undelivered(request, sources)),
    takenBack: requests.filter(isTakenBack).map(({ id, fromName, step = id, terms }) => ({
      id,
      fromName,
      step,
      terms,
      retraction: readTerms(sources.rules, terms)?.rule.retraction?.(sources.sheet, step),
    })),
  };
}

/** The latest request of this kind that a step has made of someone. A declined request that an amendment has since changed is none. */
export function sentFor(
  outbox: readonly Outgoing[],
  step: string,
  terms: RequestTerms,
  to: string,
): Outgoing | undefined {
  const alike = outbox.filter((each) => hasSameSubject({ ...each, to: each.to.id }, { step, to, terms }));
  if (terms.to) return alike.slice(-1).find((each) => dequal(each.terms, terms));
  return alike.findLast((each) => each.outcome !== 'declined' || dequal(each.terms, terms));
}
