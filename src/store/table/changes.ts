import type { Dice } from '../../rules/core/dice/dice';
import type { Command, Game } from '../../rules/core/engine/game';
import { playedAt, timesOf } from '../../storage/played-at';
import type { Step, Timeline } from '../../storage/records';
import { isSettled } from '../../table/requests/answers';
import { tableStateOf, type TableState } from '../../table/state';
import { bareChange, plan, refusal, type Plan, type Stamp } from '../open/history';
import type { OpenCharacter } from '../open/open-character';

export const NOTHING_TO_DO = refusal('That has been settled already.');

/** What the table's changes are made with. It is made anew if another tab gets in first, so each must look before it acts. */
export class Change {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly seating: TableState;
  readonly stamp: Stamp;
  private readonly dice: Dice;

  constructor(game: Game, timeline: Timeline, dice: Dice, stamp: Stamp) {
    this.game = game;
    this.timeline = timeline;
    this.seating = tableStateOf(timeline.record);
    this.dice = dice;
    this.stamp = stamp;
  }

  /** Changes the table's books, with no undo step. With no title, the journal leaves it out. */
  book(seating: TableState, title?: string): Plan {
    const { record } = this.timeline;
    const change = bareChange(
      this.game,
      record,
      record.sheet,
      { title: title ?? 'Table', events: [] },
      this.stamp,
    );
    if (!title) change.entry.quiet = true;
    return withSeating({ kind: 'change', change }, seating);
  }

  undo(seating: TableState, { id: stepId }: Step): Plan {
    const timeline = { ...this.timeline, record: { ...this.timeline.record, table: seating } };
    return plan(this.game, timeline, { type: 'undo', stepId }, this.dice, this.stamp);
  }

  /** Plays a command as a step of its own. */
  play(command: Command): Plan {
    return plan(this.game, this.timeline, { type: 'play', command, realDice: false }, this.dice, this.stamp);
  }
}

export function withSeating(planned: Plan, seating: TableState): Plan {
  if (planned.kind !== 'change') return planned;
  const { owner, at, shared, isLinked, deals } = seating;
  const isActive = at || shared || isLinked || deals.some((deal) => !isSettled(deal, owner));
  planned.change.record.table = { ...seating, activeFor: isActive ? owner : undefined };
  return planned;
}

export type Maker = (change: Change) => Plan;

export function perform({ game, store }: OpenCharacter, make: Maker, unasked?: boolean): Plan {
  return store.getState().perform({
    type: 'table',
    unasked,
    make(timeline, dice, stamp) {
      const planned = make(new Change(game, timeline, dice, stamp));
      // Catching up with the table is not play, or merely opening an old copy would make it the newer one.
      if (unasked && planned.kind === 'change' && !planned.change.step) {
        const { record } = planned.change;
        Object.assign(record, timesOf(playedAt(timeline.record), record.updatedAt));
      }
      return planned;
    },
  });
}

export function tell({ store }: OpenCharacter, text: string): void {
  store.setState({ notice: { text, quiet: true } });
}

export const seatingNow = ({ store }: OpenCharacter): TableState =>
  tableStateOf(store.getState().timeline.record);
