import { dequal } from 'dequal/lite';
import type { Board } from '../../rules/core/table/board';
import { type Input, type Reconciled } from '../input';
import { isNewer, type Seat } from '../protocol/seat';
import type { TableState } from '../state';
import type { StatedRound } from './schemas';

export const KEPT_FIGHTS = 4;

type Fights = NonNullable<TableState['fights']>;

/** The next statement for a fight that is on, or null if the last one still holds. */
function statementFor(
  fight: NonNullable<Board['fight']>,
  fights: Fights | undefined,
  { own, steps }: Input,
): StatedRound | null {
  const { round } = fight;
  const last = fights?.at(-1);
  const canRedo = steps.some(({ undone }) => undone);
  const known = fights?.findLast(({ number }) => number === fight.id)?.stated;
  if (known && known === last?.stated && !known.isOver) {
    if (round === known.round) return null;
    const firstRound = Math.min(known.firstRound, round);
    if (round > known.round || canRedo) return { ...known, round, firstRound, isUndo: round < known.round };
  } else if (known && known.round > 0 && canRedo) {
    // Someone who came during a later fight was not there for this one's rounds.
    const firstRound = known === last?.stated ? known.firstRound : round;
    return { ...known, round, firstRound, isOver: false, isUndo: true };
  }
  // A fight takes the id of the step that began it, so that Redo gives the same fight again.
  const start =
    fights && steps.findLast((step) => !step.undone && own.rules.board?.(step.sheet).fight?.id !== fight.id);
  const position = { round, isOver: false, isUndo: false };
  if (start) return { ...position, fight: start.id, firstRound: 1, resumes: false };
  return { ...position, fight: own.stamp.id, firstRound: round, resumes: true };
}

/** On the GM's screen, turns what has happened to the fight into a statement for the players' sheets. */
export function stateRound(state: TableState, input: Input): Reconciled {
  const board = input.own.rules.board?.(input.own.sheet);
  if (!board) return { state, effects: [] };
  const { fights = [] } = state;
  const last = fights.at(-1);
  let next: Fights[number] | undefined;
  if (board.fight) {
    const stated = statementFor(board.fight, state.fights, input);
    next = stated ? { number: board.fight.id, stated } : undefined;
  } else if (last && !last.stated.isOver) {
    const isUndo = input.steps.some(({ id, undone }) => undone && id === last.stated.fight);
    next = {
      ...last,
      stated: { ...last.stated, isOver: true, isUndo, round: isUndo ? 0 : last.stated.round },
    };
  }
  const others = fights.filter(({ stated }) => stated.fight !== next?.stated.fight);
  const after = next ? [...others, next].slice(-KEPT_FIGHTS) : fights;
  return { state: dequal(after, state.fights) ? state : { ...state, fights: after }, effects: [] };
}

/** The latest statement. A screen may resume a fight before it has heard its former seat, so what that stated is added only here. */
export function roundForSeat({ fights = [] }: TableState, former: readonly Seat[]): StatedRound | undefined {
  const stated = fights.at(-1)?.stated;
  if (!stated?.resumes) return stated;
  const before = former
    .toSorted((a, b) => (isNewer(a.version, b.version) ? -1 : 1))
    .map((seat) => (seat.role === 'gm' ? seat.round : undefined))
    .map((round) => (round?.fight === stated.fight ? round.takesOver : round))
    .find(Boolean);
  if (!before) return stated;
  const { fight, round, isOver } = before;
  return { ...stated, takesOver: { fight, round, isOver } };
}
