import { Dexie, type DexieOptions, type Table } from 'dexie';
import { DEXIE_VERSION, guarded, NATIVE_VERSION, SCHEMA, storeName } from './opening';
import type {
  Book,
  CharacterRecord,
  LogEntry,
  Picture,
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
  constructor(options: Pick<DexieOptions, 'IDBKeyRange'> & { indexedDB?: IDBFactory } = {}) {
    super('dogtag', {
      chromeTransactionDurability: 'strict',
      cache: 'disabled',
      ...options,
      indexedDB: guarded(() => options.indexedDB ?? indexedDB),
    });
    this.version(DEXIE_VERSION).stores(SCHEMA);
  }

  get characters(): Table<CharacterRecord, string> {
    return this.table(storeName('characters'));
  }
  get log(): Table<LogRow, Numbered> {
    return this.table(storeName('log'));
  }
  get steps(): Table<Owned<Step>, Numbered> {
    return this.table(storeName('steps'));
  }
  get notes(): Table<Owned<StoredNotes>, string> {
    return this.table(storeName('notes'));
  }
  get portraits(): Table<Owned<Portrait>, string> {
    return this.table(storeName('portraits'));
  }
  /** Marks a character as deleted. Its other rows stay until the bin is emptied. */
  get bin(): Table<Owned<{ at: number }>, string> {
    return this.table(storeName('bin'));
  }
  get teammates(): Table<Teammate, string> {
    return this.table(storeName('teammates'));
  }
  get books(): Table<Book, string> {
    return this.table(storeName('books'));
  }
  get seats(): Table<SeenSeats, string> {
    return this.table(storeName('seats'));
  }
  get pictures(): Table<Picture, string> {
    return this.table(storeName('pictures'));
  }
  /** What the safe copy remembers of each character and book. It has rows of two shapes, which `store/safe-copy/rows.ts` defines. */
  copies<Row>(): Table<Row, string> {
    return this.table(storeName('copies'));
  }

  /** Calls back when another page starts to upgrade the database to a later format. */
  onNewerFormat(listener: () => void): void {
    this.on('versionchange', ({ newVersion }) => void ((newVersion ?? 0) > NATIVE_VERSION && listener()));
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
