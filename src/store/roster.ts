import * as v from 'valibot';
import { recordSchema, type CharacterRecord } from '../storage/records';
import { emptyBin, setBinned } from '../storage/roster';
import type { Core } from './core';
import type { InPlay } from './open/in-play';
import type { Reader, Reading } from './whole';

export interface RosterEntry {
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
  list(): Promise<Reading<RosterEntry[]>>;
  /** Gives the reason if it could not be done. */
  rename(id: string, name: string): Promise<string | null>;
  duplicate(id: string): Promise<void>;
  setBinned(id: string, binned: boolean): Promise<void>;
  emptyBin(): Promise<void>;
}

export function createRoster(core: Core, reader: Reader, inPlay: InPlay): Roster {
  const { db, queue } = core;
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

    async rename(id, name) {
      try {
        const character = await inPlay.open(id);
        if ('problem' in character) return 'This character cannot be opened, so it cannot be renamed.';
        const { game, dispatch, dismiss } = character.store.getState();
        const result = dispatch(game.rename(name));
        dismiss();
        core.announce(id);
        return result.kind === 'refused' ? result.reason : null;
      } finally {
        inPlay.close(id);
      }
    },

    duplicate: async (id) => (await import('./duplicate')).duplicate(core, reader, id),

    async setBinned(id, binned) {
      await queue.flush();
      await setBinned(db, id, binned ? core.now() : null);
      core.changed(id);
    },

    async emptyBin() {
      await queue.flush();
      for (const id of await emptyBin(db)) {
        // Or the next start would bring it back.
        inPlay.discard(id);
        for (const leftover of core.writeAhead.leftovers(id)) leftover.remove();
        core.changed(id, true);
      }
    },
  };
}
