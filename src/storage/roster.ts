import { batchesOf, type Advance } from './batches';
import { rowsOf, type Database } from './database';
import type { WholeCharacter } from './records';

/** Stores a character under its record's id, which must be free. */
export function addWhole(
  db: Database,
  { record, log, notes, portrait }: WholeCharacter,
  advance?: Advance,
): Promise<void> {
  const characterId = record.id;
  return db.writing(async () => {
    await db.characters.add(record);
    for (const batch of batchesOf(log)) {
      await db.log.bulkPut(batch.map((entry) => ({ ...entry, characterId })));
      advance?.(batch.length);
    }
    await db.notes.put({ characterId, text: notes, at: 0 });
    await db.portraits.put({ characterId, image: portrait, at: 0 });
  });
}

/** Null takes it out of the bin. */
export async function setBinned(db: Database, id: string, at: number | null): Promise<void> {
  await (at === null ? db.bin.delete(id) : db.bin.put({ characterId: id, at }));
}

export function erase(db: Database, id: string): Promise<void> {
  return db.writing(async () => {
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

/** Erases everyone in the bin, or nobody. Gives their ids. */
export function emptyBin(db: Database): Promise<string[]> {
  return db.writing(async () => {
    const ids = await db.bin.toCollection().primaryKeys();
    for (const id of ids) await erase(db, id);
    return ids;
  });
}
