import { refuse, type Turn } from '../engine/turn';
import type { Limits } from './fields';
import { signed } from './numbers';

export interface CounterReading extends Limits {
  value: number;
}

/** A number on a sheet that the player can step by hand. */
export interface Counter<S> extends CounterReading {
  /** What it is called, if that is not its key in the game's table. */
  label?: string;
  /** How the value is written, if not as a plain number. */
  text?: string;
  /** A step past `max` still reaches `set`, as damage past the last box does. */
  overflows?: boolean;
  /** The value stops at `min`, but `set` is given the whole step, since the rules count how far past it went. */
  underflows?: boolean;
  set(turn: Turn<S>, value: number, by: number): void;
}

/** A game's table of counters. Each is made from the sheet that it reads, and that its `set` edits. */
export type Counters<S, Key extends string = string> = Record<Key, (sheet: S) => Counter<S>>;

/** A counter for a field that no rule follows from. */
export function plainCounter<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  { min, max }: Limits,
): Counter<unknown> {
  return { value: holder[key], min, max, set: (_, value) => void (holder[key] = value) };
}

export const UNLIMITED: Limits = { min: 0, max: Infinity };

/** The value after a step by hand. A step that would pass a limit stops there and says so, and one from the limit is refused. */
export function stepped(
  turn: Turn<unknown>,
  name: string,
  { value, min, max }: CounterReading,
  by: number,
): number {
  if (by === 0) refuse(`That leaves ${name} as it is.`);
  if (by > 0 && value >= max) refuse(`${name} cannot go any higher.`);
  if (by < 0 && value <= min) refuse(`${name} cannot go any lower.`);
  const next = by > 0 ? Math.min(value + by, max) : Math.max(value + by, min);
  const excess = Math.abs(value + by - next);
  const limit = `${by > 0 ? 'higher' : 'lower'} than ${next < 0 ? signed(next) : next}`;
  if (excess > 0) turn.note(`${name} can go no ${limit}, with ${excess} left over.`);
  return next;
}

/** Relative, so that taps in two tabs add up. */
export interface AdjustOptions<Key extends string = string> {
  counter: Key;
  by: number;
}

export function adjust<S>(turn: Turn<S>, counters: Counters<S>, { counter: key, by }: AdjustOptions): void {
  const counter =
    (Object.hasOwn(counters, key) && counters[key]?.(turn.sheet)) || refuse('There is no such number.');
  turn.title = counter.label ?? key;
  const value = stepped(turn, turn.title, counter.overflows ? { ...counter, max: Infinity } : counter, by);
  turn.otherwise = { label: turn.title, to: String(value) };
  counter.set(turn, value, by < 0 && counter.underflows ? by : value - counter.value);
}

/** For the figures that a command gives about an attack. Those left out count as 0. */
export function requireNoNegatives(...figures: (number | undefined)[]): void {
  if (figures.some((figure = 0) => figure < 0)) refuse('Damage, armor and cover cannot be less than 0.');
}

/** Lowers a number to a limit that has shrunk, and says so, since raising the limit again will not bring it back. */
export function cutTo(turn: Turn<unknown>, name: string, value: number, max: number): number {
  if (value > max) turn.note(`${name} is cut from ${value} to ${max}, as there is no room for more.`);
  return Math.min(value, max);
}
