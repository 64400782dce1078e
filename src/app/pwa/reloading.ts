import type { Characters } from '../../store/characters';
import { preferences } from '../../store/preferences';
import { isBusy } from '../../ui/browser/busy';

const ONCE_IN_MS = 10 * 60 * 1000;

/** Whether the app may reload itself: the next page would have every change, and the player is in the middle of nothing. */
export async function nothingWouldBeLost(characters: Characters): Promise<boolean> {
  return (await characters.survivesReload()) && !isBusy();
}

/** WebKit regains a lost connection to IndexedDB only by a reload, so one is made when the player looks away. */
export async function reloadOnceIfDisconnected(characters: Characters): Promise<void> {
  const wanted = (): boolean => document.hidden && characters.status.getState().problem === 'disconnected';
  if (!wanted() || !(await nothingWouldBeLost(characters)) || !wanted()) return;
  const recent = Math.abs(Date.now() - Number(preferences.get('reloaded at'))) < ONCE_IN_MS;
  if (!recent && preferences.put('reloaded at', String(Date.now()))) location.reload();
}
