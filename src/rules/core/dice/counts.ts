import { UNTOLD } from './dice';

/** The faces of `count` dice of which only these were told. */
export function withUntold(count: number, told: readonly number[]): number[] {
  return Array.from({ length: count }, (_, index) => told[index] ?? UNTOLD);
}

export function times(count: number, face: number): number[] {
  return Array.from({ length: count }, () => face);
}
