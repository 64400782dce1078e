import { dequal } from 'dequal/lite';
import { BOOK_LIMIT, keyOf, overlaid, type BookEntry } from '../rules/core/book/entries';
import type { Database } from './database';
import { TooNew } from './problems';
import type { Book } from './records';

export class BookFull extends Error {}

export interface BookChange {
  /** Each adds an entry, or lays its fields over those of the one that has its key. */
  merge?: readonly BookEntry[];
  /** Each adds an entry, or takes the place of one. With an `at`, it does so only if that is later. */
  put?: readonly (BookEntry & { at?: number })[];
  remove?: readonly BookEntry[];
}

export interface Changed {
  entries: Book['entries'];
  added: number;
  updated: number;
  undo: BookChange;
}

const nameKey = ({ shelf, fields: { name } }: BookEntry): string => keyOf({ shelf, fields: { name } });

/** Each entry whose name no other has. A row of that name is then the same injury, though its number was corrected. */
function loneNames<Entry extends BookEntry>(entries: readonly Entry[]): Map<string, Entry | undefined> {
  const found = new Map<string, Entry | undefined>();
  for (const entry of entries) found.set(nameKey(entry), found.has(nameKey(entry)) ? undefined : entry);
  return found;
}

/** What a change makes of a book's entries. Nothing is stored. */
export function changed(
  before: Book['entries'],
  { merge = [], put = [], remove = [] }: BookChange,
  now: number,
): Changed {
  const entries = new Map(before.map((entry) => [keyOf(entry), entry]));
  const added: BookEntry[] = [];
  const replaced: BookEntry[] = [];
  const [here, coming] = [loneNames(before), loneNames(merge)];
  const renumbered: Book['entries'] = [];
  const merged = merge.map((entry) => {
    const namesake = coming.get(nameKey(entry)) && here.get(nameKey(entry));
    const { location } = entry.fields;
    const isElsewhere = Boolean(location && namesake?.fields.row && location !== namesake.fields.location);
    const old = entries.get(keyOf(entry)) ?? (isElsewhere ? undefined : namesake);
    const next = { ...entry, fields: overlaid(old?.fields, entry.fields) };
    if (old && keyOf(old) !== keyOf(next)) renumbered.push(old);
    return next;
  });
  const incoming: NonNullable<BookChange['put']> = [...merged, ...put];
  for (const entry of incoming) {
    const { shelf, fields, at } = entry;
    const old = entries.get(keyOf(entry));
    if (old && (dequal(old.fields, fields) || old.at > (at ?? Infinity))) continue;
    if (old) replaced.push({ shelf, fields: old.fields });
    else added.push(entry);
    entries.set(keyOf(entry), { shelf, fields, at: at ?? now });
  }
  const removed = [...renumbered, ...remove].flatMap((entry) => entries.get(keyOf(entry)) ?? []);
  for (const entry of removed) entries.delete(keyOf(entry));
  return {
    entries: [...entries.values()],
    added: added.length - renumbered.length,
    updated: replaced.length + renumbered.length,
    undo: { put: [...replaced, ...removed], remove: added },
  };
}

export function changeBook(
  db: Database,
  { game, version }: Omit<Book, 'entries'>,
  change: BookChange,
  now: number,
): Promise<Changed> {
  return db.writing(async () => {
    const stored = await db.books.get(game);
    if (stored && stored.version > version) throw new TooNew();
    const result = changed(stored?.entries ?? [], change, now);
    const { entries } = result;
    if (entries.length > BOOK_LIMIT)
      throw new BookFull(
        `A book holds ${BOOK_LIMIT.toLocaleString('en')} entries, and this would make ${entries.length.toLocaleString('en')}.`,
      );
    await (entries.length > 0 ? db.books.put({ game, version, entries }) : db.books.delete(game));
    return result;
  });
}
