import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { recordSchema, type CharacterRecord } from '../../storage/records';
import { setBinned } from '../../storage/roster';
import type { Core } from '../core';
import { onRequest } from '../on-request';
import type { InPlay } from '../open/in-play';
import type { OpenCharacter } from '../open/open-character';
import type { Reader, ReadResult } from '../whole';

export interface RosterRow {
  id: string;
  /** Null when the stored record is too damaged to describe itself. */
  record: CharacterRecord | null;
  portrait: string | null;
  binned: boolean;
  /** Storage was read and does not have it, so this page has the only copy. */
  unsaved: boolean;
  /** Its last backup, and whether it is unchanged since. */
  backup: { at: number; current: boolean } | null;
}

/** Each action that writes is one transaction: if it throws, it has changed nothing. */
export interface Roster {
  /** Latest played first. */
  list(): Promise<ReadResult<RosterRow[]>>;
  /** Gives the reason if it could not be done. */
  rename(id: string, name: string): Promise<string | null>;
  duplicate(id: string): Promise<void>;
  setBinned(id: string, binned: boolean): Promise<void>;
  emptyBin(): Promise<void>;
  /** Erases a character that is still the blank sheet which Step by step began with. Gives whether it is one. */
  dropIfBlank(character: OpenCharacter): boolean;
}

function isUntouched({ game, store, safety }: OpenCharacter): boolean {
  const { record } = store.getState().timeline;
  const { kind, typing } = safety.getState();
  return record.revision === 1 && !typing && kind !== 'last copy' && dequal(record.sheet, game.blank());
}

export function createRoster(core: Core, reader: Reader, inPlay: InPlay): Roster {
  /** These leave the list at once, while storage catches up. */
  const dropped = new Set<string>();
  return {
    async list() {
      const { found, reached } = await reader.everyone();
      const entries = found
        .filter(({ record }) => !dropped.has(record.id))
        .map(({ record, portrait, binned, isStored, mark }) => {
          const last = core.ledger.backupOf(record.id);
          return {
            id: record.id,
            record: v.is(recordSchema, record) ? record : null,
            portrait,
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

    dropIfBlank(character) {
      const { id } = character;
      if (!isUntouched(character)) return false;
      dropped.add(id);
      onRequest()
        .then(({ eraseBlank }) => eraseBlank(core, reader, inPlay, id))
        // If storage fails, all that is left behind is a blank card.
        .catch(() => undefined)
        .finally(() => {
          dropped.delete(id);
          core.announce(id);
        });
      return true;
    },

    async setBinned(id, binned) {
      await core.queue.flush();
      await core.storage.write((db) => setBinned(db, id, binned ? core.now() : null));
      core.changed(id);
    },
  };
}
