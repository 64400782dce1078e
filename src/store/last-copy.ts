import { localMap, type Local } from '../storage/local';
import { recordSchema, type CharacterRecord } from '../storage/records';

/**
 * The record that was last seen on disk, kept where a start can read it at once. index.html draws its vitals, and the
 * sheet opens from it. It may be out of date, so nothing is stored on its word.
 */
export interface LastCopy {
  of(id: string): CharacterRecord | null;
  keep(record: CharacterRecord): void;
  forget(id: string): void;
}

const KEY = 'last';

export function createLastCopy(local: Local): LastCopy {
  const copies = localMap(local, 'copy', recordSchema);
  function of(id: string): CharacterRecord | null {
    const record = copies.get(KEY);
    return record?.id === id ? record : null;
  }
  return {
    of,
    keep: (record) => void (copies.put(KEY, record) || copies.remove(KEY)),
    forget: (id) => void (of(id) && copies.remove(KEY)),
  };
}
