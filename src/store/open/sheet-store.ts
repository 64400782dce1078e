import { createStore, type StoreApi } from 'zustand';
import { knownDice, noDice, type Dice, type RolledGroup } from '../../rules/core/dice/dice';
import type { Command, Game } from '../../rules/core/engine/game';
import { briefAccount, withChanges } from '../../rules/core/text/brief';
import type { Change, Step, Timeline } from '../../storage/records';
import {
  applyChange,
  latestStep,
  nextRedo,
  openStep,
  plan,
  wordingSince,
  type Intent,
  type Plan,
  type Stamp,
} from './history';
import type { Pending } from './rebase';

/** Something that the player has to be told: a refusal, a clash with another tab, or what a tap or Undo did. */
export interface Notice<C extends Command = Command> {
  text: string;
  /** The notice only informs, and is not drawn as a warning. */
  quiet?: boolean;
  /** The command to send if the table overrules the refusal. */
  overrule?: C;
  /** The id of the request that kept Undo from taking back a step. */
  heldBy?: string;
}

export interface SheetState<S = unknown, C extends Command = Command> {
  id: string;
  /** Once the character has a table session, this plays the table's moves too. */
  game: Game<S, C>;
  sheet: S;
  timeline: Timeline;
  /** The step that Undo would take back. */
  latest: Step | null;
  /** The result that can be reopened and amended. */
  result: Step | null;
  undone: Step | null;
  notice: Notice<C> | null;
  /** How many changes the player has made in this page, which tells the table where the character is being played. */
  moves: number;

  /** The only way that a character changes. With `realDice`, the app rolls nothing itself. */
  dispatch(command: C, realDice?: RolledGroup[]): Plan;
  /** Plays `command` in place of a step, which is `result` unless one is named. */
  amend(command: C, realDice?: RolledGroup[], stepId?: string): Plan;
  /** Says what the latest step did, for when its effects are out of sight. One with a note does so unasked. */
  announce(): void;
  /** For the table, whose changes are more than a command. */
  perform(intent: Intent): Plan;
  undo(): void;
  redo(): void;
  /** Undoes a result, and any dice rolled on the side since. What has been typed since is kept. */
  takeBack(step: Step): void;
  dismiss(): void;
  /** Writes ahead what a half-typed field would dispatch; null forgets it. */
  draft(field: string, command: C | null): void;
}

/** What a sheet's store needs from the character that it belongs to. */
export interface SheetPorts {
  dice: Dice;
  stamp(): Stamp;
  save(pending: Pending): void;
  /** Storage has yet to give the undo history. */
  areStepsUnread?(): boolean;
  draft: SheetState['draft'];
}

export function isStateOf<S, C extends Command>(
  game: Game<S, C>,
  state: SheetState,
): state is SheetState<S, C> {
  return state.game.id === game.id;
}

function view(timeline: Timeline): Pick<SheetState, 'sheet' | 'timeline' | 'latest' | 'result' | 'undone'> {
  return {
    sheet: timeline.record.sheet,
    timeline,
    latest: latestStep(timeline),
    result: openStep(timeline),
    undone: nextRedo(timeline),
  };
}

/** Shows another tab's changes, and names those of this tab that they have ruled out. */
export function showMoved(store: StoreApi<SheetState>, timeline: Timeline, dropped: readonly Change[]): void {
  const titles = dropped.map(({ entry }) => `“${entry.title}”`).join(', ');
  const notice = { text: `Another tab changed this character first, so ${titles} was not applied.` };
  store.setState({ ...view(timeline), ...(dropped.length > 0 && { notice }) });
}

export function createSheetStore(
  opened: Pick<SheetState, 'game' | 'timeline'>,
  ports: SheetPorts,
): StoreApi<SheetState> {
  const { id } = opened.timeline.record;

  function perform(intent: Intent, realDice?: RolledGroup[]): Plan {
    const { game, timeline, moves } = store.getState();
    const dice = realDice ? knownDice(realDice) : ports.dice;
    const result = plan(game, timeline, intent, dice, ports.stamp());
    const unasked = intent.type === 'table' && intent.unasked;
    if (result.kind === 'change') {
      const { entry, step } = result.change;
      // A roll is shown whole, in its tray.
      const notice =
        !step?.dice.length && entry.events.some(({ type }) => type === 'note')
          ? { text: briefAccount(entry), quiet: true }
          : null;
      store.setState({
        ...view(applyChange(timeline.steps, result.change)),
        ...(!unasked && { notice, moves: moves + 1 }),
      });
      ports.save({ change: result.change, intent });
    } else if (result.kind === 'refused' && !unasked) {
      const overrule =
        result.overrulable && intent.type === 'play' ? { ...intent.command, anyway: true } : undefined;
      const heldBy = intent.type === 'undo' ? latestStep(timeline)?.transition?.id : undefined;
      store.setState({ notice: { text: result.reason, overrule, heldBy } });
    }
    return result;
  }

  function travel(type: 'undo' | 'redo', step: Step | null): void {
    const result = step && perform({ type, stepId: step.id });
    if (result?.kind === 'refused') return;
    const none = ports.areStepsUnread?.()
      ? `Your earlier moves are still loading, so try ${type} again when they have.`
      : `There is nothing to ${type}.`;
    const text =
      step && result?.kind === 'change'
        ? withChanges(result.change.entry.title, step.events, type === 'undo')
        : none;
    store.setState({ notice: { text, quiet: true } });
  }

  function takeBack(step: Step): void {
    const { game, timeline } = store.getState();
    for (const { undone, revision } of timeline.steps)
      if (!undone && revision >= step.revision) travel('undo', store.getState().latest);
    const { notice } = store.getState();
    for (const typed of wordingSince(timeline, step)) {
      const command = { ...typed, anyway: true };
      if (game.play(store.getState().sheet, command, noDice).kind === 'played')
        perform({ type: 'play', command, realDice: false });
    }
    store.setState({ notice });
  }

  const store: StoreApi<SheetState> = createStore<SheetState>((set, get) => ({
    id,
    game: opened.game,
    ...view(opened.timeline),
    notice: null,
    moves: 0,
    dispatch: (command, realDice) =>
      perform({ type: 'play', command, realDice: Boolean(realDice) }, realDice),
    amend: (command, realDice, stepId = get().result?.id ?? '') =>
      perform({ type: 'amend', stepId, command, realDice: Boolean(realDice) }, realDice),
    perform,
    announce() {
      const { latest } = get();
      if (latest) set({ notice: { text: briefAccount(latest), quiet: true } });
    },
    undo: () => travel('undo', get().latest),
    redo: () => travel('redo', get().undone),
    takeBack,
    dismiss: () => get().notice && set({ notice: null }),
    draft: ports.draft,
  }));
  return store;
}
