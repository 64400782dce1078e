import { createStore, type StoreApi } from 'zustand';
import { knownDice, type RolledGroup } from '../rules/core/dice';
import type { Command, Game } from '../rules/core/game';
import { draftJournal } from '../storage/journal';
import { newId, type Change, type Step, type Timeline } from '../storage/records';
import { appDice } from './app-dice';
import { applyChange, latestStep, nextRedo, plan, type Intent, type Plan } from './history';
import { Saver, type Trouble } from './saver';

/** Something that the player has to be told: a refusal, a clash with another tab, or what Undo did. */
export interface Notice<C extends Command = Command> {
  text: string;
  /** Nothing is wrong. */
  quiet?: boolean;
  /** The command to send if the table overrules the refusal. */
  overrule?: C;
}

export interface SheetState<S = unknown, C extends Command = Command> {
  id: string;
  game: Game<S, C>;
  sheet: S;
  timeline: Timeline;
  /** The step that Undo would take back, whose offers are open. */
  latest: Step | null;
  undone: Step | null;
  notice: Notice<C> | null;
  trouble: Trouble | null;

  /** The only way that a character changes. With `realDice`, the app rolls nothing itself. */
  dispatch(command: C, realDice?: RolledGroup[]): Plan;
  /** Plays `command` in place of the latest step. */
  amend(command: C, realDice?: RolledGroup[]): Plan;
  undo(): void;
  redo(): void;
  dismiss(): void;
  /** Journals what a half-typed field would dispatch; null forgets it. */
  draft(field: string, command: C | null): void;
}

export interface SheetSession {
  store: StoreApi<SheetState>;
  saver: Saver;
}

export function isStateOf<S, C extends Command>(
  game: Game<S, C>,
  state: SheetState,
): state is SheetState<S, C> {
  return state.game === game;
}

function view(timeline: Timeline): Pick<SheetState, 'sheet' | 'timeline' | 'latest' | 'undone'> {
  return { sheet: timeline.record.sheet, timeline, latest: latestStep(timeline), undone: nextRedo(timeline) };
}

function clash(dropped: readonly Change[]): Notice {
  const titles = dropped.map(({ entry }) => `“${entry.title}”`).join(', ');
  return { text: `Another tab changed this character first, so ${titles} was not applied.` };
}

export function createSheetSession(game: Game, opened: Timeline): SheetSession {
  const { id } = opened.record;

  function perform(intent: Intent, realDice?: RolledGroup[]): Plan {
    const { timeline } = store.getState();
    const dice = realDice ? knownDice(realDice) : appDice;
    const result = plan(game, timeline, intent, dice, { id: newId(), at: Date.now() });
    if (result.kind === 'change') {
      store.setState({ ...view(applyChange(timeline.steps, result.change)), notice: null });
      saver.save({ change: result.change, intent });
    } else if (result.kind === 'refused') {
      const overrule =
        result.overrulable && intent.type === 'play' ? { ...intent.command, anyway: true } : undefined;
      store.setState({ notice: { text: result.reason, overrule } });
    }
    return result;
  }

  function travel(type: 'undo' | 'redo', step: Step | null): void {
    const result = step && perform({ type, stepId: step.id });
    if (result?.kind === 'refused') return;
    const text = result?.kind === 'change' ? result.change.entry.title : `There is nothing to ${type}.`;
    store.setState({ notice: { text, quiet: true } });
  }

  const store: StoreApi<SheetState> = createStore<SheetState>((set, get) => ({
    id,
    game,
    ...view(opened),
    notice: null,
    trouble: null,
    dispatch: (command, realDice) =>
      perform({ type: 'play', command, realDice: Boolean(realDice) }, realDice),
    amend: (command, realDice) =>
      perform(
        { type: 'amend', stepId: get().latest?.id ?? '', command, realDice: Boolean(realDice) },
        realDice,
      ),
    undo: () => travel('undo', get().latest),
    redo: () => travel('redo', get().undone),
    dismiss: () => get().notice && set({ notice: null }),
    draft: (field, command) => {
      if (command) draftJournal.put(`${id}.${field}`, { characterId: id, command });
      else draftJournal.remove(`${id}.${field}`);
    },
  }));

  const saver = new Saver(game, id, {
    head: () => store.getState().timeline.record.head,
    moved: (timeline, dropped) =>
      store.setState({ ...view(timeline), ...(dropped.length > 0 && { notice: clash(dropped) }) }),
    troubled: (trouble) => store.setState({ trouble }),
  });

  return { store, saver };
}

/** Dispatches what was being typed when an earlier page closed. */
export function finishDrafts({ store }: SheetSession): void {
  const { id, dispatch, dismiss } = store.getState();
  for (const [key, { characterId, command }] of draftJournal.all()) {
    if (characterId !== id) continue;
    draftJournal.remove(key);
    if (dispatch(command).kind === 'refused') dismiss();
  }
}
