import { dequal } from 'dequal/lite';
import { readTerms, type TableCommand } from '../../rules/core/table/rules';
import {
  dealingsFor,
  isGift,
  takesPlaceOf,
  type Dealing,
  type Witnesses,
} from '../../table/requests/answers';
import { tellingsOf, type Told } from '../../table/feed';
import type { Deal } from '../../table/protocol/seat';
import { latestStep, openStep, type Plan } from '../open/history';
import { NOTHING_TO_DO, perform, seatingNow, tell, withSeating, type Change } from './changes';
import { thingOf } from './requests';
import type { SharedPart } from './shared-squad';
import { sendCalls, type Calling } from './calling';

/** What is for everyone waits for the keeper's word, but not past this many more moves. */
const RECENT_STEPS = 5;

export interface Settling extends Calling {
  shared: SharedPart | undefined;
  witnesses: Witnesses;
}

function newsOf({ requests }: Settling, deal: Deal, news: NonNullable<Dealing['news']>): string {
  const what = isGift(deal) ? thingOf(deal) : `“${requests.offerOf(deal.ask)}”`;
  return {
    accepted: `${deal.toName} accepted ${what}.`,
    'too late': `${deal.toName} had already accepted ${what}.`,
    declined: `${deal.toName} declined ${what}.`,
    withdrawn: `${deal.fromName} took back ${what}.`,
    lapsed: `${deal.fromName} has undone ${what}. It stands on your sheet unless you undo it too.`,
  }[news];
}

/** Between the GM and a player a yes shows for itself, and the GM's screen shows what a player has taken back. */
const isWorthTelling = ({ deal: { ask }, news }: Dealing): boolean =>
  !ask.to || news === 'declined' || news === 'too late' || (news !== 'accepted' && ask.to !== 'gm');

const stillAsks = ({ origin, last }: Told, { ask }: Deal): boolean =>
  !origin.undone && Boolean(last.asks?.some((each) => dequal(each, ask)));

/** A request goes when its step is undone, and is sent again when that is redone. */
function followSteps({ character, requests }: Settling, tellings: readonly Told[]): void {
  for (const deal of seatingNow(character).deals) {
    const told =
      deal.from === character.id && !isGift(deal) && tellings.find(({ origin }) => origin.id === deal.step);
    if (!told) continue;
    const { id, state, lapsed, to, toName: name } = deal;
    const mark = (edit: Partial<Deal>): boolean => {
      const make = (change: Change): Plan =>
        change.seating.deals.some((each) => each.id === id && dequal(each, deal))
          ? change.book(requests.with(change, { ...deal, ...edit }))
          : NOTHING_TO_DO;
      return perform(character, make, true).kind === 'change';
    };
    const isReplaced =
      deal.ask.to && seatingNow(character).deals.findLast((each) => takesPlaceOf(each, deal))?.id !== id;
    if (stillAsks(told, deal) && !isReplaced) {
      if (lapsed && (state === 'declined' || (state === 'taken' && deal.ask.to === 'gm')))
        requests.send(told.origin, deal.ask, { id: to, name }, true);
      // It stands again, so that a later no is the receiver's own.
      else if (lapsed && state !== 'withdrawn') mark({ lapsed: false });
    } else if (state === 'sent' || (state === 'taken' && !lapsed)) {
      if (
        mark({ lapsed: true, state: state === 'sent' ? 'withdrawn' : state }) &&
        state === 'taken' &&
        deal.ask.to !== 'gm'
      )
        tell(character, `${name} has accepted that already, and is told that you have undone it.`);
    }
  }
}

/** What is for all who share a part is sent unasked, once it is known that no teammate did the same first. */
function sendToAll({ character, rules, requests, shared }: Settling, tellings: readonly Told[]): void {
  if (!shared?.current || !shared.isAgreed) return;
  const { beatenAt = 0 } = shared.current;
  for (const { origin, last } of tellings.slice(-RECENT_STEPS)) {
    const isSent = seatingNow(character).deals.some(({ step }) => step === origin.id);
    if (origin.undone || origin.revision <= beatenAt || isSent) continue;
    for (const ask of last.asks?.filter((each) => readTerms(rules, each)?.rule.reach === 'all') ?? [])
      for (const { id, card } of shared.members)
        if (!card.memorial) requests.send(origin, ask, { id, name: card.name }, true);
  }
}

