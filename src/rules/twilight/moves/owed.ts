import type { Moves } from '../../core/engine/moves';
import { defineOwed, inList } from '../../core/sheet/owed';
import { requireAlive } from '../../year-zero/life';
import type { OwedItem, Sheet } from '../sheet';

export const OWED_NAMES: Record<OwedItem['what'], string> = {
  coolness: 'Coolness roll',
  death: 'Death save',
  poisoning: 'Food poisoning roll',
  'third march': 'Forced march roll',
  'fourth march': 'Forced march roll',
  'rain march': 'Roll to march in the rain',
};

export const owed = defineOwed<Sheet, OwedItem>({ ...inList(), nameOf: ({ what }) => OWED_NAMES[what] });

export function requireNothingOwed(sheet: Sheet): void {
  requireAlive(sheet);
  owed.requireNone(sheet);
}

export const owedMoves = { waive: owed.waive } satisfies Moves<Sheet>;
