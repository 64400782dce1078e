import { refuse } from '../../core/engine/turn';
import type { Debt, Sheet } from '../sheet';

export const DEBT_NAMES: Record<Debt['what'], string> = {
  response: 'Stress response',
  injury: 'Critical injury',
  death: 'Death roll',
  supply: 'Supply roll',
  trauma: 'Trauma roll',
};

export function requireAlive(sheet: Sheet): void {
  if (sheet.dead) refuse('This character is dead.');
}

export function requireNothingOwed(sheet: Sheet): void {
  requireAlive(sheet);
  const [debt] = sheet.owed;
  if (debt) refuse(`Make or waive the ${DEBT_NAMES[debt.what].toLowerCase()} first.`);
}

/** Takes the first debt off the sheet, which must be of this kind. */
export function settle(sheet: Sheet, what: Debt['what']): Debt {
  const [debt] = sheet.owed;
  if (debt?.what !== what) {
    requireNothingOwed(sheet);
    refuse('That roll is not owed.');
  }
  sheet.owed.shift();
  return debt;
}
