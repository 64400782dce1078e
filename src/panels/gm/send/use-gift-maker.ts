import { useEffect, useState } from 'react';
import type { GiftMaker } from '../../../rules/core/book/as-gift';
import type { Characters } from '../../../store/characters';
import { useCharacters } from '../../common/characters';
import { untilLoaded } from '../../common/table/later';
import { usePart } from '../bound';

async function load({ loadGame }: Characters, id: string): Promise<GiftMaker | null> {
  const game = await loadGame(id);
  if (!game) return null;
  const [{ rules }, { kinds }] = await Promise.all([game.table(), game.importer()]);
  return { game, rules, kinds };
}

/** The code of the players' game that gifts are made with. Null until it has loaded, which it does only if it `isWanted`. */
export function useGiftMaker(isWanted: boolean = true): GiftMaker | null {
  const characters = useCharacters();
  const id = usePart(({ game }) => game);
  const [maker, setMaker] = useState<GiftMaker | null>(null);
  useEffect(
    () => void (isWanted && untilLoaded(() => load(characters, id)).then(setMaker)),
    [characters, id, isWanted],
  );
  return maker;
}
