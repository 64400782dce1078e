import { rowsFor } from '../core/dice/tables';
import { plainCounter, UNLIMITED, type Counter, type Counters } from '../core/sheet/counters';
import { stepShifts } from './travel/day';
import { harm } from './moves/state';
import { hitCapacity, LIMITS, stressCapacity, type Sheet } from './sheet';
import { ATTRIBUTES, CONDITION_RULES, NERVE, SKILLS } from './tables';

function harmCounter(sheet: Sheet, kind: 'Damage' | 'Stress', value: number, max: number): Counter<Sheet> {
  return {
    value,
    min: 0,
    max,
    set(turn, _, by) {
      const obstacle =
        by < 0 && sheet.conditions.find((condition) => CONDITION_RULES[condition].stops.includes(kind));
      if (obstacle) turn.forbid(`${obstacle}: ${kind.toLowerCase()} does not heal.`);
      harm(turn, kind, by);
    },
  };
}

function storeCounter(sheet: Sheet, store: 'rawMeat' | 'woodAndGrain'): Counter<Sheet> {
  return { value: sheet[store] ?? 0, ...LIMITS.rounds, set: (_, value) => void (sheet[store] = value) };
}

export const counters = {
  Damage: (sheet) => harmCounter(sheet, 'Damage', sheet.damage, hitCapacity(sheet)),
  Stress: (sheet) => harmCounter(sheet, 'Stress', sheet.stress, stressCapacity(sheet)),
  XP: (sheet) => plainCounter(sheet, 'xp', UNLIMITED),
  'Shifts passed': ({ travel }) => ({ value: travel.shifts, ...UNLIMITED, set: stepShifts }),
  'Temporary rads': (sheet) => plainCounter(sheet, 'rads', LIMITS.rounds),
  'Permanent rads': (sheet) => plainCounter(sheet, 'permanentRads', LIMITS.rounds),
  Food: (sheet) => plainCounter(sheet, 'food', LIMITS.rounds),
  Water: (sheet) => plainCounter(sheet, 'water', LIMITS.rounds),
  'Raw meat': (sheet) => storeCounter(sheet, 'rawMeat'),
  'Wood and grain': (sheet) => storeCounter(sheet, 'woodAndGrain'),
  'Hit capacity bonus': (sheet) => plainCounter(sheet, 'hitBonus', LIMITS.bonus),
  'Stress capacity bonus': (sheet) => plainCounter(sheet, 'stressBonus', LIMITS.bonus),
  ...rowsFor(
    [...ATTRIBUTES, ...NERVE],
    (rating) => (sheet: Sheet) => plainCounter(sheet.ratings, rating, LIMITS.attribute),
  ),
  ...rowsFor(SKILLS, (rating) => (sheet: Sheet) => plainCounter(sheet.ratings, rating, LIMITS.skill)),
} satisfies Counters<Sheet>;
