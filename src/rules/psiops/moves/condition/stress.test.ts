import { expect, test } from 'vitest';
import { Table } from '../../testing/table';
import { armorOf } from '../gear/armor';

const check = (given, ...faces) =>
  new Table({ stress: 5, ...given }).adjust('stress', 1).play({ type: 'stressCheck' }, ...faces);

test.each([
  [1, 'Fearful', 'Courageous'],
  [2, 'Frail', 'Cunning'],
  [3, 'Hopeless', 'Dexterous'],
  [4, 'Insulting', 'Focused'],
  [5, 'Reckless', 'Powerful'],
  [6, 'Selfish', 'Stalwart'],
])('a %i is %s in panic and %s in transcendence', (face, panic, zeal) => {
  expect(check({}, 3, 3, face).sheet).toMatchObject({ effects: [panic], stress: 6 });
  expect(check({ attributes: { willpower: 1 } }, 6, 6, face).sheet).toMatchObject({
    effects: [zeal],
    stress: 0,
  });
});

test('Frail adds up when repeated, and Hopeless does not', () => {
  expect(armorOf(check({ effects: ['Frail'] }, 1, 1, 2).sheet)).toBe(0);
  expect(check({ effects: ['Hopeless'] }, 1, 1, 3).sheet.effects).toEqual(['Hopeless']);
});

test.each([
  ['Cunning', 'tactics'],
  ['Dexterous', 'reflexes'],
  ['Focused', 'willpower'],
  ['Powerful', 'strength'],
])('%s gives advantage on %s, also where the roll is no action roll', (effect, attribute) => {
  expect(
    new Table({ effects: [effect], momentum: 3 }).play({ type: 'determination', attribute }, 1, 4, 5).roll
      .total,
  ).toBe(9);
});

test('Fearful spoils any action roll while a battle is on, but never determination', () => {
  const table = new Table({ effects: ['Fearful'], momentum: 3 }).play({ type: 'startBattle' });
  expect(table.action({}, 6, 1, 2).roll.total).toBe(3);
  expect(table.play({ type: 'determination', attribute: 'strength' }, 6, 1).roll.total).toBe(7);
});

test('Selfish spoils only a roll marked as for an ally', () => {
  const table = new Table({ effects: ['Selfish'] });
  expect([table.action({}, 6, 2).roll.total, table.action({ forAlly: true }, 6, 2, 3).roll.total]).toEqual([
    8, 5,
  ]);
});

test('Hopeless leaves a banked advantage unused', () => {
  expect(
    new Table({ effects: ['Hopeless'], bankedAdvantage: true }).play({ type: 'initiative' }).sheet
      .bankedAdvantage,
  ).toBe(true);
});

test('Courageous speaks up on a success only, and Insulting reminds on any action roll', () => {
  const table = new Table({ effects: ['Courageous', 'Insulting'] });
  expect(table.action({}, 3, 4).notes).toMatch(/Courageous.*Insulting/);
  expect(table.action({}, 3, 3).notes).not.toMatch(/Courageous/);
});

test('a failed roll offers stress, and a re-roll that succeeds takes it away again', () => {
  const table = new Table().action({}, 1, 5).take('Take 1 stress');
  expect(table.sheet.stress).toBe(1);
  expect(table.take('Re-roll die 1', 6).sheet.stress).toBe(0);
});

test('overcoming an obstacle sheds 1 stress for free', () => {
  expect(new Table({ stress: 2 }).play({ type: 'overcome' }).sheet).toMatchObject({ stress: 1, momentum: 2 });
});
