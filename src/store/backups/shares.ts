import type { Part } from '../../storage/records';
import { backupOf, filed } from '../../transfer/filing';
import type { Backup } from '../../transfer/format';
import type { Core } from '../core';
import type { Reader } from '../whole';

/** What a link can carry: a teammate's card, or the sheet without its log or portrait. */
export interface Shares {
  card: Backup;
  sheet: Backup;
  /** Null if the character has no notes. */
  sheetWithNotes: Backup | null;
}

export async function makeShares(core: Core, reader: Reader, id: string): Promise<Shares> {
  const { found } = await reader.whole(id);
  if (!found) throw new Error('The character is not on this device.');
  const { game, updatedAt, summary } = found.record;
  const at = core.now();
  // Its table has the invite's secret, and teammates' names.
  const { table: _table, ...record } = found.record;
  const sheet = async (notes: string, lacks: Part[]): Promise<Backup> => ({
    ...backupOf([await filed({ ...found, record, log: [], datedNotes: [], portrait: null, notes }, lacks)]),
    sharedAt: at,
  });
  // That a shared sheet has no log or portrait, or no notes at all, goes without saying, which keeps its link short.
  const unread: Part[] = found.lacks.includes('notes') ? ['notes'] : [];
  return {
    card: backupOf([], [{ id, game, at, updatedAt, summary }]),
    sheet: await sheet('', []),
    sheetWithNotes: found.notes ? await sheet(found.notes, unread) : null,
  };
}
