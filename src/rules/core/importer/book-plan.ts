import { dequal } from 'dequal/lite';
import { keyOf, storedMatches, type BookEntry } from '../book/entries';
import type { DraftEntry } from './character';
import { valuesIn, type FieldValues } from './imported';
import type { ReviewedEntry } from './review';

// Works out what adding some imported entries does to a book. The preview shows this plan, and Add stores it.

/** What the player has set in the preview, by each entry's key. */
export type Corrections = Readonly<Record<string, FieldValues>>;

/** Each entry with the book's entry that it updates, if there is one, as its base. */
export function overBook(
  entries: readonly DraftEntry[],
  book: readonly BookEntry[],
  corrections: Corrections,
): DraftEntry[] {
  const incoming = entries.map(({ key, imported: { kind, name, fields } }) => ({
    shelf: kind.id,
    fields: { ...valuesIn(fields), ...corrections[key], name: String(corrections[key]?.name ?? name) },
  }));
  const matches = storedMatches(book, incoming);
  return entries.map((entry, index) => ({ ...entry, base: matches[index]?.fields }));
}

export interface PlannedEntry extends DraftEntry {
  reviewed: ReviewedEntry;
}

export interface BookPlan {
  /** The same entries, where one that clashes with an earlier one has that as its problem. An exact repeat is left out. */
  entries: PlannedEntry[];
  put: BookEntry[];
  /** Injuries whose number has been corrected, under their old number. */
  remove: BookEntry[];
}

export function planBook(all: readonly PlannedEntry[]): BookPlan {
  const put = new Map<string, BookEntry>();
  const remove: BookEntry[] = [];
  const entries = all.flatMap((planned) => {
    const { base, reviewed } = planned;
    if (reviewed.problem) return planned;
    const entry = { shelf: reviewed.kind.id, fields: reviewed.fields };
    const earlier = put.get(keyOf(entry));
    if (earlier) {
      const problem = 'An earlier row has the same name. Rename one of them to keep both.';
      return dequal(earlier, entry) ? [] : { ...planned, reviewed: { ...reviewed, problem } };
    }
    put.set(keyOf(entry), entry);
    if (base) remove.push({ shelf: entry.shelf, fields: base });
    return planned;
  });
  return { entries, put: [...put.values()], remove: remove.filter((old) => !put.has(keyOf(old))) };
}
