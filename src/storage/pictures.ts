import type { Database } from './database';
import type { Picture } from './records';
import { withParsedSheet } from './steps';

// Pictures belong to whatever names them: a handout among a character's notes or on the GM's screen, or a mission in the GM's book.

/** The ids in every field called `picture`, however deep. */
export function pictureIdsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    key === 'picture' && typeof each === 'string' ? each : pictureIdsIn(each),
  );
}

/** Those of the pictures that `value` names which the device has. */
export async function picturesOf(db: Database, value: unknown): Promise<Picture[]> {
  const found = await db.pictures.bulkGet([...new Set(pictureIdsIn(value))]);
  return found.flatMap((picture) => picture ?? []);
}

/** The ids of the stored pictures that nothing names, not even a character in the bin. */
export async function unusedPictures(db: Database, among: string[]): Promise<string[]> {
  if (among.length === 0) return [];
  const used = new Set(
    pictureIdsIn(await Promise.all([db.notes.toArray(), db.books.toArray(), db.characters.toArray()])),
  );
  const unused = among.filter((id) => !used.has(id));
  // Undo and Redo can bring back a handout that the GM has sent. There are many steps, so they are read last.
  const steps = unused.length > 0 ? await db.steps.toArray() : [];
  const inSteps = pictureIdsIn(steps.map(withParsedSheet));
  return unused.filter((id) => !inSteps.includes(id));
}
