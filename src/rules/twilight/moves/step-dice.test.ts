import { expect, test } from 'vitest';
import { countedChance } from '../../core/testing/table';
import { twilight } from '../game';
import { table } from '../testing/table';
import { stepDice } from './step-dice';

test.each([
  [[12, 8], -1, [10, 8]],
  [[10, 6], 2, [10, 10]],
  [[10], 1, [10, 6]],
  [[10], 2, [10, 8]],
  [[10], -1, [8]],
  [[8, 6], -2, [6]],
  [[6], -3, [6]],
  [[12, 10], 3, [12, 12]],
  [[6], 20, [12, 12]],
  [[12, 12], -20, [6]],
])('%j at %i steps to %j', (sides, modifier, stepped) => {
  expect(stepDice(sides, modifier)).toEqual(stepped);
});

const levelOf = (sides) => (sides ? (sides - 4) / 2 : 0);
const rolling = (first, second) =>
  table({ ratings: { Intelligence: levelOf(first), Tech: levelOf(second) } });
const command = { type: 'skill', rating: 'Tech' };

test.each([
  [6, 0, 16.67, 0, 27.78],
  [8, 0, 37.5, 0, 56.25],
  [10, 0, 50, 10, 70],
  [12, 0, 58.33, 25, 77.78],
  [6, 6, 30.56, 2.78, 47.84],
  [6, 8, 47.92, 6.25, 68.4],
  [6, 10, 58.33, 16.67, 78.33],
  [6, 12, 65.28, 30.56, 83.95],
  [8, 8, 60.94, 14.06, 80.86],
  [8, 10, 68.75, 25, 86.88],
  [8, 12, 73.96, 37.5, 90.28],
  [10, 10, 75, 35, 91],
  [10, 12, 79.17, 45.83, 93.33],
  [12, 12, 82.64, 54.86, 95.06],
])(
  'D%i and D%i give one success, two, and one if pushed, as often as published and as the real roll does',
  (first, second, ...exact) => {
    const scene = rolling(first, second);
    const { odds, asides } = scene.forecast(command);
    const shown = [1 - odds[0].chance, odds[2].chance, asides[0].chance];
    expect(Math.max(...shown.map((chance, index) => Math.abs(chance * 100 - exact[index])))).toBeLessThan(
      0.01,
    );
    expect(shown[0]).toBeCloseTo(countedChance(twilight, scene.sheet, command, false), 10);
  },
);

// Counting every fall of a push is slow, so each size of die is counted alone and in one pair.
test.each([
  [6, 0],
  [8, 0],
  [10, 0],
  [12, 0],
  [6, 8],
  [10, 12],
])('pushing D%i and D%i succeeds as often as the tray says', (first, second) => {
  const scene = rolling(first, second);
  expect(scene.forecast(command).asides[0].chance).toBeCloseTo(
    countedChance(twilight, scene.sheet, command, true),
    10,
  );
});
