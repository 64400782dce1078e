import { versionOf } from '../storage/migrate';
import type { CharacterRecord } from '../storage/records';
import type { GameLoader } from './device';

/** Whether a record's sheet is of a later format than its game has here. Without the game's code, nothing says so. */
export async function isTooNew(record: CharacterRecord, loadGame: GameLoader): Promise<boolean> {
  const game = await loadGame(record.game).catch(() => null);
  return game !== null && record.version > versionOf(game);
}
