import { freeRoll } from '../dice/free-roll';
import { clockMoves, type HasClocks } from '../sheet/clocks';
import type { CommandsFor, Moves } from './moves';
import { refuse } from './turn';

/** The moves that are the same in every game. */
export const commonMoves = {
  ...clockMoves,
  freeRoll,
  rename(turn, { name }: { name: string }) {
    turn.title = 'Rename';
    turn.wording = true;
    turn.sheet.name = name.trim() || refuse('Give them a name first.');
  },
} satisfies Moves<HasClocks & { name: string }>;

export type CommonCommand<Type extends keyof typeof commonMoves = keyof typeof commonMoves> = CommandsFor<
  typeof commonMoves,
  Type
>;

export function renaming(name: string): CommonCommand<'rename'> {
  return { type: 'rename', name };
}
