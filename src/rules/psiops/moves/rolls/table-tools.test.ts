import { expect, test } from 'vitest';
import { Table } from '../../testing/table';
import { swarmStats } from './table-tools';

test.each([
  [[1, 1], 'Hostile'],
  [[1, 2], 'Wary'],
  [[1, 4], 'Wary'],
  [[3, 3], 'Curious'],
  [[4, 4], 'Curious'],
  [[4, 5], 'Friendly'],
  [[5, 6], 'Friendly'],
  [[6, 6], 'Helpful'],
])('a reaction of %j is %s, and earns nothing', (faces, verdict) => {
  const table = new Table().play({ type: 'reaction' }, ...faces);
  expect([table.roll.verdict, table.sheet.momentum]).toEqual([verdict, 2]);
});

test('a foe routs when the D6 equals or beats its morale', () => {
  expect([3, 4].map((face) => new Table().play({ type: 'morale', score: 4 }, face).roll.verdict)).toEqual([
    'They hold',
    'They break',
  ]);
});

test('a blast catches a D6 plus its damage modifier', () => {
  expect(new Table().play({ type: 'blastTargets', damage: 3 }, 2).roll.total).toBe(5);
});

test.each([
  [1, 0, -1, 1],
  [4, 0, -1, 1],
  [5, 1, 0, 2],
  [9, 2, 1, 3],
  [14, 3, 2, 4],
  [17, 4, 3, 5],
  [40, 4, 3, 5],
])('a swarm of %i has armor %i, damage %i and %i attacks', (size, armor, damage, attacks) => {
  expect(swarmStats(size)).toEqual({ armor, damage, attacks });
});

test('a roll can tick a progress clock by 1, 2 or 3, and it stops when full', () => {
  const table = new Table().play({ type: 'addClock', clock: { name: 'Vault', segments: 4, danger: false } });
  expect(table.action({}, 3, 3).offers.join()).not.toMatch(/Vault/);
  expect(
    [0, 3, 6].map((modifier) => table.action({ modifier }, 3, 4).take('Vault').sheet.clocks[0].filled),
  ).toEqual([1, 3, 4]);
  expect(table.notes).toMatch(/Vault is full/);
});

test('a danger clock is offered on a failure, and not on a success', () => {
  const table = new Table().play({ type: 'addClock', clock: { name: 'Alarm', segments: 6, danger: true } });
  expect(table.action({}, 1, 1).take('Alarm').sheet.clocks[0].filled).toBe(1);
  expect(table.action({}, 5, 5).offers.join()).not.toMatch(/Alarm/);
});

test('a free roll adds up its dice and changes nothing', () => {
  const table = new Table().play({ type: 'freeRoll', sides: 20, count: 2, modifier: -1 }, 20, 3);
  expect([table.roll.total, table.sheet]).toEqual([22, table.before]);
});
