import type { Database } from '../storage/database';
import { playedAt } from '../storage/played-at';
import { Stalled } from '../storage/problems';
import { readEveryone, readStored, readTeammates, type Wanted } from '../storage/read';
import type { Book, CharacterRecord, Teammate, Unsaved } from '../storage/records';
import type { Leftover } from '../storage/write-ahead/leftover';
import { assemble, type Whole } from './assemble';
import type { Core } from './core';
import type { Saver } from './open/saver';

export interface ReadResult<Found> {
  found: Found;
  /** False if storage could not be read, so that this is only what the page had in memory or had written ahead. */
  reached: boolean;
}

export interface Reader {
  /** `found` is null for an id that is nowhere. `leftovers` are other pages' unsaved work, which went into it. */
  whole(id: string, wanted?: Wanted): Promise<ReadResult<Whole | null> & { leftovers: Leftover[] }>;
  /** Without their logs or steps. Latest played first. */
  everyone(): Promise<ReadResult<Whole[]>>;
  teammates(): Promise<ReadResult<Teammate[]>>;
  /** One game's, or all. */
  books(game?: string): Promise<ReadResult<Book[]>>;
  /** Notes a character's stored record, or that it has none on the roster, in case storage goes away. */
  remember(id: string, record?: CharacterRecord): void;
}

/** Reads characters from the database, the write-ahead store and memory. `savers` has those that are open. */
export function createReader(core: Core, savers: () => Map<string, Saver>, onReachable: () => void): Reader {
  const { queue, storage, writeAhead } = core;
  /** The records that were last read or saved. If storage goes away, these are still listed and backed up. */
  const lastSeen = new Map<string, CharacterRecord>();

  /** A read that fails is tried again by the queue, which shows the problem until it passes. */
  function tryRead<Result>(work: (db: Database) => Promise<Result>): Promise<Result | null> {
    return storage.read(work).catch(async (error: unknown) => {
      // A stall is shown already, and everything is read again when it ends.
      if (error instanceof Stalled) return null;
      const known = core.status.getState().problem;
      queue.add('read', () => storage.read(work).then(onReachable));
      if (!known) await queue.flush();
      return null;
    });
  }

  /** The write-ahead store is read before the database: a change that leaves it meanwhile is then in what is read. */
  function unsavedWork(only?: string): { leftovers: Leftover[]; layers: { id: string; unsaved: Unsaved }[] } {
    const open = savers();
    const leftovers = writeAhead
      .leftovers(only)
      .filter(({ id, writer }) => !writer || writer !== open.get(id)?.writer);
    const inMemory = [...open].flatMap(([id, saver]) =>
      id === (only ?? id) ? { id, unsaved: saver.everything() } : [],
    );
    return { leftovers, layers: [...inMemory, ...leftovers] };
  }

  function fromMemory(id: string, layers: Unsaved[]): Whole | null {
    return assemble(null, [...layers, { changes: [], notes: [], portrait: null, record: lastSeen.get(id) }]);
  }

  function remember(id: string, record?: CharacterRecord): void {
    if (record) lastSeen.set(id, record);
    else lastSeen.delete(id);
  }

  function seen(id: string, whole: Whole | null): Whole | null {
    remember(id, whole?.isStored && !whole.binned ? whole.record : undefined);
    return whole;
  }

  return {
    remember,

    async whole(id, wanted) {
      await queue.flush();
      const { leftovers, layers } = unsavedWork(id);
      const unsaved = layers.map((layer) => layer.unsaved);
      const stored = await tryRead((db) =>
        readStored(
          db,
          id,
          wanted,
          unsaved.flatMap(({ changes }) => changes),
        ),
      );
      return {
        found: stored ? seen(id, assemble(stored, unsaved)) : fromMemory(id, unsaved),
        reached: stored !== null,
        leftovers,
      };
    },

    async everyone() {
      await queue.flush();
      const { layers } = unsavedWork();
      const stored = await tryRead((db) =>
        readEveryone(
          db,
          layers.flatMap(({ unsaved }) => unsaved.changes),
        ),
      );
      const ids = new Set([...(stored?.ids ?? []), ...lastSeen.keys(), ...layers.map(({ id }) => id)]);
      const found = [...ids].flatMap((id) => {
        const unsaved = layers.flatMap((layer) => (layer.id === id ? layer.unsaved : []));
        return (stored ? seen(id, assemble(stored.get(id), unsaved)) : fromMemory(id, unsaved)) ?? [];
      });
      return {
        found: found.toSorted((a, b) => (playedAt(b.record) || 0) - (playedAt(a.record) || 0)),
        reached: stored !== null,
      };
    },

    async teammates() {
      const found = await tryRead(readTeammates);
      return { found: found ?? [], reached: found !== null };
    },

    async books(game) {
      const found = await tryRead((db) => (game ? db.books.where({ game }) : db.books).toArray());
      return { found: found ?? [], reached: found !== null };
    },
  };
}
