import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../sheet/numbers';
import { percents } from './odds';

test('a d8 against a number, at five and three in eight, is not shown as 63% and 38%', () => {
  expect(percents([5 / 8, 3 / 8])).toEqual(['63%', '37%']);
});

test('the unlikely is not shown as impossible, nor the certain as only likely', () => {
  expect(percents([1 / 1296, 1295 / 1296])).toEqual(['<1%', '>99%']);
  expect(percents([0, sum(Array.from({ length: 6 }, () => 1 / 6))])).toEqual(['0%', '100%']);
});

test('the shares of any roll add up to 100, and each is within a point of the truth', () => {
  const ways = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(ways, (counts) => {
      const chances = counts.map((count) => count / sum(counts));
      const shown = percents(chances).map(
        (text) => ({ '<1%': 0, '>99%': 100 })[text] ?? Number.parseInt(text),
      );
      expect(sum(shown)).toBe(100);
      shown.forEach((share, index) => expect(Math.abs(share - chances[index] * 100)).toBeLessThan(1));
    }),
    { seed: 2026, numRuns: 500 },
  );
});
