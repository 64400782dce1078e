import { expect, test } from 'vitest';
import { fairDice, knownDice } from './dice';
import { percent } from './odds';

test('words past the last whole multiple of the sides are drawn again, so no face is favoured', () => {
  // 2^32 leaves 4 over when divided by 6, so the top four words must be thrown away.
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0];
  expect(fairDice(() => words.shift())({ label: '', sides: 6, count: 2 })).toEqual([6, 1]);
});

test('a known group is handed out once, and only for the same label, sides and count', () => {
  const dice = knownDice([{ label: 'Hit', sides: 6, faces: [2, 5] }]);
  expect(dice({ label: 'Hit', sides: 6, count: 3 })).toBeNull();
  expect(dice({ label: 'Hit', sides: 8, count: 2 })).toBeNull();
  expect(dice({ label: 'Burn', sides: 6, count: 2 })).toBeNull();
  expect(dice({ label: 'Hit', sides: 6, count: 2 })).toEqual([2, 5]);
  expect(dice({ label: 'Hit', sides: 6, count: 2 })).toBeNull();
});

test('only the impossible shows as 0% and only the certain as 100%', () => {
  expect([0, 1 / 216, 15 / 36, 215 / 216, 1].map(percent)).toEqual(['0%', '<1%', '42%', '>99%', '100%']);
});
