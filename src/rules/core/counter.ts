import type { Limits } from './fields';
import { refuse } from './turn';

export interface CounterReading extends Limits {
  value: number;
}

/** The value after a step by hand, or a refusal that names the limit. */
export function stepped(name: string, { value, min, max }: CounterReading, by: number): number {
  if (by === 0) refuse(`That leaves ${name} as it is.`);
  if (value + by > max) refuse(`${name} cannot go any higher.`);
  if (value + by < min) refuse(`${name} cannot go any lower.`);
  return value + by;
}

/** For the figures that a command gives about an attack. Those left out count as 0. */
export function requireNoNegatives(...figures: (number | undefined)[]): void {
  if (figures.some((figure = 0) => figure < 0)) refuse('Damage, armor and cover cannot be less than 0.');
}
