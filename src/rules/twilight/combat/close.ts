import type { Modifier } from '../../core/sheet/entries';
import type { Location } from '../tables';

// The rules of close combat that are the same for a character and for a foe.

/** The close attacks that deal no damage. */
export const HOLDS_AND_SHOVES = ['Shove', 'Disarm', 'Grapple'] as const;
export type HoldOrShove = (typeof HOLDS_AND_SHOVES)[number];

export const DISARMING = 'One success takes what is held in one hand, and two what is held in both.';

/** A shove takes two successes against someone stronger. Both Strengths are levels. */
export function successesNeeded(name: HoldOrShove, attacker: number | undefined, target: number): number {
  return name === 'Shove' && target > (attacker ?? target) ? 2 : 1;
}

export const proneAttacker = (isProne: boolean): Modifier => ({ source: 'Prone', amount: isProne ? -2 : 0 });

/** From the ground, only a standing target's legs are in reach. */
export function forcedLocation(isProne: boolean, isTargetProne: boolean): Location | undefined {
  return isProne && !isTargetProne ? 'legs' : undefined;
}
