import { Dexie, type Table } from 'dexie';
import type { CharacterRecord, LogEntry, Notes, Step, Teammate } from './records';

export type Owned<Row> = Row & { characterId: string };
type Dated = { at: number };
type Numbered = [characterId: string, revision: number];

class Database extends Dexie {
  declare characters: Table<CharacterRecord, string>;
  declare log: Table<Owned<LogEntry>, Numbered>;
  declare steps: Table<Owned<Step>, Numbered>;
  declare notes: Table<Owned<Notes & Dated>, string>;
  declare portraits: Table<Owned<{ image: string } & Dated>, string>;
  /** Marks a character as deleted. Its other rows stay until the bin is emptied. */
  declare bin: Table<Owned<Dated>, string>;
  declare teammates: Table<Teammate, string>;

  constructor() {
    super('dogtag', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      characters: 'id',
      log: '[characterId+revision], [characterId+chapter+revision]',
      steps: '[characterId+revision]',
      notes: 'characterId',
      portraits: 'characterId',
      bin: 'characterId',
      teammates: 'id',
    });
  }
}

export const db = new Database();

/** The bounds of one character's rows in `log` or `steps`. */
export function rowsOf(characterId: string): [Numbered, Numbered] {
  return [
    [characterId, 0],
    [characterId, Infinity],
  ];
}

export function writing<Result>(work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.tables, work);
}

export function reading<Result>(work: () => Promise<Result>): Promise<Result> {
  return db.transaction('r', db.tables, work);
}

/** Dexie stays shut after a failed opening, and keeps a connection that has died, so a retry starts afresh. */
export async function reconnect(): Promise<void> {
  db.close({ disableAutoOpen: false });
  await db.open();
}

/** Calls back when the browser closes the database under us, as it does when site data is cleared. */
export function onDisconnect(listener: () => void): void {
  db.on('close', listener);
}
