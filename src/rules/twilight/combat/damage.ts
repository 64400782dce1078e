import type { Turn } from '../../core/engine/turn';
import { HIT_LOCATIONS, type Location } from '../tables';

// The steps that are the same whether you deal a hit or take one.

export interface Cover {
  rating: number;
  /** Partial cover leaves the head and arms exposed. */
  partial: boolean;
}

export interface Blow {
  /** The weapon's own damage, and that with extra successes and ammo sixes. */
  base: number;
  raw: number;
  armorModifier: number;
}

export function rollLocation(turn: Turn<unknown>): Location {
  const locationOn = (face: number): Location => HIT_LOCATIONS[face - 1] ?? 'torso';
  return locationOn(turn.rollDie('location', 'Hit location', 6, locationOn));
}

/** Cover first, then armor. A layer at least 2 above the weapon's base damage stops everything. */
export function penetrate(
  blow: Blow,
  location: Location,
  cover: Cover | undefined,
  armor: number,
): { amount: number; why: string; piercedArmor: boolean } {
  const covered =
    cover && !(cover.partial && (location === 'head' || location === 'arms')) ? cover.rating : 0;
  const terms = [`base ${blow.base}`, ...(blow.raw > blow.base ? [`extra +${blow.raw - blow.base}`] : [])];
  let amount = blow.raw;
  for (const [layer, rating] of [
    ['cover', covered],
    ['armor', armor],
  ] as const) {
    if (rating === 0 || amount === 0) continue;
    const level = Math.max(0, rating + blow.armorModifier);
    const stopped = level >= blow.base + 2;
    terms.push(stopped ? `${layer} ${level} stops it` : `${layer} −${level}`);
    amount = stopped ? 0 : Math.max(0, amount - level);
  }
  return { amount, why: terms.join(', '), piercedArmor: armor > 0 && amount > 0 };
}

/** Gives the row on the location's table, or null if the damage is short of the crit value. */
export function rollCritical(
  turn: Turn<unknown>,
  amount: number,
  crit: number,
  location: Location,
): number | null {
  if (crit === 0 || amount < crit) return null;
  // One group a die, so that an amendment which changes how many there are keeps those already rolled.
  const length = Math.min(10, 1 + Math.floor((amount - crit) / 2));
  const faces = Array.from({ length }, (_, index) =>
    turn.roll({ id: 'critical', label: `Critical die ${index + 1}`, sides: 10, count: 1 }),
  ).flat();
  const row = Math.max(...faces);
  const dice = faces.map((face, index) => ({ sides: 10, face, dropped: index !== faces.indexOf(row) }));
  turn.events.push({
    type: 'figure',
    label: 'Critical injury',
    value: `${location} ${row}`,
    why: `crit ${crit} reached`,
    dice,
  });
  return row;
}

export function isFatal(location: Location, row: number | null): boolean {
  return row === 10 && (location === 'head' || location === 'torso');
}

/** Reports a hit on an enemy who is on no GM's screen, with its critical injury. */
export function reportDamage(
  turn: Turn<unknown>,
  label: string,
  blow: Blow & { crit: number; cover?: Cover },
  location: Location,
  armor: number,
): void {
  const { amount, why, piercedArmor } = penetrate(blow, location, blow.cover, armor);
  turn.figure(label, amount, why);
  if (isFatal(location, rollCritical(turn, amount, blow.crit, location))) turn.note('That kills outright.');
  if (piercedArmor) turn.note('Their armor was pierced: it loses 1 on a D6 roll of 1.');
}
