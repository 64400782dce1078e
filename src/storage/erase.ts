import type { Database } from './database';
import { rowsOf } from './rows';

export function erase(db: Database, id: string): Promise<void> {
  return db.writing(async () => {
    await Promise.all([
      ...[db.characters, db.notes, db.portraits, db.bin, db.seats].map((table) => table.delete(id)),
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
