import type { StoreApi } from 'zustand';
import { faultIn } from '../rules/core/fields';
import type { Game } from '../rules/core/game';
import { addWhole } from '../storage/add-whole';
import { readTimeline } from '../storage/characters';
import { onDisconnect } from '../storage/database';
import { runsOf, settleJournal, unsettledChanges } from '../storage/journal';
import type { Unreadable } from '../storage/migrate';
import { readPapers, type Papers } from '../storage/notes';
import { onOtherTabs, tellOtherTabs } from '../storage/other-tabs';
import { newId, recordSchema, type Change, type LogEntry, type Timeline } from '../storage/records';
import { appDice } from './app-dice';
import { watchForBackup } from './backup-reminder';
import { applyChange, bareChange } from './history';
import { createPapersStore, type PapersState } from './papers-store';
import { enqueue, flush } from './save-queue';
import { readable } from './saver';
import { createSheetSession, finishDrafts, type SheetSession } from './sheet-store';
import { today } from './today';

/** An open character. It outlives its screen, so that saving goes on after the player leaves. */
export interface Session extends SheetSession {
  papers: StoreApi<PapersState>;
}

/** Gives null for a game that this version does not have. */
export type GameLoader = (id: string) => Promise<Game | null>;

export type Unopenable = Unreadable | { problem: 'missing' | 'unreachable' };

const NO_PAPERS: Papers = { notes: '', portrait: null };

export const sessions = new Map<string, Session>();

function begin(game: Game, timeline: Timeline, papers: Papers, unsaved: readonly Change[]): Session {
  const { id } = timeline.record;
  const session = { ...createSheetSession(game, timeline), papers: createPapersStore(id, papers) };
  for (const change of unsaved) session.saver.save({ change, intent: null });
  sessions.set(id, session);
  watchForBackup(session, timeline.record.revision === 1);
  return session;
}

export function createCharacter(game: Game, sheet: unknown, events: LogEntry['events'] = []): string {
  const stamp = { id: newId(), at: Date.now() };
  const change = bareChange(game, { id: newId(), revision: 0 }, sheet, { title: 'Created', events }, stamp);
  begin(game, applyChange([], change), NO_PAPERS, [change]);
  return change.record.id;
}

/** The finished character is where its history starts, so Undo does not lead back into creation. */
export function quickStart(game: Game, blank: unknown = game.blank()): string {
  const outcome = game.play(blank, game.quickStart(today()), appDice);
  if (outcome.kind !== 'played') throw new Error(`Quick start failed: ${JSON.stringify(outcome)}`);
  return createCharacter(
    game,
    outcome.sheet,
    outcome.events.filter(({ type }) => type !== 'change'),
  );
}

const underWay = new Map<string, Promise<Session | Unopenable>>();

/** Those who ask while it is being read share the one reading, as start-up and the sheet's route do. */
export async function openCharacter(id: string, loadGame: GameLoader): Promise<Session | Unopenable> {
  const open = sessions.get(id);
  if (open) return open;
  const reading = underWay.get(id) ?? readCharacter(id, loadGame).finally(() => underWay.delete(id));
  underWay.set(id, reading);
  return reading;
}

async function readCharacter(id: string, loadGame: GameLoader): Promise<Session | Unopenable> {
  await flush();
  // The journal is read first: a change that leaves it during the read is then in what is read.
  const left = runsOf(unsettledChanges().filter(({ record }) => record.id === id)).at(-1) ?? [];
  const [stored, papers] = await Promise.all([readTimeline(id), readPapers(id)]).catch(
    () => [undefined, null] as const,
  );
  // Changes are still in the journal only if storing them failed. Play goes on from the last of them.
  const unsaved = stored && left[0]?.base !== stored.record.head ? [] : left;
  const found = unsaved.reduce<Timeline | null>(
    (timeline, change) => applyChange(timeline?.steps ?? [], change),
    stored ?? null,
  );
  if (!found) return { problem: stored === null ? 'missing' : 'unreachable' };

  const detail = faultIn(recordSchema, found.record);
  if (detail) return { problem: 'damaged', detail };
  const game = await loadGame(found.record.game);
  if (!game) return { problem: 'too new' };
  const timeline = readable(game, found);
  if ('problem' in timeline) return timeline;

  const session = sessions.get(id) ?? begin(game, timeline, papers ?? NO_PAPERS, unsaved);
  finishDrafts(session);
  // Another tab may have written while the game was loading.
  session.saver.refresh();
  return session;
}

/** Stores a character again from memory, after its stored copy has vanished. */
export function saveAgain(session: Session): void {
  const { store, saver, papers } = session;
  const { id } = store.getState();
  sessions.set(id, session);
  enqueue(`restore ${id}`, async () => {
    const { unsaved } = saver;
    const { record } = store.getState().timeline;
    const { notes, portrait } = papers.getState();
    // Another tab may have put it back first, and then this one's changes are played on that.
    if (!(await readTimeline(id))) {
      await addWhole({ record, log: unsaved.map(({ entry }) => entry), notes, portrait });
      saver.settle(unsaved.length);
      tellOtherTabs(id);
    }
    store.setState({ trouble: null });
    saver.refresh();
  });
}

export function refreshSession(id: string): void {
  sessions.get(id)?.saver.refresh();
  sessions.get(id)?.papers.getState().refresh();
}

/** Call once, before anything is opened. */
export function startStorage(): void {
  enqueue('journal', () => settleJournal((id) => sessions.has(id)));
  const refreshAll = (): void => [...sessions.keys()].forEach(refreshSession);
  onOtherTabs(({ id, erased }) => {
    refreshSession(id);
    if (erased) sessions.delete(id);
  });
  onDisconnect(refreshAll);
  // A tab that was frozen in the background has missed its messages.
  document.addEventListener('visibilitychange', () => document.hidden || refreshAll());
}
