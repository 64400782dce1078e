import type { Advance } from './batches';
import type { Database } from './database';
import { addLog } from './log';
import type { WholeCharacter } from './records';

/** Stores a character under its record's id, which must be free. */
export function addWhole(
  db: Database,
  { record, log, notes, datedNotes, portrait }: WholeCharacter,
  advance?: Advance,
): Promise<void> {
  const characterId = record.id;
  const dated = datedNotes.map(({ text, ...of }) => ({ of, text, at: 0 }));
  return db.writing(async () => {
    await Promise.all([
      db.characters.add(record),
      db.notes.put({ characterId, text: notes, at: 0, dated }),
      db.portraits.put({ characterId, image: portrait, at: 0 }),
      addLog(db, characterId, log, advance),
    ]);
  });
}

/** Null takes it out of the bin. */
export async function setBinned(db: Database, id: string, at: number | null): Promise<void> {
  await (at === null ? db.bin.delete(id) : db.bin.put({ characterId: id, at }));
}
