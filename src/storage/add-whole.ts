import { batchesOf, type Advance } from './batches';
import { db, writing } from './database';
import type { WholeCharacter } from './records';

/** Stores a character under its record's id, which must be free. */
export function addWhole({ record, log, notes, portrait }: WholeCharacter, advance?: Advance): Promise<void> {
  const characterId = record.id;
  return writing(async () => {
    await db.characters.add(record);
    for (const batch of batchesOf(log)) {
      await db.log.bulkPut(batch.map((entry) => ({ ...entry, characterId })));
      advance?.(batch.length);
    }
    if (notes) await db.notes.put({ characterId, text: notes, writer: '', at: 0 });
    if (portrait) await db.portraits.put({ characterId, image: portrait, at: 0 });
  });
}
