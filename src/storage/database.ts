import { Dexie, type DexieOptions, type Table } from 'dexie';
import type {
  Book,
  CharacterRecord,
  LogEntry,
  Portrait,
  SeenSeats,
  Step,
  StoredNotes,
  Teammate,
} from './records';
import type { Numbered } from './rows';

type Owned<Row> = Row & { characterId: string };
/** An entry, with those before it that share its row. Only log.ts knows of those. */
export type LogRow = Owned<LogEntry> & { earlier?: LogEntry[] };

export class Database extends Dexie {
  declare characters: Table<CharacterRecord, string>;
  declare log: Table<LogRow, Numbered>;
  declare steps: Table<Owned<Step>, Numbered>;
  declare notes: Table<Owned<StoredNotes>, string>;
  declare portraits: Table<Owned<Portrait>, string>;
  /** Marks a character as deleted. Its other rows stay until the bin is emptied. */
  declare bin: Table<Owned<{ at: number }>, string>;
  declare teammates: Table<Teammate, string>;
  declare books: Table<Book, string>;
  declare seats: Table<SeenSeats, string>;

  constructor(options: DexieOptions = {}) {
    super('dogtag', { chromeTransactionDurability: 'strict', cache: 'disabled', ...options });
    this.version(1).stores({
      characters: 'id',
      log: '[characterId+revision], [characterId+chapter+revision]',
      steps: '[characterId+revision]',
      notes: 'characterId',
      portraits: 'characterId',
      bin: 'characterId',
      teammates: 'id',
    });
    this.version(2).stores({ books: 'game', seats: 'owner' });
  }

  writing<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work);
  }

  reading<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('r', this.tables, work);
  }

  /** Dexie stays shut after a failed opening, and keeps a connection that has died, so a retry starts afresh. */
  async reconnect(): Promise<void> {
    this.close({ disableAutoOpen: false });
    await this.open();
  }
}
