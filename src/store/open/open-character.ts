import { createStore, type StoreApi } from 'zustand';
import type { Game } from '../../rules/core/engine/game';
import { readEntries, readLog } from '../../storage/log';
import { newId, timeAfter, type LogEntry, type Timeline } from '../../storage/records';
import { logWith, type Whole } from '../assemble';
import type { Core } from '../core';
import type { TableSession } from '../table/session';
import { awaitsOffer, withSecrecy } from './history';
import { keepNotes, type NotesState } from './notes-store';
import { areStepsAwaited, PARTIAL, WHOLE, type SaveState } from './save-state';
import { Saver } from './saver';
import { createSheetStore, showMoved, type SheetState } from './sheet-store';

export type Safety = SaveState & {
  unsaved: boolean;
  /** A field is half typed. It is saved when the player leaves it. */
  typing: boolean;
};

/** A character that is being played. */
export interface OpenCharacter {
  id: string;
  /** The game in `store`, which a table session replaces with one that has the table's moves. */
  readonly game: Game;
  store: StoreApi<SheetState>;
  /** The same, a frame later, for the parts of the screen that should not hold up that frame. */
  trailing: StoreApi<SheetState>;
  /** Brings `trailing` up to date at once. */
  catchUp(this: void): void;
  notes: StoreApi<NotesState>;
  /** Apart from the sheet's store, so that a save coming and going draws no panel again. */
  safety: StoreApi<Safety>;
  /** What the screens remember between taps, such as a tray's options. It is on this device only, and in no backup. */
  memory: StoreApi<Record<string, unknown>>;
  /** The latest entries as the player has seen them happen, stored or not. Newest first. */
  log(chapter: number | null, limit: number): Promise<LogEntry[]>;
  /** Those from one revision to another, both included. Oldest first. It rejects if storage cannot be read. */
  entries(from: number, to: number): Promise<LogEntry[]>;
  /** Loads the table's code, and gives the character's one session. */
  tableSession(): Promise<TableSession>;
  /** The clock that dates log entries and notes. */
  now(): number;
  /** Stores the character again from memory, after its stored copy has vanished. */
  saveAgain(): void;
}

export interface Opened {
  character: OpenCharacter;
  saver: Saver;
  /** Whether the next page would have all that is on this one. */
  survivesReload(): boolean;
}

/** Puts a character into play. `timeline` is the whole's sheet and steps, in today's format. */
export function bringIntoPlay(
  core: Core,
  game: Game,
  whole: Whole,
  timeline: Timeline,
  state: SaveState = whole.lacks.length > 0 ? PARTIAL : WHOLE,
): Opened {
  const { id } = whole.record;
  const { drafts } = core.writeAhead;
  const writer = newId();
  const safety = createStore<Safety>(() => ({ ...state, unsaved: false, typing: false }));
  /** The fields that are half typed, and whether the write-ahead store had room for each. */
  const typed = new Map<string, boolean>();

  const memory = createStore(() => core.memories.get(id) ?? {});
  memory.subscribe((all) => core.memories.put(id, all));

  let time = 0;
  const nextTime = (): number =>
    (time = timeAfter(Math.max(time, store.getState().timeline.record.updatedAt), core.now()));

  const notes = keepNotes(whole, writer, nextTime, () => {
    saver.save();
    core.ledger.noteChange(id);
  });
  const store = createSheetStore(
    { game, timeline },
    {
      dice: core.dice,
      stamp: () => ({ id: newId(), at: core.now(), updatedAt: nextTime() }),
      save: (pending) => saver.save(pending),
      areStepsUnread: () => areStepsAwaited(safety.getState()),
      draft(field, command) {
        const key = `${id}.${field}`;
        if (command) typed.set(key, drafts.put(key, { characterId: id, command }));
        else if (typed.delete(key)) drafts.remove(key);
        safety.setState({ typing: typed.size > 0 });
      },
    },
  );
  const saver: Saver = new Saver(
    core,
    {
      id,
      writer,
      notes,
      game: () => store.getState().game,
      timeline: () => store.getState().timeline,
      moved: (moved, dropped) => showMoved(store, moved, dropped),
      report(now, unsaved) {
        safety.setState(({ typing }) => ({ ...now, unsaved, typing }), true);
        if (!saver.isAtRest) return;
        const { timeline } = store.getState();
        // The copy has no steps, so a tap on it could not be asked to finish a roll first.
        if (now.problem || awaitsOffer(timeline)) core.lastCopy.forget(id);
        else core.lastCopy.keep(timeline.record);
      },
    },
    whole,
    state,
  );
  store.subscribe(({ timeline: { record } }, { timeline: { record: before } }) => {
    if (record.head !== before.head) core.ledger.noteChange(id, before.summary, record.summary);
  });

  const trailing = createStore(() => store.getState());
  const catchUp = (): void => trailing.setState(store.getState(), true);
  store.subscribe(() => (core.painted ? void core.painted().then(catchUp) : catchUp()));

  async function log(chapter: number | null, limit: number): Promise<LogEntry[]> {
    const { changes } = saver;
    const stored = await core.storage.wait((db) => readLog(db, id, chapter, limit)).catch(() => []);
    return logWith(stored.toReversed(), changes)
      .filter((entry) => chapter === null || entry.chapter === chapter)
      .toReversed()
      .slice(0, limit);
  }

  async function entries(from: number, to: number): Promise<LogEntry[]> {
    const { changes } = saver;
    const stored = await core.storage.wait((db) => readEntries(db, id, from, to));
    const found = logWith(stored, changes).filter(({ revision }) => revision >= from && revision <= to);
    return withSecrecy(found, store.getState().timeline.steps);
  }

  let session: Promise<TableSession> | undefined;
  const character: OpenCharacter = {
    async tableSession() {
      // Storage goes first, since loading the table's code beside it makes Saved wait.
      if (saver.state.kind === 'last copy') await saver.check();
      const { openSessionHere } = await import('../table/in-browser');
      // A failed load is not remembered, so the next call tries again.
      return (session ??= openSessionHere(core, character).catch((error: unknown) => {
        session = undefined;
        throw error;
      }));
    },
    id,
    get game() {
      return store.getState().game;
    },
    store,
    trailing,
    catchUp,
    notes: notes.store,
    safety,
    memory,
    log,
    entries,
    now: core.now,
    saveAgain: () => saver.saveAgain(),
  };
  return {
    character,
    saver,
    survivesReload: () => saver.writeAhead() && [...typed.values()].every(Boolean),
  };
}

/** Dispatches what was being typed when an earlier page closed. */
export function finishDrafts({ writeAhead }: Core, { id, store }: OpenCharacter): void {
  const { dispatch, dismiss } = store.getState();
  for (const { characterId, command, remove } of writeAhead.leftDrafts()) {
    if (characterId !== id) continue;
    remove();
    // What was typed outranks a choice that was left open.
    dispatch({ ...command, anyway: true });
    dismiss();
  }
}
