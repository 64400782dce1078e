import { describe, expect, test } from 'vitest';
import { everyFall } from '../../../core/dice/odds';
import { scripted } from '../../../core/testing/dice';
import { psiops } from '../../game';
import { operative, Table } from '../../testing/table';

const shownOdds = (sheet, command) => psiops.play(sheet, command, () => null).request.forecast.odds;

describe.each([
  ['plain', {}, 2],
  ['with advantage', { advantage: true }, 3],
  ['with disadvantage', { disadvantage: true }, 3],
])('%s', (_, edge, count) => {
  test.each([-4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6])(
    'the odds shown at %i equal a count through the real roll',
    (modifier) => {
      const sheet = operative();
      const command = { type: 'action', attribute: 'tactics', modifier, ...edge };
      const grades = everyFall(6, count).map(
        (faces) => psiops.play(sheet, command, scripted(faces)).events[0].grade,
      );
      expect(grades).toHaveLength(6 ** count);
      const counted = ['failure', 'partial', 'success', 'critical'].map(
        (grade) => grades.filter((each) => each === grade).length / grades.length,
      );
      expect(shownOdds(sheet, command).map(({ chance }) => chance)).toEqual(counted);
    },
  );
});

test('2D6+1 fails 10 times in 36, and the best two of three dice fall short of 7 in 42 of 216', () => {
  const odds = (options) =>
    shownOdds(operative(), { type: 'action', attribute: 'tactics', ...options }).map(({ chance }) => chance);
  expect(odds({ modifier: 1 })).toEqual([10 / 36, 16 / 36, 9 / 36, 1 / 36]);
  expect(odds({ advantage: true })[0]).toBe(42 / 216);
});

test('the wound roll’s odds have its own three results', () => {
  const { sheet } = new Table({ attributes: { strength: 1 } }).adjust('hp', -6);
  const odds = shownOdds(sheet, { type: 'woundRoll' });
  expect(odds.map(({ label, chance }) => [label, Math.round(chance * 36)])).toEqual([
    ['Dead', 10],
    ['Injured', 25],
    ['Rally', 1],
  ]);
});

test('every modifier is listed with its source, and the roll uses that list', () => {
  const table = new Table({ attributes: { reflexes: 2 }, effects: ['Dexterous'] }).add('Assault rifle');
  const command = table.attackWith('Assault rifle', { range: 'far', aimed: true });
  const { modifiers } = psiops.play(table.sheet, command, () => null).request.forecast;
  expect(modifiers.map(({ source, effect }) => `${source} ${effect}`)).toEqual([
    'Reflexes +2',
    'Far range −1',
    'Aimed +1',
    'Dexterous Advantage',
  ]);
  expect(table.play(command, 3, 4, 2).roll).toMatchObject({ modifiers, total: 9 });
});
