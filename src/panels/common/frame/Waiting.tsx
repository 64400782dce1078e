import type { ReactNode } from 'react';
import { useGameParts } from '../game-parts';
import { Shared } from '../later';
import { useMemory } from '../memory';
import { useTrays } from './use-trays';

/** What the player has yet to finish: dice that are half entered, and whatever the sheet owes. */
export function Waiting(): ReactNode {
  const { Owed } = useGameParts();
  const [halfEntered] = useMemory('halfEntered');
  return (
    useTrays().onTop && (
      <>
        {halfEntered?.[0] && <Shared.HalfEnteredDice />}
        <Owed />
      </>
    )
  );
}
