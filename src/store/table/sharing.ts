import { noDice } from '../../rules/core/dice/dice';
import type { Shareable, Sharing } from '../../rules/core/table/shared';
import { agreedAmong, keptInStep, withMerge } from '../../sync/keeping';
import type { Agreed, Seat } from '../../sync/seat';
import type { Shared } from '../../sync/seating';
import { bareChange, type Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow, tell, withSeating, type Change } from './changes';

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

  handTo(keeper: string, name: string): Plan {
    return perform(this.character, (change) => {
      const { shared } = change.seating;
      if (!shared) return NOTHING_TO_DO;
      const agreed = { ...shared.agreed, keeper, term: shared.agreed.term + 1 };
      return change.book(
        { ...change.seating, shared: { ...shared, agreed } },
        `${name} keeps the ${this.rules.noun}`,
      );
    });
  }

  keepInStep(): void {
    let wasBeaten = false;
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
        wasBeaten = kept.wasBeaten;
        const theirs = this.rules.diff(kept.caughtUp, kept.target);
        const shared = withMerge(kept, theirs);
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
        return withSeating(
          { kind: 'change', change: made },
          { ...seating, shared: { ...shared, shown: this.rules.partOf(outcome.sheet) } },
        );
      },
      true,
    );
    if (wasBeaten)
      tell(
        this.character,
        `A teammate got there first, so the ${this.rules.noun} has their result and not yours.`,
      );
  }

  /** The command that would join one, for its preview. */
  joining({ id, part }: Agreed, merged: number = 0): ReturnType<Shareable<unknown>['command']> {
    const sharing: Sharing = { id, merged, slot: slotOf(this.character.id) };
    return this.rules.command(part, sharing);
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
