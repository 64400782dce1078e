import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { Dice } from '../dice/dice';
import { adjust, type AdjustOptions, type Counters } from '../sheet/counters';
import type { Command, Game, Outcome, Refused } from './game';
import type { CommandsFor, Moves } from './moves';
import { changesBetween, lesserChanges } from './readings';
import { refuse, Stop, Turn } from './turn';

interface Rules<S, M> extends Pick<Game<S>, 'schema' | 'readings'> {
  moves: M;
  /** Runs after every move, to keep true whatever follows from the rest of the sheet. */
  normalize?(turn: Turn<S>, before: S): void;
}

function hasOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isSafeInteger(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(hasOnlyWholeNumbers);
}

/** A limit on length has a sentence of its own. Any other breach of the schema is one that a move should have refused. */
function refusalOf(issue: v.BaseIssue<unknown>): Refused {
  if (issue.type === 'max_length') return { kind: 'refused', reason: issue.message, overrulable: false };
  const breach = `${v.getDotPath(issue)}: ${issue.message}`;
  return {
    kind: 'refused',
    reason: 'The sheet cannot hold that, so nothing was changed.',
    overrulable: false,
    breach,
  };
}

const hasMove = (moves: object, type: string): boolean => Object.hasOwn(moves, type);

function play<S>(rules: Rules<S, Moves<S>>, sheet: S, command: Command, dice: Dice): Outcome<S> {
  const turn = new Turn(sheet, command, dice);
  try {
    if (!hasOnlyWholeNumbers(command)) refuse('Only whole numbers will do.');
    // A command that another version stored may name a move that this one lacks.
    if (!hasMove(rules.moves, command.type)) refuse('This version of Dogtag does not know that move.');
    rules.moves[command.type]?.(turn, command);
    rules.normalize?.(turn, sheet);
  } catch (error) {
    if (error instanceof Stop) return error.outcome;
    throw error;
  }
  const [issue] = v.safeParse(rules.schema, turn.sheet, { abortEarly: true }).issues ?? [];
  if (issue) return refusalOf(issue);
  const { title, offers, requests, rolled, aside, wording, concealed, chapter } = turn;
  const [before, after] = [rules.readings(sheet), rules.readings(turn.sheet)];
  const changes = changesBetween(before, after, turn.reasons);
  // A roll is its own account of the books that it keeps, such as the tally of a mission's rolls.
  if (changes.length === 0 && rolled.length === 0 && !dequal(sheet, turn.sheet))
    changes.push(...lesserChanges(before, after, turn.otherwise));
  return {
    kind: 'played',
    sheet: turn.sheet,
    title,
    events: [...turn.events, ...changes],
    offers,
    requests,
    dice: rolled,
    aside,
    wording,
    concealed,
    chapter,
  };
}

type Commands<M, Key extends string> = CommandsFor<M> | (Command & { type: 'adjust' } & AdjustOptions<Key>);

interface Definition<S, M, Key extends string>
  extends Rules<S, M>, Omit<Game<S, NoInfer<CommandsFor<M>>>, 'play' | 'counter' | 'hasMove' | 'withMoves'> {
  counters: Counters<NoInfer<S>, Key>;
  milestones?: readonly NoInfer<Extract<keyof M, string>>[];
}

/** Makes a game of its sheet, its moves and its counters, which the move `adjust` steps. */
export function defineGame<S, M extends Moves<S>, Key extends string>(
  definition: Definition<S, M, Key>,
): Game<S, Commands<M, Key>, Key> {
  const { counters } = definition;
  const moves = {
    ...definition.moves,
    adjust: (turn: Turn<S>, options: AdjustOptions) => adjust(turn, counters, options),
  };
  const rules = { ...definition, moves };
  return {
    ...definition,
    play: (sheet, command, dice) => play(rules, sheet, command, dice),
    hasMove: (type) => hasMove(moves, type),
    withMoves: (more) => defineGame({ ...definition, moves: { ...definition.moves, ...more } }),
    counter(sheet, key) {
      const { value, min, max, label = key, text } = counters[key](sheet);
      return { value, min, max, label, text };
    },
  };
}

/** A game's commands, or those of them with this type. */
export type CommandOf<G extends Pick<Game, 'play'>, Type extends string> = Extract<
  Parameters<G['play']>[1],
  { type: Type }
>;
