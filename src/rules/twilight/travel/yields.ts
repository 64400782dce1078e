import { requireNoNegatives } from '../../core/sheet/counters';
import { harm } from '../moves/state';
import { LIMITS, type Sheet, type Turn } from '../sheet';
import type { Yields } from './schema';
import { CONDITION_RULES } from '../tables';

// What rest, gathering and hunting bring. No source gives the amounts, so the table sets them, and the sheet keeps the last.

export type Store = 'food' | 'water' | 'rawMeat' | 'woodAndGrain';

export function gain(sheet: Sheet, store: Store, amount: number): void {
  sheet[store] = Math.max(0, Math.min(LIMITS.rounds.max, (sheet[store] ?? 0) + amount));
}

export function yieldOf({ travel }: Sheet, what: keyof Yields, given: Yields = {}): number {
  const amount = given[what] ?? travel.yields?.[what] ?? 0;
  requireNoNegatives(amount);
  if (given[what] !== undefined)
    travel.yields = { ...travel.yields, [what]: Math.min(amount, LIMITS.rounds.max) };
  return amount;
}

export function recover(turn: Turn, given?: Yields): void {
  const { sheet } = turn;
  for (const [kind, key] of [
    ['Damage', 'damage'],
    ['Stress', 'stress'],
  ] as const) {
    const amount = Math.min(sheet[key], yieldOf(sheet, key, given));
    const obstacle = sheet.conditions.find((condition) => CONDITION_RULES[condition].stops.includes(kind));
    if (amount > 0 && obstacle) turn.note(`${obstacle}: ${key} does not heal.`);
    else harm(turn, kind, -amount, 'rest');
  }
}
