import { readLog } from '../storage/characters';
import type { Change, LogEntry } from '../storage/records';
import type { Session } from './sessions';

/** Lays unsaved changes over stored entries. Newest first. */
export function withUnsaved(stored: readonly LogEntry[], unsaved: readonly Change[]): LogEntry[] {
  const from = unsaved[0]?.entry.revision ?? Infinity;
  const strikes = new Map(
    unsaved.flatMap((change) => change.strikes).map((strike) => [strike.revision, strike]),
  );
  return [
    ...unsaved.map(({ entry }) => entry).toReversed(),
    ...stored.filter(({ revision }) => revision < from),
  ].map((entry) => (strikes.has(entry.revision) ? { ...entry, ...strikes.get(entry.revision) } : entry));
}

/** The log as the player has seen it happen, stored or not. */
export async function logOf(
  { store, saver }: Session,
  chapter: number | null,
  limit: number,
): Promise<LogEntry[]> {
  const { unsaved } = saver;
  const stored = await readLog(store.getState().id, chapter, limit).catch(() => []);
  return withUnsaved(stored, unsaved)
    .filter((entry) => chapter === null || entry.chapter === chapter)
    .slice(0, limit);
}
