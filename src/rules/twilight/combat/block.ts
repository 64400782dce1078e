import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { requireAbleToAct } from '../moves/state';
import type { Turn } from '../sheet';
import { spendAction } from './actions';

/** Blocks in close combat, with a fast action of this round's. Gives the successes, each of which cancels one of the attacker's. */
export function rollBlock(turn: Turn, options: RollOptions): number {
  const { combat } = turn.sheet;
  requireAbleToAct(turn);
  spendAction(turn, 'fast');
  if (combat) combat.blocks = (combat.blocks ?? 0) + 1;
  return skillRoll(turn, { ratings: ratingsFor('Close Combat') }, options).net;
}
