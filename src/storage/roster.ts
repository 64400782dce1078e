import { batchesOf, type Advance } from './batches';
import type { Database } from './database';
import type { WholeCharacter } from './records';

/** Stores a character under its record's id, which must be free. */
export function addWhole(
  db: Database,
  { record, log, notes, datedNotes, portrait }: WholeCharacter,
  advance?: Advance,
): Promise<void> {
  const characterId = record.id;
  return db.writing(async () => {
    await db.characters.add(record);
    for (const batch of batchesOf(log)) {
      await db.log.bulkPut(batch.map((entry) => ({ ...entry, characterId })));
      advance?.(batch.length);
    }
    const dated = datedNotes.map(({ text, ...of }) => ({ of, text, at: 0 }));
    await db.notes.put({ characterId, text: notes, at: 0, dated });
    await db.portraits.put({ characterId, image: portrait, at: 0 });
  });
}

/** Null takes it out of the bin. */
export async function setBinned(db: Database, id: string, at: number | null): Promise<void> {
  await (at === null ? db.bin.delete(id) : db.bin.put({ characterId: id, at }));
}
