import type { GiftMaker } from '../../../rules/core/book/as-gift';
import type { Game } from '../../../rules/core/engine/game';
import { usePart } from '../bound';
import { useGameCode } from '../use-game-code';

async function giftMakerOf(game: Game): Promise<GiftMaker> {
  const [{ rules }, { kinds }] = await Promise.all([game.table(), game.importer()]);
  return { game, rules, kinds };
}

/** The code of the players' game that gifts are made with. Null until it has loaded, which it does only if it `isWanted`. */
export function useGiftMaker(isWanted: boolean = true): GiftMaker | null {
  const id = usePart(({ game }) => game);
  return useGameCode(isWanted ? id : null, giftMakerOf);
}
