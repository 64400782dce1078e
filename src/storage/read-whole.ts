import { BATCH, type Advance } from './batches';
import { db, reading } from './database';
import type { LogEntry, WholeCharacter } from './records';

export function readWhole(id: string, advance?: Advance): Promise<WholeCharacter | null> {
  return reading(async () => {
    const [record, notes, portrait] = await Promise.all([
      db.characters.get(id),
      db.notes.get(id),
      db.portraits.get(id),
    ]);
    if (!record) return null;

    const log: LogEntry[] = [];
    for (let more = true; more;) {
      const after = log.at(-1)?.revision ?? -1;
      const batch = await db.log
        .where(':id')
        .between([id, after], [id, Infinity], false)
        .limit(BATCH)
        .toArray();
      log.push(...batch.map(({ characterId: _owner, ...entry }) => entry));
      advance?.(batch.length);
      more = batch.length === BATCH;
    }

    // Notes and the portrait change outside the record, and count when telling which copy is newer.
    const updatedAt = Math.max(record.updatedAt, notes?.at ?? 0, portrait?.at ?? 0);
    return {
      record: { ...record, updatedAt },
      log,
      notes: notes?.text ?? '',
      portrait: portrait?.image ?? null,
    };
  });
}
