import { useMemo, useState } from 'react';
import type { Corrections, PlannedEntry } from '../../rules/core/importer/book-plan';
import type { DraftEntry } from '../../rules/core/importer/character';
import type { FieldValues, ImportedEntry } from '../../rules/core/importer/imported';
import { reviewEntry, type ReviewedEntry, type ReviewOptions } from '../../rules/core/importer/review';

/** What the player has changed in a preview, and the way to change more. */
export interface Correcting {
  corrections: Corrections;
  correct(key: string, change: FieldValues): void;
}

export function corrected(corrections: Corrections, key: string, change: FieldValues): Corrections {
  return { ...corrections, [key]: { ...corrections[key], ...change } };
}

export function useCorrections(): Correcting {
  const [corrections, setCorrections] = useState<Corrections>({});
  return { corrections, correct: (key, change) => setCorrections((all) => corrected(all, key, change)) };
}

const keyWithKind = ({ key, imported }: DraftEntry): string => `${imported.kind.id} ${key}`;

/** For entries whose kind the player can change. A new name goes with the entry, and any other correction stays with the kind that it was made to. */
export function useCorrectionsByKind(entries: readonly DraftEntry[]): Correcting {
  const { corrections: all, correct } = useCorrections();
  const corrections = useMemo(() => {
    const changed = entries.filter((entry) => entry.key in all || keyWithKind(entry) in all);
    return Object.fromEntries(
      changed.map((entry) => [entry.key, { ...all[keyWithKind(entry)], ...all[entry.key] }]),
    );
  }, [entries, all]);
  return {
    corrections,
    correct(key, { name, ...others }) {
      const entry = entries.find((each) => each.key === key);
      if (name !== undefined) correct(key, { name });
      if (entry) correct(keyWithKind(entry), others);
    },
  };
}

/** A preview of 5,000 rows is worked out again at each keystroke, in which only one row has changed. */
const lastReviews = new WeakMap<ImportedEntry, ReviewOptions & { reviewed: ReviewedEntry }>();

export function reviewAll(
  entries: readonly DraftEntry[],
  all: Corrections,
  forSheet: boolean,
): PlannedEntry[] {
  return entries.map((entry) => {
    const { key, imported, base } = entry;
    const options = { base, corrections: all[key], forSheet };
    const last = lastReviews.get(imported);
    const isSame = last !== undefined && last.base === base && last.corrections === all[key];
    const reviewed = isSame ? last.reviewed : reviewEntry(imported, options);
    lastReviews.set(imported, { ...options, reviewed });
    return { ...entry, reviewed };
  });
}
