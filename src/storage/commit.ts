import type { Database } from './database';
import { rowsOf } from './rows';
import { isLogged, strike } from './log';
import { applyNotes, NO_NOTES } from './notes';
import { readStored, type Stored } from './read';
import { stepRow } from './steps';
import { timeAfter, type Change, type NotesEdit, type StoredNotes, type Unsaved } from './records';

async function writeChange(
  db: Database,
  { record, entry, unlogged, step, forget, afresh, strikes }: Change,
): Promise<void> {
  if (unlogged) return;
  const characterId = record.id;
  if (afresh)
    await db.steps
      .where(':id')
      .between(...rowsOf(characterId))
      .filter(({ undone }) => undone)
      .delete();
  await Promise.all([
    db.log.put({ ...entry, characterId }),
    step && db.steps.put(stepRow(characterId, step)),
    db.steps.bulkDelete(forget.map((revision) => [characterId, revision])),
  ]);
  for (const mark of strikes) await strike(db, characterId, mark);
}

async function writeNotes(db: Database, characterId: string, edits: NotesEdit[]): Promise<StoredNotes> {
  const notes = edits.reduce(applyNotes, (await db.notes.get(characterId)) ?? NO_NOTES);
  await db.notes.put({ ...notes, characterId });
  return notes;
}

async function writePortrait(
  db: Database,
  characterId: string,
  { image, at, justChosen }: NonNullable<Unsaved['portrait']>,
): Promise<void> {
  const before = await db.portraits.get(characterId);
  if (justChosen || at > (before?.at ?? 0))
    await db.portraits.put({ characterId, image, at: timeAfter(before?.at ?? 0, at) });
}

export type Commit =
  /** All of it is stored. `notes` are as they now stand, if any were sent. */
  | { binned: boolean; notes: StoredNotes | null }
  /** The character has moved on, or is gone. Only the first `settled` changes are stored, as they already were. */
  | { settled: number; conflict: Stored };

/**
 * Stores what a tab has not yet saved, in one transaction. A change that is already in the log is skipped, so
 * the write-ahead store can be replayed, and none is written over a head that it was not made on. Nothing is
 * written to a character whose sheet is of a later format than `version`.
 */
export function commit(
  db: Database,
  id: string,
  { changes, notes, portrait }: Unsaved,
  version: number = Infinity,
): Promise<Commit> {
  return db.writing(async () => {
    const [record, bin] = await Promise.all([db.characters.get(id), db.bin.get(id)]);
    if (record && record.version > version) return { settled: 0, conflict: await readStored(db, id) };
    let head = record?.head ?? null;
    let settled = 0;
    let latest: Change | undefined;
    for (const change of changes) {
      if (change.base === head) {
        await writeChange(db, change);
        head = change.record.head;
        latest = change;
      } else if (!change.unlogged && !(await isLogged(db, change))) {
        break;
      }
      settled += 1;
    }
    if (latest) await db.characters.put(latest.record);
    // The log cannot say whether an unlogged change was stored, so the tab has to look at what was.
    const last = changes.at(-1);
    if (head === null || settled < changes.length || (last?.unlogged && last.record.head !== head))
      return { settled, conflict: await readStored(db, id, { steps: true }) };

    if (portrait) await writePortrait(db, id, portrait);
    return { binned: bin !== undefined, notes: notes.length > 0 ? await writeNotes(db, id, notes) : null };
  });
}
