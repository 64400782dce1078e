import * as v from 'valibot';
import type { Summary } from '../rules/core/engine/game';
import { localMap, type Local } from '../storage/local';
import type { CharacterRecord } from '../storage/records';

/** What index.html draws of the last sheet while the app is loading. Only that reads it. */
export interface Pictures {
  keep(record: CharacterRecord): void;
  forget(id: string): void;
}

/** A number with no maximum is no vital of the sheet's own, past the first two. */
const isShown = ({ max }: Summary['vitals'][number], index: number): boolean => index < 2 || max !== null;

export function createPictures(local: Local): Pictures {
  const pictures = localMap(local, 'picture', v.unknown());
  return {
    keep({ id, game, summary: { name, status, vitals, creating } }) {
      if (vitals.length > 0 && !creating)
        pictures.put(id, { game, name, status, vitals: vitals.filter(isShown) });
    },
    forget: (id) => pictures.remove(id),
  };
}
