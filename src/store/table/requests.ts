import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { RequestTerms, Command, RequestTransition } from '../../rules/core/engine/game';
import {
  readTerms,
  thingSchema,
  thingText,
  type TableCommand,
  type TableRules,
} from '../../rules/core/table/rules';
import type { Step } from '../../storage/records';
import { isGift, isWaiting, takesPlaceOf, withDeal, type Witnesses } from '../../table/requests/answers';
import type { Deal } from '../../table/protocol/seat';
import { refusal, type Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow, withSeating, type Change } from './changes';
import { labelOf } from '../../rules/core/table/gm-requests';

export const MOST_WAITING = 30;

/** What the players' phones call the GM's screen. */
export const GM = 'The GM';

/** A teammate, or with a null id whoever is shown the code. */
export interface Addressee {
  id: string | null;
  name: string;
}

export const thingOf = ({ ask }: Deal): string => (v.is(thingSchema, ask) ? thingText(ask) : 'something');

export const accepting = ({ id }: Deal): RequestTransition => ({ id, undone: 'open', done: 'accepted' });

/** What a player does with requests: sending them, and answering them. */
export class Requests {
  private readonly character: OpenCharacter;
  private readonly rules: TableRules;
  private readonly witnesses: () => Witnesses;

  constructor(character: OpenCharacter, rules: TableRules, witnesses: () => Witnesses) {
    this.character = character;
    this.rules = rules;
    this.witnesses = witnesses;
  }

  /** As its sender reads it. */
  offerOf(ask: RequestTerms): string {
    const read = readTerms(this.rules, ask);
    return read && !ask.to ? read.rule.offer(read.terms) : labelOf(ask);
  }

  /** As its receiver reads it. */
  wordingOf({ ask, fromName }: Deal): string {
    const read = readTerms(this.rules, ask);
    if (read && ask.to) return `${fromName}: ${labelOf(ask)}`;
    return `${fromName} ${read?.rule.says(read.terms) ?? 'sent something that this version of Dogtag cannot read'}`;
  }

  /** The command that accepts a request, or that takes a declined gift back. */
  taking(deal: Deal): TableCommand {
    const { id, ask, from, fromName } = deal;
    return from === this.character.id
      ? {
          type: 'receive',
          ask,
          from: fromName,
          title: `${thingOf(deal)} comes back`,
          isBack: true,
          anyway: true,
          deal: { id, undone: 'declined', done: 'back' },
        }
      : {
          type: 'receive',
          ask,
          from: fromName,
          title: this.wordingOf(deal),
          ...(readTerms(this.rules, ask)?.rule.secret && { secret: true }),
          source: { seat: from, step: deal.step ?? id },
          deal: accepting(deal),
        };
  }

  /** The command that a request's tray starts from, if it is answered in one. */
  opening({ ask }: Deal): Command | undefined {
    const read = readTerms(this.rules, ask);
    return read?.rule.opens?.(read.terms, this.character.store.getState().sheet);
  }

  /** Plays a move and sends what it asks, as one change. */
  act(command: Command, to: Addressee): Plan {
    return perform(this.character, (change) => {
      const played = change.play(command);
      if (played.kind !== 'change') return played;
      const { step } = played.change;
      const ask = step?.asks?.[0];
      if (!step || !ask) return played;
      const deal = this.draft(change, step, ask, to);
      // Undo takes back a gift only once the receiver has declined it.
      if (isGift(deal)) step.deal = { id: deal.id, done: 'declined', undone: 'back' };
      step.title = played.change.entry.title = `${step.title} → ${to.name}`;
      return this.tooMany(change) ?? withSeating(played, this.with(change, deal));
    });
  }

