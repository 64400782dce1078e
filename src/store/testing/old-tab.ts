import { Dexie } from 'dexie';
import { IDBKeyRange } from 'fake-indexeddb';

const FORMAT_1 = {
  characters: 'id',
  log: '[characterId+revision], [characterId+chapter+revision]',
  steps: '[characterId+revision]',
  notes: 'characterId',
  portraits: 'characterId',
  bin: 'characterId',
  teammates: 'id',
};

/** The database exactly as the release of format 1 or 2 opens it. */
export function oldDatabase(indexedDB, format) {
  const db = new Dexie('dogtag', { indexedDB, IDBKeyRange, cache: 'disabled' });
  db.version(1).stores(FORMAT_1);
  if (format > 1) db.version(2).stores({ books: 'game', seats: 'owner' });
  return db;
}

/** Every key that those releases read, write or remove in localStorage. */
export const OLD_KEYS = /^dogtag\.(unsaved|change|notes|draft|copy|memory|preference|unbacked|backed up)\./;
