import { useState } from 'react';
import * as v from 'valibot';
import type { Corrections } from '../../rules/core/importer/book-plan';
import type { Written } from '../../rules/core/importer/paper';
import { preferences } from '../../store/preferences';

/** What is on the paper page, and what has been corrected in its preview. It is kept until it is finished or cleared. */
export interface PaperDraft {
  written: Written;
  corrections: Corrections;
}

export const EMPTY_DRAFT: PaperDraft = { written: {}, corrections: {} };

function stored<Value>(key: string, value: v.GenericSchema<Value>): Record<string, Value> {
  const schema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), value));
  const { success, output } = v.safeParse(schema, preferences.get(key));
  return success ? output : {};
}

function keep(key: string, values: object): void {
  if (Object.keys(values).length > 0) preferences.put(key, JSON.stringify(values));
  else preferences.remove(key);
}

export function usePaperDraft(game: string): [PaperDraft, (draft: PaperDraft) => void] {
  const [writtenKey, correctionsKey] = [`copying ${game}`, `correcting ${game}`];
  const [draft, setDraft] = useState<PaperDraft>(() => ({
    written: stored(writtenKey, v.string()),
    corrections: stored(correctionsKey, v.record(v.string(), v.unknown())),
  }));
  function change(next: PaperDraft): void {
    setDraft(next);
    keep(writtenKey, next.written);
    keep(correctionsKey, next.corrections);
  }
  return [draft, change];
}
