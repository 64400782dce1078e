import { expect, test } from 'vitest';
import { countedChance } from '../../core/testing/table';
import { alien } from '../game';
import { crew, table } from '../testing/table';

const roll = (base, options) => ({ type: 'skill', rating: 'Wits', modifier: base - 2, ...options });

function shown(base, stress, options) {
  const { odds, asides } = table({ stress }).forecast(roll(base, options));
  return [1 - odds[0].chance, ...asides.map(({ chance }) => chance)];
}

test.each([
  [1, 0, 16.67, 42.13],
  [2, 0, 30.56, 59.81],
  [3, 0, 42.13, 72.09],
  [4, 0, 51.77, 80.62],
  [5, 0, 59.81, 86.54],
  [6, 0, 66.51, 90.65],
  [7, 0, 72.09, 93.51],
  [8, 0, 76.74, 95.49],
  [9, 0, 80.62, 96.87],
  [10, 0, 83.85, 97.83],
  [3, 1, 51.77, 74.85, 16.67],
  [5, 2, 72.09, 85.8, 30.56],
  [6, 3, 80.62, 88.94, 42.13],
  [8, 5, 90.65, 93.48, 59.81],
])('%i base and %i stress dice succeed %d%% of the time, and %d%% if pushed', (base, stress, ...exact) => {
  const errors = shown(base, stress).map((chance, index) => Math.abs(chance * 100 - exact[index]));
  expect(errors).toHaveLength(exact.length);
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test.each([
  [1, 0, 0],
  [2, 0, 0],
  [1, 1, 0],
  [1, 1, 1],
])(
  'the odds for %i base and %i stress dice against %i equal a count through the real roll',
  (base, stress, against) => {
    const [plain, pushed] = shown(base, stress, { against });
    const counted = (pushing) => countedChance(alien, crew({ stress }), roll(base, { against }), pushing);
    expect(plain).toBeCloseTo(counted(false), 10);
    expect(pushed).toBeCloseTo(counted(true), 10);
  },
);

test('thirty dice have exact odds, which no count could reach', () => {
  expect(shown(20, 10)[0]).toBeCloseTo(1 - (5 / 6) ** 30, 12);
});
