import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Sheet, Turn } from '../../sheet';
import { powerOf } from './powers';

/** In the order that they fall due. */
export const OWED_ROLLS = ['wound', 'conscious', 'stress', 'insertion'] as const;
export type OwedRoll = (typeof OWED_ROLLS)[number];

export const OWED_NAMES = {
  wound: 'Wound roll',
  conscious: 'Stay conscious',
  stress: 'Stress check',
  insertion: 'Emergency insertion',
  strike: 'Talent attack',
  duplicateTalent: 'Duplicate talent',
} as const;

const FIRST: Record<OwedRoll, string> = {
  wound: 'Make or waive the wound roll first.',
  conscious: 'Make or waive the roll to stay conscious first.',
  stress: 'Make or waive the stress check first.',
  insertion: 'Make or waive the insertion roll first.',
};

export interface WaiveOptions {
  what: keyof Sheet['owed'];
}

export function nothingOwed(): Sheet['owed'] {
  return {
    wound: null,
    conscious: false,
    stress: false,
    insertion: false,
    strike: null,
    duplicateTalent: null,
  };
}

/** Under Second wind a stress check is not asked for until it ends. */
export function owedRolls(sheet: Sheet): OwedRoll[] {
  const excused = (roll: OwedRoll): boolean =>
    roll === 'stress' && powerOf(sheet, 'Second wind') !== undefined;
  return OWED_ROLLS.filter((roll) => sheet.owed[roll] && !excused(roll));
}

export function owedRoll(sheet: Sheet): OwedRoll | null {
  return owedRolls(sheet)[0] ?? null;
}

/** The stress check of someone who is down waits for them, and holds nothing else up. */
export function isWaiting(sheet: Sheet): boolean {
  return owedRoll(sheet) === 'stress' && sheet.state !== 'active';
}

export function refuseWhileOwing(roll: OwedRoll | null): void {
  if (roll) refuse(FIRST[roll]);
}

export function requireAlive(sheet: Sheet): void {
  if (sheet.state === 'dead') refuse('This operative is dead.');
}

/** Refuses unless `roll` is the next one owed; with null, unless none is. */
export function requireTurnOf(sheet: Sheet, roll: OwedRoll | null): void {
  requireAlive(sheet);
  const next = owedRoll(sheet);
  if (next === roll || (roll === null && isWaiting(sheet))) return;
  refuseWhileOwing(next);
  refuse('That roll is not owed.');
}

export function waive(turn: Turn, { what }: WaiveOptions): void {
  const { sheet } = turn;
  if (!sheet.owed[what]) refuse('That is not owed.');
  turn.title = `${OWED_NAMES[what]} waived`;
  sheet.owed = { ...sheet.owed, [what]: nothingOwed()[what] };
}

export const owedMoves = { waive } satisfies Moves<Sheet>;
