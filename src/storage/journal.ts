import * as v from 'valibot';
import type { Command } from '../rules/core/game';
import { addWhole } from './add-whole';
import { commit } from './characters';
import { shelf } from './local';
import { saveNotes, type NotesEdit } from './notes';
import { entrySchema, newId, recordSchema, type Change, type CharacterRecord } from './records';

// IndexedDB drops writes that are still queued when a page unloads. localStorage is synchronous, so each
// change waits there from the moment that it is shown until its transaction commits.

const changeShape = v.object({ base: v.nullable(v.string()), record: recordSchema, entry: entrySchema });
export const changeJournal = shelf(
  'change',
  v.custom<Change>((value) => v.is(changeShape, value)),
);

const text = v.string();
export const notesJournal = shelf<NotesEdit>(
  'notes',
  v.object({ characterId: text, base: text, text, writer: text }),
);

export interface Draft {
  characterId: string;
  /** What the field would dispatch if it were left now. */
  command: Command;
}
export const draftJournal = shelf<Draft>(
  'draft',
  v.object({ characterId: text, command: v.object({ type: text }) }),
);

/** Changes that are not known to be stored, oldest first. */
export function unsettledChanges(): Change[] {
  return changeJournal
    .all()
    .map(([, change]) => change)
    .toSorted((a, b) => a.entry.revision - b.entry.revision);
}

/** Stores the end of a run of changes as a character of its own. */
export async function keepAsRecovered(run: readonly Change[]): Promise<void> {
  const last = run.at(-1);
  if (!last) return;
  const record: CharacterRecord = { ...last.record, id: newId(), copy: 'Recovered' };
  await addWhole({ record, log: run.map(({ entry }) => entry), notes: '', portrait: null });
}

/** Splits changes into runs, each change made on the one before it. */
export function runsOf(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  for (const change of changes) {
    const run = runs.find((each) => each.at(-1)?.record.head === change.base);
    if (run) run.push(change);
    else runs.push([change]);
  }
  return runs;
}

/**
 * Stores whatever an earlier page left in the journal. No rules run, so no dice fall twice. A character that
 * is open looks after its own changes.
 */
export async function settleJournal(isOpen: (characterId: string) => boolean): Promise<void> {
  for (const run of runsOf(unsettledChanges())) {
    const id = run[0]?.record.id ?? '';
    if (isOpen(id)) continue;
    const { settled } = await commit(id, run);
    await keepAsRecovered(run.slice(settled));
    for (const { entry } of run) changeJournal.remove(entry.id);
  }
  for (const [key, edit] of notesJournal.all()) {
    if (isOpen(edit.characterId)) continue;
    await saveNotes(edit);
    notesJournal.remove(key);
  }
}
