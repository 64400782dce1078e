import type { Dice } from './dice';
import { faultIn } from './fields';
import type { Command, Game, Outcome } from './game';
import type { CommandOf, Moves } from './moves';
import { changesBetween, type Reading } from './readings';
import { refuse, Stop, Turn } from './turn';

interface Rules<S, M> extends Pick<Game<S>, 'schema'> {
  moves: M;
  /** What a player reads off the sheet. A move's consequences are the differences in these. */
  readings(sheet: S): Reading[];
  /** Runs after every move, to keep true whatever follows from the rest of the sheet. */
  normalize?(turn: Turn<S>, before: S): void;
}

function hasOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isSafeInteger(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(hasOnlyWholeNumbers);
}

function play<S>(rules: Rules<S, Moves<S>>, sheet: S, command: Command, dice: Dice): Outcome<S> {
  const turn = new Turn(sheet, command, dice);
  try {
    if (!hasOnlyWholeNumbers(command)) refuse('Only whole numbers will do.');
    // A command that another version stored may name a move that this one lacks.
    if (!Object.hasOwn(rules.moves, command.type)) refuse('This version of Dogtag does not know that move.');
    rules.moves[command.type]?.(turn, command);
    rules.normalize?.(turn, sheet);
    const fault = faultIn(rules.schema, turn.sheet);
    if (fault) refuse(`That is more than the sheet can hold (${fault}).`);
  } catch (error) {
    if (error instanceof Stop) return error.outcome;
    throw error;
  }
  const changes = changesBetween(rules.readings(sheet), rules.readings(turn.sheet), turn.reasons);
  const { title, offers, rolled } = turn;
  return {
    kind: 'played',
    sheet: turn.sheet,
    title,
    events: [...turn.events, ...changes],
    offers,
    dice: rolled,
  };
}

/** Makes a game of its sheet and its moves. The type of its commands follows from `moves`. */
export function defineGame<S, M extends Moves<S>>(
  definition: Rules<S, M> & Omit<Game<S, NoInfer<CommandOf<M>>>, 'play'>,
): Game<S, CommandOf<M>> {
  return { ...definition, play: (sheet, command, dice) => play(definition, sheet, command, dice) };
}
