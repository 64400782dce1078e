import type { Turn } from '../../core/engine/turn';
import { plural, sum } from '../../core/sheet/numbers';
import { successesOn } from '../moves/step-dice';
import { LETTERS, sidesOf } from '../tables';
import type { Blow, Cover } from './damage';

// Explosions, whoever sets them off and whoever is caught. A blast's power is a level: 1 for D, up to 4 for A.

export const POWERS = { min: 1, max: 4 } as const;
/** The most hexes that a miss can deviate by, and so the furthest that anyone in the target's hex can be from it. */
export const MOST_DEVIATION = 6;

const ARMOR_MODIFIER = 1;
const DIRECTIONS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

/** The blast is typed freely, so the letter may come as "c", "Blast C" or "C (2)". 0 for a weapon whose blast names none. */
export function blastPowerOf({ blast }: { blast: string }): number {
  const named = /^(?:BLAST\s+)?([A-D])\s*(?:\(.*\))?$/.exec(blast.trim().toUpperCase())?.[1];
  return Math.max(
    0,
    LETTERS.findIndex((letter) => letter === named),
  );
}

export const blastName = (power: number): string => `Blast ${LETTERS[power]}`;

export const distanceText = (hexes: number): string =>
  hexes === 0 ? 'in the same hex' : `${plural(hexes, 'hex', 'hexes')} away`;

/** Where a miss lands. It strays by no more than half of the `distance` to its target, rounded up. */
export function rollDeviation(turn: Turn<unknown>, distance: number): { hexes: number; text: string } {
  const [way = 1] = turn.roll({ id: 'direction', label: 'Deviation, direction', sides: 6, count: 1 });
  const [far = 1] = turn.roll({ id: 'deviation', label: 'Deviation, hexes', sides: 6, count: 1 });
  const hexes = Math.min(far, Math.ceil(distance / 2));
  const off = `${plural(hexes, 'hex', 'hexes')} ${DIRECTIONS[way - 1]}`;
  turn.events.push({
    type: 'figure',
    label: 'Deviation',
    value: hexes ? off : 'none',
    ...(hexes < far && { why: 'half the distance at most' }),
    dice: [way, far].map((face) => ({ sides: 6, face })),
  });
  return { hexes, text: hexes ? `${off} of its target` : 'on target' };
}

export interface Exposure {
  power: number;
  hexes: number;
  isProne?: boolean;
  cover?: Cover;
}

export type BlastHit = Blow & { crit: number; cover?: Cover };

/**
 * Rolls a blast for one person. Null means that it does not reach them, or get through their full cover. Anyone else
 * is knocked prone and rolls for coolness, whether or not there is a `hit`.
 */
export function rollBlast(turn: Turn<unknown>, who: string, exposure: Exposure): { hit?: BlastHit } | null {
  const { power, hexes, isProne } = exposure;
  const level = power - hexes - Number(Boolean(isProne));
  const cover = hexes > 0 ? exposure.cover : undefined;
  const why = [blastName(power), distanceText(hexes), ...(isProne ? ['prone'] : [])].join(', ');
  const shelter = cover && cover.rating > 0 && !cover.partial ? cover.rating + ARMOR_MODIFIER : 0;
  if (level < 1 || shelter >= level + 2) {
    turn.figure(`Blast on ${who}`, level < 1 ? 'too weak to matter' : 'stopped by cover', why);
    return null;
  }
  const sides = sidesOf(level);
  const faces = turn.roll({ id: 'blast', label: `${blastName(level)} dice`, sides, count: 2 });
  const successes = sum(faces.map(successesOn));
  const raw = level + Math.max(0, successes - 1);
  const effect = successes > 0 ? 'hits' : 'misses';
  turn.events.push({
    type: 'figure',
    label: `${blastName(level)} on ${who}`,
    value: shelter >= raw ? 'stopped by cover' : effect,
    why,
    dice: faces.map((face) => ({ sides, face, ...(successesOn(face) > 0 && { counts: 'good' }) })),
  });
  if (shelter >= raw) return null;
  if (successes === 0) return {};
  const crit = level === 1 ? 2 : 3;
  return { hit: { base: level, raw, armorModifier: ARMOR_MODIFIER, crit, cover } };
}
