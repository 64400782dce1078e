import type { Game } from '../../rules/core/engine/game';
import { publicSheet } from '../../rules/core/sheet/privacy';
import { upgrade, versionOf } from '../../storage/migrate';
import type { CharacterRecord } from '../../storage/records';
import type { GameLoader } from '../device';

/** A sheet that was shared without its private things, with those of the copy that is here. */
export async function withPrivateThings(
  incoming: CharacterRecord,
  here: CharacterRecord,
  loadGame: GameLoader,
): Promise<CharacterRecord> {
  const game = here.game === incoming.game ? await loadGame(here.game) : null;
  const own = game && upgrade(game, here);
  if (!own || 'problem' in own) return incoming;
  const sheet = game.privacy.replace(incoming.sheet, own.sheet);
  return { ...incoming, sheet, summary: game.summarize(sheet) };
}

/** A stored character in today's format, without its private things. Null if its sheet cannot be read. */
export function withoutPrivateThings(game: Game, record: CharacterRecord): CharacterRecord | null {
  const current = upgrade(game, record);
  if ('problem' in current) return null;
  const sheet = publicSheet(game, current.sheet);
  return { ...record, version: versionOf(game), sheet, summary: game.summarize(sheet) };
}
