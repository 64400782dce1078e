import { expect, test } from 'vitest';
import { areaCells } from './areas';
import { distance, fallen, movementCost } from './measures';

const covered = (grid, area, reach) =>
  areaCells(grid, area, reach, 8).filter(({ affected }) => affected).length;

test('5 across and 7 up is 9 Spaces, and every second diagonal counts as 2', () => {
  expect([distance(5, 7), distance(7, 5)]).toEqual([9, 9]);
  expect([1, 2, 3, 4].map((steps) => distance(steps, steps))).toEqual([1, 3, 4, 6]);
});

test('difficult terrain costs 1 more a Space', () => {
  expect(movementCost(3, 2)).toBe(5);
});

test('a long fall covers 80 Spaces, then 160, then 180 a round', () => {
  expect([1, 2, 3, 4].map(fallen)).toEqual([80, 240, 420, 600]);
});

test('at reach 1, arcs cover 2, 3 and 4 hexes, or 2, 3 and 5 squares', () => {
  const arcs = (grid) => ['Narrow Arc', 'Medium Arc', 'Wide Arc'].map((area) => covered(grid, area, 1));
  expect([arcs('Hex'), arcs('Square')]).toEqual([
    [2, 3, 4],
    [2, 3, 5],
  ]);
});

test('Line 7 covers 7 Spaces, and Radius 2 everything within 2', () => {
  expect([covered('Hex', 'Line', 7), covered('Square', 'Line', 7)]).toEqual([7, 7]);
  // 1 + 6 + 12 hexes; five by five squares, less the corners.
  expect([covered('Hex', 'Radius', 2), covered('Square', 'Radius', 2)]).toEqual([19, 21]);
});
