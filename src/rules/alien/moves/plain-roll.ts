import type { Moves } from '../../core/engine/moves';
import type { Sheet, Turn } from '../sheet';
import type { Rating } from '../tables';
import { markActed, requireAbleToAct, skillRoll, type RollOptions } from './skill-roll';

/** What a Command roll can do for a teammate, by the kind of its request. One roll does one of them. */
export const COMMAND_USES = [
  { use: 'rally', label: 'Rally' },
  { use: 'calm', label: 'End a panic' },
  { use: 'orders', label: 'Give orders' },
] as const;

export interface SkillOptions extends RollOptions {
  rating: Rating;
  use?: (typeof COMMAND_USES)[number]['use'];
}

function plainRoll(turn: Turn, command: SkillOptions): void {
  const { rating, use = 'rally' } = command;
  turn.title = rating;
  requireAbleToAct(turn);
  if (!command.passive) markActed(turn.sheet);
  const successes = skillRoll(turn, { rating }, command);
  if (successes > 1) turn.note('Each success past the first buys something extra.');
  if (rating === 'Medical Aid') turn.requests.push({ kind: 'stabilise', successes });
  if (successes === 0) return;
  if (rating === 'Medical Aid') turn.requests.unshift({ kind: 'first aid', successes });
  // A teammate whom the result has calmed has nothing more to gain from a push.
  if (rating === 'Command') turn.requests.push(use === 'calm' ? { kind: use } : { kind: use, successes });
}

export const skillMoves = { skill: plainRoll } satisfies Moves<Sheet>;
