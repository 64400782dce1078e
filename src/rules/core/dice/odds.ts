import type { Grade, ShownModifier } from '../engine/events';
import { sum } from '../sheet/numbers';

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

/** Sums of chances are not exact, so anything this close to 0 or 1 is taken to be that. */
const ROUNDING_ERROR = 1e-14;

/** Never calls the unlikely impossible or the likely certain. */
function shown(chance: number, rounded: number): string {
  if (rounded === 0 && chance > ROUNDING_ERROR) return '<1%';
  if (rounded === 100 && chance < 1 - ROUNDING_ERROR) return '>99%';
  return `${rounded}%`;
}

export function percent(chance: number): string {
  return shown(chance, Math.round(chance * 100));
}

/** The chances of a roll's results, rounded so that they add up to 100. The spare points go to those that lose most by rounding down. */
export function percents(chances: readonly number[]): string[] {
  const shares = chances.map((chance) => ({ chance, rounded: Math.floor(chance * 100) }));
  const lost = ({ chance, rounded }: (typeof shares)[number]): number => chance * 100 - rounded;
  const spare = Math.round(sum(shares.map(lost)));
  for (const share of shares.toSorted((a, b) => lost(b) - lost(a)).slice(0, spare)) share.rounded += 1;
  return shares.map(({ chance, rounded }) => shown(chance, rounded));
}
