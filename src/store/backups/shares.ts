import { publicSheet } from '../../rules/core/sheet/privacy';
import { upgradeTimeline } from '../../storage/migrate';
import { backupOf, toBackupCharacter } from '../../transfer/to-backup';
import type { Backup } from '../../transfer/format';
import type { Core } from '../core';
import type { Reader } from '../whole';

/** What stays behind when a sheet is shared, unless it is switched on here. */
export interface Included {
  notes?: boolean;
  privateThings?: boolean;
}

/** What a link can carry: a teammate's card, or the sheet without its log or portrait. */
export interface Shares {
  card: Backup;
  sheet(included?: Included): Promise<Backup>;
  /** They are `unread` while storage has not given them, and then cannot be included. */
  notes: 'some' | 'none' | 'unread';
}

export async function makeShares(core: Core, reader: Reader, id: string): Promise<Shares> {
  const { found } = await reader.whole(id);
  const game = found && (await core.loadGame(found.record.game));
  const timeline = game && upgradeTimeline(game, found);
  if (!timeline || 'problem' in timeline) throw new Error('The character cannot be read.');
  // Its table has the invite's secret, and teammates' names.
  const { table: _table, ...record } = timeline.record;
  const { updatedAt } = record;
  const shown = publicSheet(game, record.sheet);
  // The true vitals can give a private thing away, as an android's Health does.
  const summary = { ...record.summary, vitals: game.summarize(shown).vitals };
  const at = core.now();
  const hasNotes = found.notes ? 'some' : 'none';

  return {
    card: backupOf([], [{ id, game: game.id, at, updatedAt, summary }]),
    notes: found.lacks.includes('notes') ? 'unread' : hasNotes,
    async sheet({ notes, privateThings } = {}) {
      const sheet = privateThings ? record.sheet : shown;
      // That a shared sheet has no log or portrait, or no notes at all, goes without saying, which keeps its link short.
      const character = await toBackupCharacter({
        record: { ...record, sheet },
        log: [],
        datedNotes: [],
        portrait: null,
        notes: notes ? found.notes : '',
      });
      return { ...backupOf([character]), sharedAt: at, ...(!privateThings && { withoutPrivate: true }) };
    },
  };
}
