import { noDice, type Dice } from '../../rules/core/dice/dice';
import type { Command, Game } from '../../rules/core/engine/game';
import type { TableRules } from '../../rules/core/table/rules';
import { playedAt, timesOf } from '../../storage/played-at';
import type { LogEntry, Timeline } from '../../storage/records';
import { changesSheet, type OwnSheet, type Reconciled } from '../../table/input';
import { tableStateOf, withActiveMark, type TableState } from '../../table/state';
import { bareChange, openStep, plan, playOn, refusal, type Plan, type Stamp } from '../open/history';
import type { OpenCharacter } from '../open/open-character';

export const NOTHING_TO_DO = refusal('That has been settled already.');
const UNREADABLE = refusal('This character’s place at the table cannot be read, so it is left as it is.');

/** Turns what the table has decided into one change to the record. It is made anew if another tab stores a change first. */
export class TableChange {
  readonly state: TableState;
  readonly own: OwnSheet;
  readonly timeline: Timeline;
  private readonly game: Game;
  private readonly dice: Dice;
  private readonly stamp: Stamp;

  constructor(
    game: Game,
    rules: TableRules,
    state: TableState,
    timeline: Timeline,
    dice: Dice,
    stamp: Stamp,
  ) {
    this.game = game;
    this.state = state;
    this.timeline = timeline;
    this.dice = dice;
    this.stamp = stamp;
    const { sheet, summary, revision } = timeline.record;
    this.own = {
      rules,
      sheet,
      summary,
      revision,
      stamp,
      hasOpenOffers: Boolean(openStep(timeline)?.offers.length),
      isShowingResult: false,
      preview: (command) => playOn(game, timeline, command, noDice),
    };
  }

  /** Stores table state, with no undo step. With no `title`, nothing is logged. */
  store(state: TableState, title?: string): Plan {
    return this.bare(state, this.own.sheet, title ? { title, events: [] } : null);
  }

  /** Plays a command as an undo step. */
  play(command: Command, stateAfter: TableState = this.state): Plan {
    const intent = { type: 'play', command, realDice: false } as const;
    return plan(this.game, this.withState(stateAfter), intent, this.dice, this.stamp);
  }

  /** Carries out what `reconcile` has returned. */
  apply({ state, effects }: Reconciled): Plan {
    const effect = effects.find(changesSheet);
    if (!effect) {
      const logged = effects.flatMap((each) => (each.kind === 'notice' && each.isLogged ? each.text : []));
      return state === this.state ? NOTHING_TO_DO : this.store(state, logged.join(' '));
    }
    if (effect.kind === 'undo')
      return plan(
        this.game,
        this.withState(state),
        { type: 'undo', stepId: effect.step.id },
        this.dice,
        this.stamp,
      );
    if (effect.kind === 'merge') {
      const outcome = this.game.play(this.own.sheet, effect.command, noDice);
      if (outcome.kind !== 'played') return outcome;
      return this.bare(
        state,
        outcome.sheet,
        effect.title ? { title: effect.title, events: outcome.events } : null,
      );
    }
    const played = this.play(effect.command, state);
    if (played.kind === 'change' && played.change.step && effect.transition)
      played.change.step.transition = effect.transition;
    return played;
  }

  private withState(state: TableState): Timeline {
    return { ...this.timeline, record: { ...this.timeline.record, table: withActiveMark(state) } };
  }

  private bare(state: TableState, sheet: unknown, account: Pick<LogEntry, 'title' | 'events'> | null): Plan {
    const { record } = this.withState(state);
    const change = bareChange(
      this.game,
      record,
      sheet,
      account ?? { title: 'Table', events: [] },
      this.stamp,
    );
    if (account) return { kind: 'change', change };
    const { revision, copy } = record;
    // Only a change to the sheet makes a newer card.
    const { updatedAt } = sheet === record.sheet ? record : change.record;
    return {
      kind: 'change',
      change: { ...change, unlogged: true, record: { ...change.record, revision, copy, updatedAt } },
    };
  }
}

/** Gives a step that `TableChange.play` has made another title, and the table state that follows from it. */
export function finished(played: Plan, title: string, state: TableState): Plan {
  if (played.kind !== 'change' || !played.change.step) return played;
  played.change.step.title = played.change.entry.title = title;
  played.change.record.table = withActiveMark(state);
  return played;
}

/** Makes one change for the table. A change that is `unasked` is none of the player's, and says nothing if it is not needed. */
export type ChangeTable = (make: (change: TableChange) => Plan, unasked?: boolean) => Plan;

export function tableChanger({ game, store }: OpenCharacter, rules: TableRules): ChangeTable {
  return (make, unasked) =>
    store.getState().perform({
      type: 'table',
      unasked,
      make(timeline, dice, stamp) {
        const state = tableStateOf(timeline.record);
        if (!state) return UNREADABLE;
        const planned = make(new TableChange(game, rules, state, timeline, dice, stamp));
        // Catching up with the table is not play, or merely opening an old copy would make it the newer one.
        if (unasked && planned.kind === 'change' && !planned.change.step) {
          const { record } = planned.change;
          Object.assign(record, timesOf(playedAt(timeline.record), record.updatedAt));
        }
        return planned;
      },
    });
}

/** Stores a change to the table state alone, which is neither logged nor a move of the player's. */
export function editState(changeTable: ChangeTable, edit: (state: TableState) => TableState): void {
  changeTable((change) => {
    const state = edit(change.state);
    return state === change.state ? NOTHING_TO_DO : change.store(state);
  }, true);
}
