import { db, reading, rowsOf, writing } from './database';
import type { CharacterRecord } from './records';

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
