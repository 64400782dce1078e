import { datedIn } from '../../storage/notes';
import { readStored } from '../../storage/read';
import { backupOf } from '../../transfer/to-backup';
import type { Core } from '../core';
import { write } from './export';

/** Exactly what is stored, unchecked, for a character that this version cannot open. */
export async function makeRawExport(core: Core, id: string): Promise<Blob> {
  const { record, notes, portrait, log } = await core.storage.read((db) => readStored(db, id, { log: true }));
  if (!record) throw new Error('The character is not in storage.');
  return (
    await write(
      core,
      backupOf([
        {
          ...record,
          notes: notes?.text ?? '',
          datedNotes: datedIn(notes),
          portrait: portrait?.image ?? null,
          log,
        },
      ]),
    )
  ).file;
}
