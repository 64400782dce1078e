import type { OpenCharacter } from '../../../../store/open/open-character';
import { AWAY_MS } from '../away';
import { interleave, isNote, isRoll, type Item } from './lines';

const BATCH = 400;
/** No evening has this many entries. */
const MOST_READ = 3600;

/**
 * What happened before the player was last away, newest first, or null if the items end too soon to tell. A visit with no
 * roll in it, such as tidying up in mid-week, counts as part of the sitting before it.
 */
export function lastSitting(items: readonly Item[], now: number, areAll: boolean): Item[] | null {
  const sitting: Item[] = [];
  let later = now;
  let rolled = false;
  for (const item of items) {
    const beforeBreak = later - item.at >= AWAY_MS;
    later = item.at;
    if (beforeBreak && rolled) return sitting;
    if (!beforeBreak && sitting.length === 0) continue;
    sitting.push(item);
    rolled ||= !isNote(item) && isRoll(item);
  }
  return areAll ? sitting : null;
}

/** Reads back through the log only as far as it takes. */
export async function readLastSitting({ log, notes }: OpenCharacter, now: number): Promise<Item[]> {
  for (let limit = BATCH; ; limit *= 3) {
    const entries = await log(null, limit);
    const since = entries.length < limit ? 0 : (entries.at(-1)?.at ?? 0);
    const dated = notes.getState().datedNotes.filter(({ at }) => at >= since);
    const sitting = lastSitting(
      interleave(entries, dated.toReversed()),
      now,
      since === 0 || limit >= MOST_READ,
    );
    if (sitting) return sitting;
  }
}
