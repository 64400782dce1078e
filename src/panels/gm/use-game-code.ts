import { useEffect, useState } from 'react';
import type { Game } from '../../rules/core/engine/game';
import { useCharacters } from '../common/characters';
import { untilLoaded } from '../common/table/later';

/**
 * Loads a game's rules, and then whatever `from` makes of them. Null until that is done, which it never is for a
 * null id or an unknown game. `from` must be the same function on every render.
 */
export function useGameCode<Code>(
  id: string | null,
  from: (game: Game) => Code | Promise<Code>,
): Code | null {
  const { loadGame } = useCharacters();
  const [code, setCode] = useState<Code | null>(null);
  useEffect(() => {
    if (id === null) return;
    void untilLoaded(async () => {
      const game = await loadGame(id);
      return game && from(game);
    }).then(setCode);
  }, [loadGame, id, from]);
  return code;
}
