import * as v from 'valibot';
import { recordSchema, type CharacterRecord } from '../../storage/records';
import { setBinned } from '../../storage/roster';
import type { Core } from '../core';
import { onRequest } from '../on-request';
import type { InPlay } from '../open/in-play';
import type { Reader, Reading } from '../whole';

export interface RosterRow {
  id: string;
  /** Null when the stored record is too damaged to describe itself. */
  record: CharacterRecord | null;
  binned: boolean;
  /** Storage was read and does not have it, so this page has the only copy. */
  unsaved: boolean;
  /** Its last backup, and whether it is unchanged since. */
  backup: { at: number; current: boolean } | null;
}

/** Each action that writes is one transaction: if it throws, it has changed nothing. */
export interface Roster {
  /** Latest played first. */
  list(): Promise<Reading<RosterRow[]>>;
  /** Gives the reason if it could not be done. */
  rename(id: string, name: string): Promise<string | null>;
  duplicate(id: string): Promise<void>;
  setBinned(id: string, binned: boolean): Promise<void>;
  emptyBin(): Promise<void>;
}

export function createRoster(core: Core, reader: Reader, inPlay: InPlay): Roster {
  return {
    async list() {
      const { found, reached } = await reader.everyone();
      const entries = found.map(({ record, binned, isStored, mark }) => {
        const last = core.ledger.backupOf(record.id);
        return {
          id: record.id,
          record: v.is(recordSchema, record) ? record : null,
          binned,
          unsaved: reached && !isStored,
          backup: last && { at: last.at, current: last.mark === mark },
        };
      });
      return { found: entries, reached };
    },

    rename: async (id, name) => (await onRequest()).rename(core, inPlay, id, name),
    duplicate: async (id) => (await onRequest()).duplicate(core, reader, id),
    emptyBin: async () => (await onRequest()).eraseBinned(core, inPlay),

    async setBinned(id, binned) {
      await core.queue.flush();
      await core.storage.write((db) => setBinned(db, id, binned ? core.now() : null));
      core.changed(id);
    },
  };
}
