import { noDice } from '../../rules/core/dice/dice';
import type { Shareable, Sharing } from '../../rules/core/table/shared';
import { agreedAmong, keptInStep, withMerge } from '../../table/squad/merge';
import type { Agreed, Seat } from '../../table/protocol/seat';
import type { Shared } from '../../table/state';
import { bareChange, type Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow, tell, withSeating, type Change } from './changes';
import { withChanges } from '../../rules/core/text/brief';

/** A number of the character's own, for the ids of what it adds. */
const slotOf = (id: string): number =>
  Array.from(id).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);

/** One character's part in the thing that its table shares. */
export class SharedPart {
  readonly rules: Shareable<unknown>;
  private readonly character: OpenCharacter;
  private readonly seats: () => Seat[];

  constructor(character: OpenCharacter, rules: Shareable<unknown>, seats: () => Seat[]) {
    this.character = character;
    this.rules = rules;
    this.seats = seats;
  }

  /** Undefined unless the sheet takes part, which an undo can end. */
  get current(): Shared | undefined {
    const { shared } = seatingNow(this.character);
    const sharing = this.rules.sharingOf(this.character.store.getState().sheet);
    return shared?.agreed.id === sharing?.id ? shared : undefined;
  }

  /** One to join. Of two that were started at once, both seats settle on the same. */
  get offered(): Agreed | undefined {
    const own = this.current?.agreed.id;
    const [first] = agreedAmong(this.seats(), this.rules).toSorted((a, b) => (a.id < b.id ? -1 : 1));
    return first && (own === undefined || first.id < own) ? first : undefined;
  }

  /** The teammates' seats that take part. */
  get members(): Seat[] {
    const id = this.current?.agreed.id;
    return this.seats().filter(
      (seat) => seat.id !== this.character.id && seat.presence !== 'left' && id && seat.shared?.id === id,
    );
  }

  /** The keeper has all of this character's changes. */
  get isAgreed(): boolean {
    const { agreed, outbox = [] } = this.current ?? {};
    return outbox.every(({ number }) => number <= (agreed?.applied[this.character.id] ?? 0));
  }

  start(): Plan {
    return perform(this.character, (change) => {
      const part = this.rules.partOf(change.timeline.record.sheet);
      const agreed = {
        id: change.stamp.id,
        keeper: this.character.id,
        term: 0,
        edition: 0,
        part,
        applied: {},
        voided: {},
      };
      return this.enter(change, agreed, `Share the ${this.rules.noun}`);
    });
  }

  join(agreed: Agreed): Plan {
    return perform(this.character, (change) =>
      this.enter(change, agreed, `Join the shared ${this.rules.noun}`),
    );
  }

  stop(): Plan {
    return perform(this.character, (change) =>
      titled(
        change.play(this.rules.command(this.rules.partOf(change.timeline.record.sheet), undefined)),
        `Stop sharing the ${this.rules.noun}`,
      ),
    );
  }

  handTo(keeper: string, name: string, unasked?: boolean): Plan {
    return perform(
      this.character,
      (change) => {
        const { shared } = change.seating;
        if (!shared || shared.agreed.keeper === keeper) return NOTHING_TO_DO;
        const agreed = { ...shared.agreed, keeper, term: shared.agreed.term + 1 };
        return change.book(
          { ...change.seating, shared: { ...shared, agreed } },
          `${name} keeps the ${this.rules.noun}`,
        );
      },
      unasked,
    );
  }

  keepInStep(): void {
    const { noun } = this.rules;
    let news = '';
    this.replaceLostKeeper();
    perform(
      this.character,
      (change) => {
        const {
          game,
          seating,
          timeline: { record },
          stamp,
        } = change;
        const sharing = this.rules.sharingOf(record.sheet);
        if (!sharing || seating.shared?.agreed.id !== sharing.id) return NOTHING_TO_DO;
        const situation = {
          me: record.id,
          part: this.rules.partOf(record.sheet),
          merged: sharing.merged,
          seats: this.seats(),
          now: stamp.at,
        };
        const kept = keptInStep(this.rules, seating.shared, situation);
        if (!kept) return NOTHING_TO_DO;
        if (kept.wasHeld) news = `Teammates have built on that, so the ${noun} stays as it is.`;
        if (kept.wasBeaten)
          news = `A teammate got there first, so your last change to the ${noun} is dropped. Undo takes back your own part of it.`;
        const theirs = this.rules.diff(kept.caughtUp, kept.target);
        const shared = { ...withMerge(kept, theirs), ...(kept.wasBeaten && { beatenAt: record.revision }) };
        const outcome = game.play(
          record.sheet,
          this.rules.command(kept.target, { ...sharing, merged: shared.merged }),
          noDice,
        );
        if (outcome.kind !== 'played') return NOTHING_TO_DO;
        // It is no undo step, since it is no move of this player's.
        const made = bareChange(
          game,
          record,
          outcome.sheet,
          { ...outcome, title: `The shared ${this.rules.noun} changes` },
          stamp,
        );
        if (!theirs || outcome.events.length === 0) made.entry.quiet = true;
        else news ||= withChanges(`A teammate changed the ${noun}`, outcome.events);
        return withSeating(
          { kind: 'change', change: made },
          { ...seating, shared: { ...shared, shown: this.rules.partOf(outcome.sheet) } },
        );
      },
      true,
    );
    if (news) tell(this.character, news);
  }

  /** The command that would join one, for its preview. */
  joining({ id, part }: Agreed, merged: number = 0): ReturnType<Shareable<unknown>['command']> {
    const sharing: Sharing = { id, merged, slot: slotOf(this.character.id) };
    return this.rules.command(part, sharing);
  }

  /** If the keeper has left or stopped sharing, the member whose id comes first takes over. */
  private replaceLostKeeper(): void {
    const { id: me, store } = this.character;
    const { members } = this;
    const keeper = this.seats().find(({ id }) => id !== me && id === this.current?.agreed.keeper);
    if (keeper && !members.includes(keeper) && members.every(({ id }) => id > me))
      this.handTo(me, store.getState().timeline.record.summary.name, true);
  }

  private enter(change: Change, agreed: Agreed, title: string): Plan {
    // No sheet from an earlier time in it is taken for one of this time.
    const merged = (change.seating.shared?.merged ?? 0) + 1;
    const played = titled(change.play(this.joining(agreed, merged)), title);
    if (played.kind !== 'change') return played;
    const shown = this.rules.partOf(played.change.record.sheet);
    return withSeating(played, {
      ...change.seating,
      shared: { agreed, outbox: [], shown, patches: [], merged },
    });
  }
}

function titled(played: Plan, title: string): Plan {
  if (played.kind === 'change' && played.change.step)
    played.change.step.title = played.change.entry.title = title;
  return played;
}
