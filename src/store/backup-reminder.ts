import * as v from 'valibot';
import { create } from 'zustand';
import { preferences, shelf } from '../storage/local';
import type { Session } from './sessions';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** By character: when its first change since the last backup was, and whether a mission or session has ended since. */
const unbacked = shelf('unbacked', v.object({ since: v.number(), chapterEnded: v.boolean() }));

/** The characters for which a backup is suggested. */
export const useBackupDue = create<Record<string, boolean>>(() => ({}));

export function watchForBackup({ store, papers }: Session, isNew: boolean): void {
  const { id } = store.getState();
  function changed(chapterEnded: boolean): void {
    const known = unbacked.get(id);
    if (!known || chapterEnded) unbacked.put(id, { since: known?.since ?? Date.now(), chapterEnded });
    if (chapterEnded) useBackupDue.setState({ [id]: true });
  }

  // A week is only checked on opening, so that it never runs out in the middle of play.
  const known = unbacked.get(id);
  if (known) useBackupDue.setState({ [id]: known.chapterEnded || Date.now() - known.since >= WEEK_MS });
  if (isNew) changed(false);
  papers.subscribe(
    (now, before) => (now.notes !== before.notes || now.portrait !== before.portrait) && changed(false),
  );
  store.subscribe(({ timeline: { record } }, { timeline: { record: before } }) => {
    if (record.head !== before.head)
      changed(
        before.summary.chapter !== null &&
          record.summary.chapter !== before.summary.chapter &&
          !record.summary.memorial,
      );
  });
}

export function postponeBackup(id: string): void {
  unbacked.put(id, { since: Date.now(), chapterEnded: false });
  useBackupDue.setState({ [id]: false });
}

export function noteBackup(ids: readonly string[]): void {
  preferences.put('last backup', new Date().toISOString());
  for (const id of ids) {
    unbacked.remove(id);
    useBackupDue.setState({ [id]: false });
  }
}
