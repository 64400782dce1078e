import { useEffect, useState } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { useOpenCharacter, useSheetState } from '../open-character';

/**
 * Whether the game can be asked to play these commands. An offer or a half-entered roll can outlast the table whose move it
 * is, so this loads the session, which brings those moves. If that fails, the game refuses them.
 */
export function useHasMoves(commands: readonly Command[]): boolean {
  const character = useOpenCharacter();
  const { game } = useSheetState();
  const [hasTried, setHasTried] = useState(false);
  const isMissing = !hasTried && commands.some(({ type }) => !game.hasMove(type));
  useEffect(() => {
    const done = (): void => setHasTried(true);
    if (isMissing) void character.tableSession().then(done, done);
  }, [character, isMissing]);
  return !isMissing;
}
