import * as v from 'valibot';
import type { Advance } from './batches';
import { isLogArriving } from './copy-rows';
import type { Database } from './database';
import { rowsOf } from './rows';
import { isLogged, readWholeLog } from './log';
import {
  teammateSchema,
  type Change,
  type CharacterRecord,
  type LogEntry,
  type Portrait,
  type Step,
  type StoredNotes,
  type Teammate,
} from './records';

/** What the database holds under one id. */
export interface Stored {
  /** Unchecked, and missing if the character is not stored. */
  record?: CharacterRecord;
  notes?: StoredNotes;
  portrait?: Portrait;
  binned: boolean;
  /** These two are oldest first, and empty unless they were asked for. */
  steps: Step[];
  log: LogEntry[];
  /** The log was asked for, and some of it is still on its way from a safe copy. */
  isLogArriving?: boolean;
  /** The ids of those of the changes asked about that are stored already. */
  logged: string[];
}

/** The parts that are slow to read, and so are read only on request. */
export interface Wanted {
  steps?: boolean;
  log?: boolean;
  advance?: Advance;
}

async function loggedAmong(db: Database, changes: readonly Change[]): Promise<string[]> {
  const logged = await Promise.all(changes.map((change) => isLogged(db, change)));
  return changes.flatMap(({ entry }, index) => (logged[index] ? entry.id : []));
}

export function readStored(
  db: Database,
  id: string,
  wanted: Wanted = {},
  changes: readonly Change[] = [],
): Promise<Stored> {
  return db.reading(async () => {
    const [record, notes, portrait, bin, logged, steps] = await Promise.all([
      db.characters.get(id),
      db.notes.get(id),
      db.portraits.get(id),
      db.bin.get(id),
      loggedAmong(db, changes),
      wanted.steps
        ? db.steps
            .where(':id')
            .between(...rowsOf(id))
            .toArray()
        : [],
    ]);
    const log = wanted.log ? await readWholeLog(db, id, wanted.advance) : [];
    const arriving = wanted.log && (await isLogArriving(db, id));
    return {
      record,
      notes,
      portrait,
      binned: bin !== undefined,
      steps,
      log,
      logged,
      isLogArriving: arriving,
    };
  });
}

function byOwner<Row extends { characterId: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.characterId, row]));
}

/** Every character without its steps or log: the ids that are stored, and a way to look up any id. */
export function readEveryone(
  db: Database,
  changes: readonly Change[],
): Promise<{ ids: string[]; get(id: string): Stored }> {
  return db.reading(async () => {
    const [rows, notes, portraits, bin, logged] = await Promise.all([
      db.characters.toArray(),
      db.notes.toArray().then(byOwner),
      db.portraits.toArray().then(byOwner),
      db.bin.toArray().then(byOwner),
      loggedAmong(db, changes),
    ]);
    const records = new Map(rows.map((record) => [record.id, record]));
    return {
      ids: [...records.keys()],
      get: (id) => ({
        record: records.get(id),
        notes: notes.get(id),
        portrait: portraits.get(id),
        binned: bin.has(id),
        steps: [],
        log: [],
        logged,
      }),
    };
  });
}

export async function readTeammates(db: Database): Promise<Teammate[]> {
  return (await db.teammates.toArray()).filter((teammate) => v.is(teammateSchema, teammate));
}
