import * as v from 'valibot';
import { create } from 'zustand';
import { unsettledChanges } from '../storage/journal';
import { recordSchema, type CharacterRecord } from '../storage/records';
import { readRoster, type StoredRoster } from '../storage/roster';
import { flush } from './save-queue';
import { sessions } from './sessions';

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
