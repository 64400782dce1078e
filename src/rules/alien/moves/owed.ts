import type { Moves } from '../../core/engine/moves';
import { defineOwed, inList } from '../../core/sheet/owed';
import { requireAlive } from '../../year-zero/life';
import type { OwedItem, Sheet } from '../sheet';

export const OWED_NAMES: Record<OwedItem['what'], string> = {
  response: 'Stress response',
  injury: 'Critical injury',
  death: 'Death roll',
  supply: 'Supply roll',
  trauma: 'Trauma roll',
  panic: 'Panic roll',
  acid: 'Acid roll',
};

export const owed = defineOwed<Sheet, OwedItem>({ ...inList(), nameOf: ({ what }) => OWED_NAMES[what] });

export function requireNothingOwed(sheet: Sheet): void {
  requireAlive(sheet);
  owed.requireNone(sheet);
}

export const { settle } = owed;
export const owedMoves = { waive: owed.waive } satisfies Moves<Sheet>;
