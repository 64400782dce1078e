import { isChangeOf } from '../sheet/privacy';
import type { ReadingChange, Chapter } from './career';

// Helpers for a game's `Career`.

/** Whether a condition that `condition` in readings.ts reports has begun. */
export const begins =
  (...names: string[]) =>
  (change: ReadingChange): boolean =>
    change.to === 'now' && isChangeOf(change, [...names, ...names.map((name) => `is ${name}`)]);

/** The sessions before this one, and this one too if the character did not live to end it. */
export function sessionsBefore(session: number, isDead: boolean): Chapter[] {
  return Array.from({ length: isDead ? session : session - 1 }, (_, index) => ({
    number: index + 1,
    name: `Session ${index + 1}`,
    isFatal: index + 1 === session,
  }));
}

/** A line of a file, or nothing if it has no facts. Names can have commas in them. */
export const lineOf = (label: string, facts: readonly (string | undefined)[]): string[] =>
  facts.some(Boolean) ? [`${label && `${label}: `}${facts.filter(Boolean).join(' · ')}`] : [];
