import * as v from 'valibot';
import { UNNUMBERED_FORMAT } from '../format';
import { localMap, type Local } from '../local';
import type { Change } from '../records';
import type { Leftover } from './leftover';
import { changeSchema } from './packing';

// Format 1 kept each change, whole, under a key of its own, and each tab's notes under another.

const text = v.string();

/** Splits changes into runs, each change made on the one before it. */
function runsOf(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  for (const change of changes.toSorted((a, b) => a.entry.revision - b.entry.revision)) {
    const run = runs.find((each) => each.at(-1)?.record.head === change.base);
    if (run) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

export function format1Leftovers(local: Local): Leftover[] {
  const changes = localMap(local, 'change', changeSchema, UNNUMBERED_FORMAT);
  const notes = localMap(
    local,
    'notes',
    v.object({ characterId: text, base: text, text, writer: text }),
    UNNUMBERED_FORMAT,
  );
  return [
    ...runsOf(changes.all().map(([, change]) => change)).map((run) => ({
      id: run[0]?.record.id ?? '',
      unsaved: { changes: run, notes: [], portrait: null },
      remove: () => run.forEach(({ entry }) => changes.remove(entry.id)),
    })),
    ...notes.all().map(([key, { characterId, ...edit }]) => ({
      id: characterId,
      // Format 1 did not number edits. Its stored notes count as edit 1, so this unsaved one is edit 2.
      unsaved: { changes: [], notes: [{ ...edit, number: 2, baseNumber: 0, at: 0 }], portrait: null },
      remove: () => notes.remove(key),
    })),
  ];
}
