import type { DiceRequest } from '../core/dice/dice';
import type { Chance } from '../core/dice/odds';
import type { Grade, ShownDie } from '../core/engine/events';
import type { Turn } from '../core/engine/turn';
import type { Modifier } from '../core/sheet/entries';
import { plural } from '../core/sheet/numbers';
import type { Helped } from '../core/sheet/help';

// Rolls that count successes.

export const MOST_HELPERS = 3;

/** Rolls some of a pool's dice, of one size, as one group. Each takes its new face. */
export function rollInto(
  turn: Turn<unknown>,
  dice: readonly ShownDie[],
  request: Omit<DiceRequest, 'sides' | 'count'>,
): void {
  const [first] = dice;
  if (!first) return;
  const faces = turn.roll({ ...request, sides: first.sides, count: dice.length });
  dice.forEach((die, index) => (die.face = faces[index] ?? die.face));
}

export function countFaces(dice: readonly ShownDie[], face: number): number {
  return dice.filter((die) => die.face === face).length;
}

/** `net` is the successes left after the opposition's. */
export function poolVerdict(net: number): { verdict: string; grade: Grade } {
  if (net < 1) return { verdict: 'Failure', grade: 'failure' };
  return { verdict: plural(net, 'success', 'successes'), grade: net > 1 ? 'critical' : 'success' };
}

/** From the chances of at least one net success, and of at least two. */
export function poolOdds(one: number, two: number): Chance[] {
  return [
    { label: 'Failure', grade: 'failure', chance: 1 - one },
    { label: '1 success', grade: 'success', chance: one - two },
    { label: '2+ successes', grade: 'critical', chance: two },
  ];
}

/** A circumstance that the player can switch on for a roll. */
export interface Situation {
  /** Offers store it, so it never changes. It is also the situation's name, unless there is a label. */
  id: string;
  label?: string;
  amount: number;
  /** It holds for one attack, where others last as long as the fight stands as it does. */
  once?: true;
}

export function lasting(situations: readonly Situation[], ids: readonly string[] = []): string[] {
  return situations.flatMap(({ id, once }) => (ids.includes(id) && !once ? id : []));
}

export function situationModifier({ id, label = id, amount }: Situation): Modifier {
  return { source: label, amount };
}

/** What the tray of any such roll can say. */
export interface PoolOptions {
  modifier?: number;
  helpers?: number;
  /** By id. */
  situations?: string[];
  toggled?: string[];
  /** The opposition's successes, which cancel these one for one. */
  against?: number;
  /** It cannot be pushed, and risks nothing. */
  passive?: boolean;
}

export function onceAmong(situations: readonly Situation[]): string[] {
  return situations.flatMap(({ id, once }) => (once ? id : []));
}

/** The helpers that a roll has: teammates who said so from their own sheets, and then any that the player counts. */
export function helpModifiers(
  { help = [] }: Helped,
  { helpers = 0, passive }: PoolOptions,
  alone?: boolean,
): Modifier[] {
  const named = passive || alone ? [] : help.slice(0, MOST_HELPERS);
  return [
    ...named.map(({ from }) => ({ source: `${from} helps`, amount: 1, topic: 'Help' })),
    { source: 'Help', amount: Math.min(helpers, MOST_HELPERS - named.length), topic: 'Help' },
  ];
}
