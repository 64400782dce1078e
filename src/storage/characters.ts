import { db, reading, rowsOf, writing } from './database';
import type { Change, LogEntry, Timeline } from './records';

export function readTimeline(id: string): Promise<Timeline | null> {
  return reading(async () => {
    const [record, steps] = await Promise.all([
      db.characters.get(id),
      db.steps
        .where(':id')
        .between(...rowsOf(id))
        .toArray(),
    ]);
    return record ? { record, steps } : null;
  });
}

async function write({ record, entry, step, forget, strikes }: Change): Promise<void> {
  const characterId = record.id;
  await Promise.all([
    db.log.put({ ...entry, characterId }),
    step && db.steps.put({ ...step, characterId }),
    db.steps.bulkDelete(forget.map((revision) => [characterId, revision])),
    ...strikes.map(({ revision, struck }) => db.log.update([characterId, revision], { struck })),
  ]);
}

export interface Commit {
  /** How many of the changes, from the first, are now stored. */
  settled: number;
  /** Why the rest are not: what is stored in place of their base, or null if the character is gone. */
  conflict?: { stored: Timeline | null };
}

/**
 * Stores a run of one character's changes in one transaction. A change that is already in the log is
 * skipped, so the journal can be replayed, and none is written over a head that it was not made on.
 */
export function commit(id: string, changes: readonly Change[]): Promise<Commit> {
  return writing(async () => {
    let head = (await db.characters.get(id))?.head ?? null;
    let settled = 0;
    let latest: Change | undefined;
    for (const change of changes) {
      if (change.base === head) {
        await write(change);
        head = change.record.head;
        latest = change;
      } else if ((await db.log.get([id, change.entry.revision]))?.id !== change.entry.id) {
        break;
      }
      settled += 1;
    }
    if (latest) await db.characters.put(latest.record);
    return settled === changes.length
      ? { settled }
      : { settled, conflict: { stored: await readTimeline(id) } };
  });
}

/** The latest entries, newest first. The log is paged and never counted, which would read all of it. */
export function readLog(id: string, chapter: number | null, limit: number): Promise<LogEntry[]> {
  const rows =
    chapter === null
      ? db.log.where(':id').between(...rowsOf(id))
      : db.log.where('[characterId+chapter+revision]').between([id, chapter, 0], [id, chapter, Infinity]);
  return rows.reverse().limit(limit).toArray();
}
