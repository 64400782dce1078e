import type { Command } from './game';
import type { Turn } from './turn';

/** Declared as a method, so that a move may ask for options of its own. */
type Move<S> = { play(turn: Turn<S>, options: object): void }['play'];

/** Moves by name. A move edits `turn.sheet`, and its second parameter is what a command for it must say. */
export type Moves<S> = Record<string, Move<S>>;

type OptionsOf<M> = M extends (turn: never, options: infer Options) => void ? Options : never;

/** The commands for these moves: each is a move's name as its `type`, and that move's options. */
export type CommandsFor<M, Type extends keyof M = keyof M> = {
  [Each in Type]: Command & { type: Each } & OptionsOf<M[Each]>;
}[Type];
