import { expect, test } from 'vitest';
import { LOSE, myTurn, SWORD, table, WIN } from '../../testing/table';

const armed = (given) => myTurn({ items: [SWORD], ...given });
// prettier-ignore
test.each([
  ['Dodge', WIN, 'Vex', [0, 0, 1, 0]],
  ['Dodge', LOSE, 'Vex', [0, 0, 2, 0]],
  ['Dodge', LOSE, 'Harm', [1, 0, 0, 0]],
  ['Dodge', LOSE, 'Jab', [0, 0, 1, 0]],
  ['Guard', WIN, 'Vex', [0, 0, 1, 0]],
  ['Guard', WIN, 'Harm', [1, 0, 1, 0]],
  ['Guard', LOSE, 'Vex', [0, 0, 3, 0]],
  ['Focus', LOSE, 'Take 1 Stress', [0, 0, 1, 0]],
])('%s with %j against %s leaves %j', (name, faces, attack, harm) => {
  expect(table().use(name, ...faces).take(attack).harm).toEqual(harm);
});

test('the vulnerable Guard for nothing, take Damage from a Jab, and cannot choose Taxing Stress', () => {
  expect(
    table({ Stress: 5 })
      .use('Guard', ...WIN)
      .take('Jab').harm,
  ).toEqual([1, 0, 5, 0]);
  expect(table({ Stress: 5 }).use('Focus', ...LOSE).offers).not.toContain('Take 1 Stress');
});

test('Absorb Impact takes the height less the result, by size, and leaves you prone', () => {
  const fall = (size) => table({ size }).use('Absorb Impact', { amount: 7 }, 4, 10).sheet.Damage;
  expect(['Very Small', 'Small', 'Medium', 'Large', 'Very Large'].map(fall)).toEqual([1, 1, 3, 5, 5]);
  const unhurt = table().use('Absorb Impact', { amount: 2 }, 8, 10);
  expect([unhurt.harm, unhurt.statuses]).toEqual([[0, 0, 0, 0], ['Prone']]);
});

test('a failed Focus takes one choice and the Stress for losing by 3, and Wrestle can disarm', () => {
  const scene = armed()
    .use('Focus', ...LOSE)
    .take('Drop Sword')
    .take('won by 3');
  expect([scene.sheet.items[0].place, scene.sheet.Stress]).toEqual(['dropped', 1]);
  expect(table().use('Focus', 3, 5, 10).offers.join()).not.toMatch(/won by 3/);
  expect(
    table()
      .use('Dodge', ...LOSE)
      .take('2 Stress').sheet.Stress,
  ).toBe(2);
});
