import { NAME_LENGTH } from '../rules/core/fields';
import { addWhole } from '../storage/add-whole';
import { tellOtherTabs } from '../storage/other-tabs';
import { readWhole } from '../storage/read-whole';
import { newId } from '../storage/records';
import { erase, readRoster, setBinned } from '../storage/roster';
import { withProgress } from './progress';
import { refreshRoster } from './roster-store';
import { flush } from './save-queue';
import { openCharacter, sessions, type GameLoader } from './sessions';

/** Gives the reason if it could not be done. */
export async function renameCharacter(
  id: string,
  name: string,
  loadGame: GameLoader,
): Promise<string | null> {
  const session = await openCharacter(id, loadGame);
  if ('problem' in session) return 'This character cannot be opened, so it cannot be renamed.';
  const { game, dispatch, dismiss } = session.store.getState();
  const result = dispatch(game.rename(name));
  dismiss();
  await refreshRoster();
  return result.kind === 'refused' ? result.reason : null;
}

export async function duplicateCharacter(id: string, loadGame: GameLoader): Promise<void> {
  await flush();
  const original = await readWhole(id);
  if (!original) throw new Error('The character is not in storage.');
  const record = { ...original.record, id: newId() };
  await withProgress('Copying', original.log.length, (advance) => addWhole({ ...original, record }, advance));
  const suffix = ' (copy)';
  await renameCharacter(
    record.id,
    record.summary.name.slice(0, NAME_LENGTH - suffix.length) + suffix,
    loadGame,
  );
}

export async function binCharacter(id: string, binned: boolean): Promise<void> {
  await setBinned(id, binned);
  tellOtherTabs(id);
  await refreshRoster();
}

export async function emptyBin(): Promise<void> {
  await flush();
  for (const id of (await readRoster()).binned.keys()) {
    await erase(id);
    sessions.delete(id);
    tellOtherTabs(id, true);
  }
  await refreshRoster();
}
