import * as v from 'valibot';
import { create } from 'zustand';
import { NAME_LENGTH } from '../rules/core/fields';
import { unsettledChanges } from '../storage/journal';
import { tellOtherTabs } from '../storage/other-tabs';
import { newId, recordSchema, type CharacterRecord } from '../storage/records';
import { addWhole, erase, readRoster, readWhole, setBinned, type StoredRoster } from '../storage/roster';
import { flush } from './save-queue';
import { openCharacter, sessions, type GameLoader } from './sessions';

export interface RosterEntry {
  id: string;
  /** Null when the stored record is too damaged to describe itself. */
  record: CharacterRecord | null;
  binned: boolean;
}

/** Null until it has been read. */
export const useRoster = create<{ entries: RosterEntry[] | null }>(() => ({ entries: null }));

const NOTHING_STORED: StoredRoster = { records: [], binned: new Map() };

/** Lists what is stored, and over it whatever is on its way there. Latest played first. */
export async function refreshRoster(): Promise<void> {
  await flush();
  const { records, binned } = await readRoster().catch(() => NOTHING_STORED);
  const open = [...sessions.values()].filter(
    ({ saver, store }) => saver.unsaved.length > 0 || store.getState().trouble === 'lost',
  );
  const unsaved = [...unsettledChanges(), ...open.map(({ store }) => store.getState().timeline)].map(
    ({ record }) => record,
  );
  const latest = new Map([...records, ...unsaved].map((record) => [record.id, record]));
  const entries = [...latest].map(([id, record]) => ({
    id,
    record: v.is(recordSchema, record) ? record : null,
    binned: binned.has(id),
  }));
  useRoster.setState({
    entries: entries.toSorted((a, b) => (b.record?.updatedAt ?? 0) - (a.record?.updatedAt ?? 0)),
  });
}

/** Gives the reason if it could not be done. */
export async function renameCharacter(
  id: string,
  name: string,
  loadGame: GameLoader,
): Promise<string | null> {
  const session = await openCharacter(id, loadGame);
  if ('problem' in session) return 'This character cannot be opened, so it cannot be renamed.';
  const { game, dispatch, dismiss } = session.store.getState();
  const result = dispatch(game.rename(name));
  dismiss();
  await refreshRoster();
  return result.kind === 'refused' ? result.reason : null;
}

export async function duplicateCharacter(id: string, loadGame: GameLoader): Promise<void> {
  await flush();
  const original = await readWhole(id);
  if (!original) throw new Error('The character is not in storage.');
  const record = { ...original.record, id: newId() };
  await addWhole({ ...original, record });
  const suffix = ' (copy)';
  await renameCharacter(
    record.id,
    record.summary.name.slice(0, NAME_LENGTH - suffix.length) + suffix,
    loadGame,
  );
}

export async function binCharacter(id: string, binned: boolean): Promise<void> {
  await setBinned(id, binned);
  tellOtherTabs(id);
  await refreshRoster();
}

export async function emptyBin(): Promise<void> {
  await flush();
  for (const id of (await readRoster()).binned.keys()) {
    await erase(id);
    sessions.delete(id);
    tellOtherTabs(id, true);
  }
  await refreshRoster();
}
