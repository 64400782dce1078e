import type { LogEntry, Part, Teammate, WholeCharacter } from '../storage/records';
import { portableTableState } from '../storage/table-state';
import type { Backup, BackupCharacter } from './format';
import { mapInSlices } from './slices';

// Puts stored characters into the backup format.

export const FORMAT = 'dogtag';
export const FORMAT_VERSION = 1;

export function backupOf(characters: BackupCharacter[], teammates: Teammate[] = []): Backup {
  return { format: FORMAT, formatVersion: FORMAT_VERSION, characters, teammates };
}

function toBackupEntry({ revision: _position, ...entry }: LogEntry): BackupCharacter['log'][number] {
  return entry;
}

/** Leaves out what only matters to one database. Fields that this version does not know go along. */
export async function toBackupCharacter(
  { record, log, notes, datedNotes, portrait }: WholeCharacter,
  lacks: Part[] = [],
): Promise<BackupCharacter> {
  const { revision: _revision, head: _head, copy: _copy, summary: _summary, ...rest } = record;
  return {
    ...rest,
    ...(rest.table !== undefined && { table: portableTableState(rest.table) }),
    notes,
    ...(datedNotes.length > 0 && { datedNotes }),
    portrait,
    ...(lacks.length > 0 && { lacks }),
    log: await mapInSlices(log, toBackupEntry),
  };
}
