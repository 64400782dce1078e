import { refuse } from '../../../core/engine/turn';
import { plural, sum } from '../../../core/sheet/numbers';
import { defineOwed, inList } from '../../../core/sheet/owed';
import { fateOf, freshQuirks, sizeOf, type OwedItem, type Sheet } from '../../sheet';
import type { Side } from '../../tables/actions';

export function owedName(item: OwedItem): string {
  if (item.what === 'entanglement') return item.name;
  if (item.what === 'quirks') return `Exhaust ${plural(item.count, 'quirk')}`;
  return { scar: 'Take a scar', trouble: 'Another entanglement', overindulgence: 'Overindulgence' }[
    item.what
  ];
}

export const owed = defineOwed<Sheet, OwedItem>({ ...inList(), nameOf: owedName });
export const { settle, requireNone: requireNothingOwed } = owed;

/** Stress is full, or every quirk is exhausted. */
export function isSpent(sheet: Sheet, side: Side): boolean {
  if (side === 'pilot') return sheet.stress >= sizeOf(sheet, 'Stress boxes');
  return sheet.vehicle.quirks.length > 0 && freshQuirks(sheet).length === 0;
}

/** It has yet to choose between withdrawing and a dire action. */
export function isAtLimit(sheet: Sheet, side: Side): boolean {
  return isSpent(sheet, side) && !sheet[side].dire && !fateOf(sheet, side);
}

/** Fresh quirks beyond those that are owed. */
export function quirksToSpare(sheet: Sheet): number {
  return freshQuirks(sheet).length - sum(sheet.owed.map((item) => (item.what === 'quirks' ? item.count : 0)));
}

export function requireInPlay(sheet: Sheet, side: Side = 'pilot'): void {
  const fate = fateOf(sheet, side);
  if (fate) refuse(`This ${side} is ${fate.toLowerCase()}.`);
}

export function requireAbleToAct(sheet: Sheet, side: Side = 'pilot'): void {
  requireInPlay(sheet);
  requireInPlay(sheet, side);
  requireNothingOwed(sheet);
  if (isAtLimit(sheet, 'pilot') || isAtLimit(sheet, side)) refuse('Withdraw or choose a dire action first.');
}