  /** Sends what a result asks. `origin` is the step that it began with. */
  send(origin: Step, ask: RequestTerms, to: Addressee, unasked?: boolean): Plan {
    const make = (change: Change): Plan => {
      const earlier = this.sentFor(origin, ask, to.id, change.seating.deals);
      // The GM may have taken a lapsed one off again, and what comes twice from one step counts once there.
      const isOver =
        earlier?.state === 'declined' || (earlier?.state === 'taken' && earlier.lapsed && ask.to === 'gm');
      if (earlier && (!isOver || (unasked && !earlier.lapsed))) return NOTHING_TO_DO;
      const deal = this.draft(change, origin, ask, to);
      // The step's own line in the journal tells of one that names its receivers.
      const title = ask.to ? undefined : `${this.offerOf(ask)} → ${to.name}`;
      return this.tooMany(change) ?? change.book(this.with(change, deal), title);
    };
    return perform(this.character, make, unasked);
  }

  /** The latest request of this kind that a step has made of a teammate. One that an amendment replaced is none. */
  sentFor(
    origin: Step,
    ask: RequestTerms,
    to: string | null,
    deals: readonly Deal[] = seatingNow(this.character).deals,
  ): Deal | undefined {
    const alike = deals.filter((deal) => takesPlaceOf(deal, { step: origin.id, to, ask }));
    if (ask.to) return alike.slice(-1).find((deal) => dequal(deal.ask, ask));
    return alike.findLast((deal) => deal.state !== 'declined' || dequal(deal.ask, ask));
  }

  /** Makes this character the receiver of a request that was for whoever read its code. */
  claim(deal: Deal): void {
    const make = (change: Change): Plan => {
      const { deals, horizons, owner } = change.seating;
      if (deals.some(({ id }) => id === deal.id) || deal.at <= (horizons[deal.from] ?? -1))
        return NOTHING_TO_DO;
      const toName = change.timeline.record.summary.name;
      return change.book(this.with(change, { ...deal, to: owner, toName, state: 'open' }));
    };
    perform(this.character, make, true);
  }

  decline(deal: Deal): void {
    this.move(deal, ['open'], 'declined', `Declined: ${this.wordingOf(deal)}`);
  }

  /** It ends when the receiver's phone answers, since they may have accepted it already. */
  withdraw(deal: Deal, unasked?: boolean): void {
    this.move(deal, ['sent'], 'withdrawn', undefined, unasked);
  }

  /** Ends it without the receiver's word. If they had accepted a gift, their sheet gives it up when it hears. */
  callOff(deal: Deal, unasked?: boolean): void {
    this.move(deal, ['sent', 'withdrawn'], 'declined', undefined, unasked);
    if (isGift(deal)) this.character.store.getState().dispatch(this.taking(deal));
  }

  private draft(
    { timeline: { record }, stamp, seating }: Change,
    origin: Step,
    ask: RequestTerms,
    to: Addressee,
  ): Deal {
    return {
      id: stamp.id,
      from: record.id,
      fromName: this.rules.board ? GM : record.summary.name,
      to: to.id,
      toName: to.name,
      at: Math.max(stamp.updatedAt ?? stamp.at, (seating.horizons[record.id] ?? 0) + 1),
      ask,
      state: 'sent',
      turns: 0,
      step: origin.id,
    };
  }

  private tooMany({ seating }: Change): Plan | null {
    return !this.rules.board && seating.deals.filter(isWaiting).length >= MOST_WAITING
      ? refusal(`${MOST_WAITING} of your requests are waiting for an answer. Call some off first.`)
      : null;
  }

  with({ seating }: Change, deal: Deal): Change['seating'] {
    return withDeal(seating, deal, this.witnesses().others);
  }

  private move(
    { id }: Deal,
    from: Deal['state'][],
    state: Deal['state'],
    title?: string,
    unasked?: boolean,
  ): void {
    perform(
      this.character,
      (change) => {
        const deal = change.seating.deals.find((each) => each.id === id && from.includes(each.state));
        return deal ? change.book(this.with(change, { ...deal, state }), title) : NOTHING_TO_DO;
      },
      unasked,
    );
  }
}