/** What names its teammate goes to them unasked, and again if an amendment changes it. */
function sendToNamed({ character, rules, requests, witnesses }: Settling, { origin, last }: Told): void {
  const { deals } = seatingNow(character);
  for (const ask of origin.undone ? [] : (last.asks ?? [])) {
    const read = readTerms(rules, ask);
    const name = read?.rule.addressee?.(read.terms);
    const to = witnesses.others.find(({ card, presence }) => card.name === name && presence !== 'left');
    if (to && !requests.sentFor(origin, ask, to.id, deals))
      requests.send(origin, ask, { id: to.id, name: to.card.name }, true);
  }
}

/** Puts a gift on the sheet or takes it off, with the request's new state. Null if the sheet is to stay as it is. */
function onSheet(
  { character, requests }: Settling,
  change: Change,
  { deal, sheet, news }: Dealing,
): Plan | null {
  const isMine = deal.from === character.id;
  const isBack = isMine && sheet === 'put';
  const latest = latestStep(change.timeline);
  // The giver asked for it back and has done nothing since, so it is as if Undo had worked at once.
  const undone =
    isBack &&
    !news &&
    latest?.deal &&
    latest.id === deal.step &&
    change.undo(requests.with(change, deal), latest);
  if (undone && undone.kind === 'change') return undone;
  // Otherwise it waits for a tap while a result is open, since it would end that result's offers.
  if (isBack && news && openStep(change.timeline)?.offers.length) return null;

  const { deal: move, ...taking } = requests.taking(deal);
  const title = `${thingOf(deal)} is with ${isMine ? deal.toName : deal.fromName}`;
  const parting: TableCommand = { type: 'part', ask: deal.ask, title };
  const played = change.play({ ...(sheet === 'put' ? taking : parting), anyway: true });
  if (played.kind !== 'change' || !played.change.step) return null;
  played.change.step.deal =
    sheet === 'put' ? move : { id: deal.id, done: isMine ? 'declined' : 'never', undone: 'back' };
  return withSeating(
    played,
    requests.with(change, isBack ? { ...deal, state: 'back', turns: deal.turns + 1 } : deal),
  );
}

function carryOut(settling: Settling, dealing: Dealing): boolean {
  const { character, requests, witnesses } = settling;
  const { deal, sheet, news } = dealing;
  const isMine = deal.from === character.id;
  const text = news && isWorthTelling(dealing) ? newsOf(settling, deal, news) : undefined;
  const lack =
    sheet === 'part' && !isMine
      ? `${deal.fromName} has taken ${thingOf(deal)} back, and it is no longer on your sheet. Settle between you who has it.`
      : undefined;

  function make(change: Change): Plan {
    if (!dealingsFor(change.seating, witnesses).some((each) => dequal(each, dealing))) return NOTHING_TO_DO;
    const unplayed = sheet === 'part' && isMine ? { ...deal, short: true } : deal;
    return (
      (sheet && onSheet(settling, change, dealing)) ??
      change.book(requests.with(change, unplayed), text ?? lack)
    );
  }
  const done = perform(character, make, true);
  if (done.kind !== 'change') return false;
  const { step, entry } = done.change;
  const told = step ? [text, `${entry.title}.`].filter(Boolean).join(' ') : (text ?? lack);
  if (told) tell(character, told);
  return true;
}

/** A restored sheet heard that it gave a thing away before it heard how it came by it. */
function makeUp(settling: Settling, { id }: Deal): void {
  function make(change: Change): Plan {
    const deal = change.seating.deals.find((each) => each.id === id && each.short);
    return (
      (deal && onSheet(settling, change, { deal: { ...deal, short: false }, sheet: 'part' })) ?? NOTHING_TO_DO
    );
  }
  perform(settling.character, make, true);
}

/** Does whatever follows for the requests from what the seats say, and from the player's undos. */
export function settle(settling: Settling): void {
  const { character, witnesses } = settling;
  const next = (): Dealing | undefined => dealingsFor(seatingNow(character), witnesses)[0];
  let hasGained = false;
  for (let dealing = next(); dealing && carryOut(settling, dealing); dealing = next())
    hasGained ||= dealing.sheet === 'put';
  if (hasGained) for (const deal of seatingNow(character).deals) if (deal.short) makeUp(settling, deal);

  const tellings = tellingsOf(character.store.getState().timeline.steps);
  followSteps(settling, tellings);
  sendToAll(settling, tellings);
  sendCalls(settling, tellings);
  const latest = tellings.findLast(({ origin }) => !origin.wording);
  if (latest) sendToNamed(settling, latest);
}
