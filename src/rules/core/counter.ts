import type { Limits } from './fields';
import { refuse } from './turn';

export interface CounterReading extends Limits {
  value: number;
}

/** The value after a step by hand, or a refusal that names the limit. */
export function stepped(name: string, { value, min, max }: CounterReading, by: number): number {
  if (!Number.isInteger(by) || by === 0) refuse(`${name} changes by whole numbers.`);
  if (value + by > max) refuse(`${name} cannot go any higher.`);
  if (value + by < min) refuse(`${name} cannot go any lower.`);
  return value + by;
}
