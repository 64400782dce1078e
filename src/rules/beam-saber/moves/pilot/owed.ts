import { refuse } from '../../../core/engine/turn';
import { plural, sum } from '../../../core/sheet/numbers';
import { fateOf, freshQuirks, sizeOf, type Debt, type Sheet } from '../../sheet';
import type { Side } from '../../tables/actions';

export function debtName(debt: Debt): string {
  if (debt.what === 'entanglement') return debt.name;
  if (debt.what === 'quirks') return `Exhaust ${plural(debt.count, 'quirk')}`;
  return { scar: 'Take a scar', trouble: 'Another entanglement', overindulgence: 'Overindulgence' }[
    debt.what
  ];
}

/** Stress is full, or every quirk is exhausted. */
export function isSpent(sheet: Sheet, side: Side): boolean {
  if (side === 'pilot') return sheet.stress >= sizeOf(sheet, 'Stress boxes');
  return sheet.vehicle.quirks.length > 0 && freshQuirks(sheet).length === 0;
}

/** It has yet to choose between withdrawing and a dire action. */
export function isAtLimit(sheet: Sheet, side: Side): boolean {
  return isSpent(sheet, side) && !sheet[side].dire && !fateOf(sheet, side);
}

/** Fresh quirks that no debt has a claim on. */
export function quirksToSpare(sheet: Sheet): number {
  return freshQuirks(sheet).length - sum(sheet.owed.map((debt) => (debt.what === 'quirks' ? debt.count : 0)));
}

export function requireNothingOwed(sheet: Sheet): void {
  const [debt] = sheet.owed;
  if (debt) refuse(`Settle or skip this first: ${debtName(debt).replace('!', '')}.`);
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

/** Takes the first debt off the sheet, which must be of this kind. */
export function settle<What extends Debt['what']>(sheet: Sheet, what: What): Extract<Debt, { what: What }> {
  const isDue = (debt: Debt | undefined): debt is Extract<Debt, { what: What }> => debt?.what === what;
  const debt = sheet.owed.shift();
  return isDue(debt) ? debt : refuse('That is not what is owed.');
}
