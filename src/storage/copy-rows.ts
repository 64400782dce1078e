import type { Database } from './database';

/** What storage reads of the rows that `store/safe-copy/rows.ts` keeps. */
interface LogProgress {
  head: { pieces: Record<string, string> };
  missing: string[];
  forgone?: string[];
}

/** Whether a character has come from a safe copy, and the player is still waiting for some of its older log. */
export async function isLogArriving(db: Database, id: string): Promise<boolean> {
  const row = await db.copies<LogProgress>().get(`character ${id}`);
  return row !== undefined && row.missing.some((slot) => !row.forgone?.includes(row.head.pieces[slot] ?? ''));
}
