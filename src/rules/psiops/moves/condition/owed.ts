import { isOneOf } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { defineOwed } from '../../../core/sheet/owed';
import type { Sheet } from '../../sheet';
import { powerOf } from './powers';

/** In the order that they fall due. */
export const OWED_ROLLS = ['wound', 'conscious', 'stress', 'insertion'] as const;
export type OwedRoll = (typeof OWED_ROLLS)[number];

/** These are the player's to make, or not. */
const CHOICES = ['strike', 'duplicateTalent'] as const;

export const OWED_NAMES = {
  wound: 'Wound roll',
  conscious: 'Stay conscious',
  stress: 'Stress check',
  insertion: 'Emergency insertion',
  strike: 'Talent attack',
  duplicateTalent: 'Duplicate talent',
} as const;

type OwedKind = keyof Sheet['owed'];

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

export const owed = defineOwed<Sheet, { what: OwedKind }>({
  pending: (sheet) =>
    [...owedRolls(sheet), ...CHOICES.filter((what) => sheet.owed[what])].map((what) => ({ what })),
  remove: (sheet, { what }) => void Object.assign(sheet.owed, { [what]: nothingOwed()[what] }),
  nameOf: ({ what }) => OWED_NAMES[what],
  waits: (sheet, { what }) => isOneOf(CHOICES, what) || (what === 'stress' && sheet.state !== 'active'),
});

export function requireAlive(sheet: Sheet): void {
  if (sheet.state === 'dead') refuse('This operative is dead.');
}

export function requireNothingOwed(sheet: Sheet): void {
  requireAlive(sheet);
  owed.requireNone(sheet);
}

/** Stress cannot be shed by choice to get out of a check, even one that waits for you to come round. */
export function requireNoStressCheck(sheet: Sheet): void {
  if (owedRolls(sheet).includes('stress')) refuse('Finish or skip this first: Stress check.');
}

/** Takes an owed roll off the sheet, as it is made. */
export function settle(sheet: Sheet, roll: OwedRoll): void {
  requireAlive(sheet);
  owed.settle(sheet, roll);
}

export const owedMoves = { waive: owed.waive } satisfies Moves<Sheet>;
