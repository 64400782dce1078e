import { unsettledChanges } from '../storage/journal';
import { preferences } from '../storage/local';
import { useSaving } from '../store/save-queue';
import { sessions } from '../store/sessions';

const ONCE_IN_MS = 10 * 60 * 1000;

/**
 * WebKit regains a lost connection to IndexedDB only by a reload. One is made when the player looks away,
 * and only if the journal holds every unsaved change for the next page to store.
 */
export function reloadOnceIfDisconnected(): void {
  if (!document.hidden || useSaving.getState().fault !== 'disconnected') return;
  const journalled = new Set(unsettledChanges().map(({ entry }) => entry.id));
  const safe = [...sessions.values()].every(({ saver }) =>
    saver.unsaved.every(({ entry }) => journalled.has(entry.id)),
  );
  const recent = Date.now() - Number(preferences.get('reloaded at')) < ONCE_IN_MS;
  if (safe && !recent && preferences.put('reloaded at', String(Date.now()))) location.reload();
}
