import type { Grade, ShownModifier } from '../engine/events';

export interface Chance {
  label: string;
  grade: Grade;
  /** From 0 to 1, unrounded. */
  chance: number;
}

export interface Forecast {
  modifiers: ShownModifier[];
  /** The results, which add up to 1. */
  odds: Chance[];
  /** Why there are none, if there are none. */
  unknown?: string;
  /** The dice to be rolled, where that is not always the same. */
  pool?: string;
  /** Other chances worth knowing, such as that of success if pushed. */
  asides?: Omit<Chance, 'grade'>[];
}

/** Every way that `count` dice can fall. */
export function everyFall(sides: number, count: number): number[][] {
  if (count === 0) return [[]];
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return everyFall(sides, count - 1).flatMap((fall) => faces.map((face) => [...fall, face]));
}

/** Rounds for display, but never calls the unlikely impossible or the likely certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  if (rounded === 100 && chance < 1) return '>99%';
  return `${rounded}%`;
}
