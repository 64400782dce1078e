import { expect, test } from 'vitest';
import { Table } from '../../testing/table';

test.each([
  ['assist', 1, 1],
  ['extraAction', 2, 2],
  ['flashback', 4, 6],
  ['calm', 1, 1],
])('%s costs %i, and %i by the later drafts', (on, cost, laterCost) => {
  const spent = (houseRules) =>
    9 - new Table({ momentum: 9, stress: 1, houseRules }).play({ type: 'spend', on }).sheet.momentum;
  expect([spent({}), spent({ momentumCosts: '1/2/4/6' })]).toEqual([cost, laterCost]);
  expect(
    new Table({ momentum: cost - 1, stress: 1 }).refusal({ type: 'spend', on, anyway: true }).overrulable,
  ).toBe(false);
});

test('a push for effect forfeits the roll’s momentum, and both pushes cost 4', () => {
  expect(new Table().action({ pushEffect: true }, 6, 6).sheet.momentum).toBe(0);
  expect(new Table({ momentum: 5 }).action({ push: true, pushEffect: true }, 6, 6, 1).sheet.momentum).toBe(1);
});

test.each(['assisted', 'tension'])('%s gives advantage, and the roll still earns', (option) => {
  expect(new Table().action({ [option]: true }, 1, 5, 5).sheet.momentum).toBe(4);
});

test('a banked advantage is used up even when a disadvantage cancels it', () => {
  expect(
    new Table({ bankedAdvantage: true }).action({ disadvantage: true }, 3, 3).sheet.bankedAdvantage,
  ).toBe(false);
});

test.each(['initiative', 'retreat', 'disengage'])('%s is an action roll, on the book’s attribute', (type) => {
  const table = new Table({ attributes: { tactics: 1, reflexes: 2 } }).play({ type }, 4, 3);
  expect([table.roll.total, table.sheet.momentum]).toEqual([type === 'initiative' ? 8 : 9, 3]);
});
