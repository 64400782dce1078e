import { db, reading, writing } from './database';
import type { Notes } from './records';

export interface NotesEdit extends Notes {
  characterId: string;
  /** The stored text that this edit started from. */
  base: string;
}

export interface Papers {
  notes: string;
  portrait: string | null;
}

/** Null when the character itself is not stored. */
export function readPapers(id: string): Promise<Papers | null> {
  return reading(async () => {
    const [record, notes, portrait] = await Promise.all([
      db.characters.get(id),
      db.notes.get(id),
      db.portraits.get(id),
    ]);
    return record ? { notes: notes?.text ?? '', portrait: portrait?.image ?? null } : null;
  });
}

/** Keeps both texts, unless one already holds the other. */
export function mergeNotes(theirs: string, mine: string): string {
  if (theirs.includes(mine)) return theirs;
  return mine.includes(theirs) ? mine : `${theirs}\n\n— also written meanwhile —\n\n${mine}`;
}

/** Gives the text that is now stored. */
export function saveNotes({ characterId, base, text, writer }: NotesEdit): Promise<string> {
  return writing(async () => {
    const stored = await db.notes.get(characterId);
    const clashes = stored && stored.writer !== writer && stored.text !== base;
    const saved = clashes ? mergeNotes(stored.text, text) : text;
    // A merged text is nobody's: this tab has not seen it yet, and must not write over it unseen.
    await db.notes.put({ characterId, text: saved, writer: saved === text ? writer : '', at: Date.now() });
    return saved;
  });
}

export async function savePortrait(characterId: string, image: string | null): Promise<void> {
  await (image ? db.portraits.put({ characterId, image, at: Date.now() }) : db.portraits.delete(characterId));
}
