import { freeRoll } from '../dice/free-roll';
import { clockMoves, type HasClocks } from '../sheet/clocks';
import type { CommandsFor, Moves } from './moves';

/** The moves that are the same in every game. */
export const commonMoves = { ...clockMoves, freeRoll } satisfies Moves<HasClocks>;
export type CommonCommand<Type extends keyof typeof commonMoves = keyof typeof commonMoves> = CommandsFor<
  typeof commonMoves,
  Type
>;
