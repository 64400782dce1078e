import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import type { Summary } from '../../rules/core/engine/game';
import { localMap } from '../../storage/local';
import type { Device } from '../device';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Knows who is backed up, and when to suggest a backup. */
export interface Ledger {
  /** The characters for which a backup is suggested. */
  suggested: StoreApi<Record<string, boolean>>;
  noteOpening(id: string): void;
  /** The summaries are given for a change to the sheet. */
  noteChange(id: string, before?: Summary, after?: Summary): void;
  postpone(id: string): void;
  /** These characters are in a file, whole, as they were at these marks. */
  noteBackup(characters: readonly { id: string; mark: string }[], ofEveryone: boolean): void;
  backupOf(id: string): { at: number; mark: string } | null;
  /** The time of the last backup that had everyone, whole. */
  lastBackup(): number | null;
}

export function createLedger({ local, now }: Device): Ledger {
  /** By character: when its first change since the last backup was, and whether a mission or session has ended since. */
  const unbacked = localMap(local, 'unbacked', v.object({ since: v.number(), chapterEnded: v.boolean() }));
  const backups = localMap(local, 'backed up', v.object({ at: v.number(), mark: v.string() }));
  const dates = localMap(local, 'preference', v.string());
  const suggested = createStore<Record<string, boolean>>(() => ({}));

  return {
    suggested,
    // A week is only checked on opening, so that it never runs out in the middle of play.
    noteOpening(id) {
      const known = unbacked.get(id);
      // A date a week ahead was written under a wrong clock, and must not put the suggestion off for ever.
      if (known) suggested.setState({ [id]: known.chapterEnded || Math.abs(now() - known.since) >= WEEK_MS });
    },
    noteChange(id, before, after) {
      const chapterEnded =
        !!before && before.chapter !== null && after?.chapter !== before.chapter && !after?.memorial;
      const known = unbacked.get(id);
      if (!known || chapterEnded) unbacked.put(id, { since: known?.since ?? now(), chapterEnded });
      if (chapterEnded) suggested.setState({ [id]: true });
    },
    postpone(id) {
      unbacked.put(id, { since: now(), chapterEnded: false });
      suggested.setState({ [id]: false });
    },
    noteBackup(characters, ofEveryone) {
      if (ofEveryone) dates.put('last backup', new Date(now()).toISOString());
      for (const { id, mark } of characters) {
        backups.put(id, { at: now(), mark });
        unbacked.remove(id);
        suggested.setState({ [id]: false });
      }
    },
    backupOf: backups.get,
    lastBackup: () => Date.parse(dates.get('last backup') ?? '') || null,
  };
}
