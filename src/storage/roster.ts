import { db, reading, rowsOf, writing } from './database';
import { newId, type CharacterRecord, type LogEntry } from './records';

export interface StoredRoster {
  /** Unchecked: any of them may be damaged. */
  records: CharacterRecord[];
  binned: Map<string, number>;
}

export function readRoster(): Promise<StoredRoster> {
  return reading(async () => {
    const [records, bin] = await Promise.all([db.characters.toArray(), db.bin.toArray()]);
    return { records, binned: new Map(bin.map(({ characterId, at }) => [characterId, at])) };
  });
}

export async function isBinned(id: string): Promise<boolean> {
  return (await db.bin.get(id)) !== undefined;
}

export async function setBinned(id: string, binned: boolean): Promise<void> {
  await (binned ? db.bin.put({ characterId: id, at: Date.now() }) : db.bin.delete(id));
}

export function erase(id: string): Promise<void> {
  return writing(async () => {
    await Promise.all([
      ...[db.characters, db.notes, db.portraits, db.bin].map((table) => table.delete(id)),
      ...[db.log, db.steps].map((table) =>
        table
          .where(':id')
          .between(...rowsOf(id))
          .delete(),
      ),
    ]);
  });
}

/** All there is of a character but its undo history. */
export interface WholeCharacter {
  record: CharacterRecord;
  /** Oldest first. */
  log: LogEntry[];
  notes: string;
  portrait: string | null;
}

export function readWhole(id: string): Promise<WholeCharacter | null> {
  return reading(async () => {
    const [record, log, notes, portrait] = await Promise.all([
      db.characters.get(id),
      db.log
        .where(':id')
        .between(...rowsOf(id))
        .toArray(),
      db.notes.get(id),
      db.portraits.get(id),
    ]);
    if (!record) return null;
    const entries = log.map(({ characterId: _owner, ...entry }) => entry);
    // Notes and the portrait change outside the record, and count when telling which copy is newer.
    const updatedAt = Math.max(record.updatedAt, notes?.at ?? 0, portrait?.at ?? 0);
    return {
      record: { ...record, updatedAt },
      log: entries,
      notes: notes?.text ?? '',
      portrait: portrait?.image ?? null,
    };
  });
}

/** Stores a character under its record's id, which must be free. */
export function addWhole({ record, log, notes, portrait }: WholeCharacter): Promise<void> {
  const characterId = record.id;
  return writing(async () => {
    await db.characters.add(record);
    await db.log.bulkPut(log.map((entry) => ({ ...entry, characterId })));
    if (notes) await db.notes.put({ characterId, text: notes, writer: '', at: 0 });
    if (portrait) await db.portraits.put({ characterId, image: portrait, at: 0 });
  });
}

/** Frees an id by moving its character to the bin under a new one. */
export function retire(id: string): Promise<void> {
  return writing(async () => {
    const old = await readWhole(id);
    if (!old) return;
    const record = { ...old.record, id: newId() };
    await addWhole({ ...old, record });
    await setBinned(record.id, true);
    await erase(id);
  });
}
