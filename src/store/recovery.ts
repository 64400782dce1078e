import { commit } from '../storage/commit';
import type { Database } from '../storage/database';
import { textIn } from '../storage/notes';
import { readStored } from '../storage/read';
import type { NotesEdit, Step, Unsaved, WholeCharacter } from '../storage/records';
import { addWhole } from '../storage/roster';
import type { Leftover } from '../storage/write-ahead/leftover';
import { stepRow } from '../storage/steps';
import { assemble, recoveredCopy, recoveredRecord, type Whole } from './assemble';
import type { Core } from './core';
import { NEWER_DATA, tell } from './status';
import { isTooNew } from './too-new';

async function putBack(db: Database, whole: Whole, steps: readonly Step[]): Promise<void> {
  const characterId = whole.record.id;
  await addWhole(db, whole);
  await Promise.all([
    db.steps.bulkPut(steps.map((step) => stepRow(characterId, step))),
    db.notes.put({ ...whole.rows.notes, characterId }),
    db.portraits.put({ ...whole.rows.portrait, characterId }),
  ]);
}

async function addOnce(db: Database, copy: WholeCharacter): Promise<void> {
  if (!(await db.characters.get(copy.record.id))) await addWhole(db, copy);
}

/**
 * Stores unsaved work whose commands cannot be played again. No rules run, so no dice fall twice. A character that
 * is gone from storage is put back, with `steps` as its history, and a fork becomes a character of its own.
 */
export async function recover(
  core: Core,
  id: string,
  layers: readonly Unsaved[],
  steps?: readonly Step[],
): Promise<void> {
  const changes = layers.flatMap((layer) => layer.changes);
  const news = await core.storage.write(async (db) => {
    const read = async (log: boolean): Promise<Whole | null> =>
      assemble(await readStored(db, id, { log }, changes), layers);
    const brief = await read(false);
    const whole = brief?.forks.length ? await read(true) : brief;
    if (!whole) return [];
    const lost = !whole.isStored && whole.lacks.length > 0;
    if (whole.isStored) await commit(db, id, whole.unsaved);
    else await putBack(db, whole, steps ?? whole.steps);

    const copies = whole.forks.flatMap((fork) => recoveredCopy(whole, fork));
    for (const copy of copies) await addOnce(db, copy);
    return [
      ...(lost
        ? [
            `${whole.record.summary.name} was gone from this device, and has been put back without the older log. Import a backup for anyone else.`,
          ]
        : []),
      ...copies.map(
        ({ record }) =>
          `${record.summary.name} had unsaved changes that clash with later ones. They are on the roster as a recovered copy.`,
      ),
    ];
  });
  tell(core.status, news);
  core.changed(id);
}

/**
 * `mine` is all that a tab has of a character which vanished from storage. If something else is now stored under
 * its id, such as an older backup, `mine` becomes a character of its own. Gives whether it did.
 */
export async function keepIfDisplaced(core: Core, id: string, mine: Unsaved): Promise<boolean> {
  const whole = assemble(null, [mine]);
  const { record, notes, portrait } = await core.storage.wait((db) => readStored(db, id));
  if (!whole || !record) return false;
  const isStored = (edit: NotesEdit): boolean => [edit.base, edit.text].includes(textIn(notes, edit));
  const isMine =
    [whole.record.head, mine.changes[0]?.base].includes(record.head) &&
    mine.notes.some((edit) => !edit.of && isStored(edit)) &&
    mine.notes.every((edit) => !edit.of || isStored(edit)) &&
    (portrait?.at ?? 0) >= (mine.portrait?.justChosen ? 0 : whole.rows.portrait.at);
  if (isMine) return false;

  const copy = { ...whole, record: recoveredRecord(whole.record) };
  await core.storage.write((db) => addOnce(db, copy));
  tell(core.status, [
    `Another copy of ${record.summary.name} was stored. The one that was open here is on the roster as a recovered copy.`,
  ]);
  core.announce(copy.record.id);
  return true;
}

/** Whether a later release wrote the character or any of its leftovers, which are then for that release to store. */
function isForLaterRelease(
  { storage, loadGame }: Core,
  id: string,
  layers: readonly Unsaved[],
): Promise<boolean> {
  // The game's code is fetched under storage's deadline, since every save waits for this.
  return storage.wait(async (db) => {
    const unsaved = layers.map(({ changes, record }) => changes.at(-1)?.record ?? record);
    for (const record of [await db.characters.get(id), ...unsaved])
      if (record && (await isTooNew(record, loadGame))) return true;
    return false;
  });
}

/** Stores what other pages have left in the write-ahead store. `isOwn` tells the writers that this page has open. */
export function recoverLeftovers(core: Core, isOwn: (writer: string | undefined) => boolean): void {
  const leftoversOf = (id?: string): Leftover[] =>
    core.writeAhead.leftovers(id).filter(({ writer }) => !isOwn(writer));
  for (const id of new Set(leftoversOf().map((leftover) => leftover.id))) {
    core.queue.add(`recover ${id}`, async () => {
      const leftovers = leftoversOf(id);
      if (leftovers.length === 0) return;
      const layers = leftovers.map(({ unsaved }) => unsaved);
      if (await isForLaterRelease(core, id, layers)) return tell(core.status, [NEWER_DATA]);
      await recover(core, id, layers);
      for (const leftover of leftovers) leftover.remove();
    });
  }
}
