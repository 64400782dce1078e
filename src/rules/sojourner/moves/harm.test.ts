import { expect, test } from 'vitest';
import { LOSE, myTurn, table } from '../testing/table';

// Harm is [Damage, Blight, Stress, Fatigue], on Vitality 6 and Stamina 5.
// prettier-ignore
test.each([
  ['with room, each adds', { Damage: 1 }, 'Blight', 2, [1, 2, 0, 0]],
  ['Stress stops at a full track', { Stress: 3, Fatigue: 1 }, 'Stress', 3, [0, 0, 4, 1]],
  ['Fatigue on a full track pushes Stress out', { Stress: 5 }, 'Fatigue', 2, [0, 0, 3, 2]],
  ['Fatigue fills the room first', { Stress: 4 }, 'Fatigue', 3, [0, 0, 2, 3]],
  ['Fatigue stops at Stamina', { Fatigue: 4 }, 'Fatigue', 3, [0, 0, 0, 5]],
  ['spare Damage is not applied', { Damage: 5 }, 'Damage', 3, [6, 0, 0, 0]],
  ['Blight fills the room, then pushes Damage out', { Damage: 5 }, 'Blight', 3, [3, 3, 0, 0]],
  ['the dying take Damage as Fatigue', { Damage: 6, down: 'Dying' }, 'Damage', 2, [6, 0, 0, 2]],
  ['so do the stable', { Damage: 6, down: 'Stable' }, 'Damage', 2, [6, 0, 0, 2]],
  ['Blight on the dying pushes Damage out', { Damage: 6, down: 'Dying' }, 'Blight', 2, [4, 2, 0, 0]],
])('%s', (_, given, harm, amount, after) => {
  expect(table(given).hit(harm, amount).harm).toEqual(after);
});

test('spare Damage can be taken as Fatigue', () => {
  expect(table({ Damage: 5 }).hit('Damage', 3).take('Take 2 as Fatigue').harm).toEqual([6, 0, 0, 2]);
});

test('gear blocks only an Attack that can be blocked, and only while worn or wielded', () => {
  const items = [
    { place: 'worn', blocksDamage: 1 },
    { place: 'one hand', blocksStress: 1 },
    { place: 'stowed', blocksDamage: 5 },
  ];
  const taken = (harm, options) => Math.max(...table({ items }).hit(harm, 3, options).harm);
  expect([
    taken('Damage', { source: 'attack' }),
    taken('Stress', { source: 'attack', blocked: 1 }),
    taken('Blight', { source: 'attack' }),
    taken('Damage', { source: 'unblockable' }),
    taken('Damage', { source: 'other' }),
  ]).toEqual([2, 1, 3, 3, 3]);
});

test('death is asked for at full Blight, or at full Vitality with full Fatigue, and Stress never kills', () => {
  const owed = (given, harm, amount) => table(given).hit(harm, amount).sheet.owed;
  expect([
    owed({}, 'Blight', 6),
    owed({ Damage: 6, down: 'Stable', Fatigue: 4 }, 'Damage', 1),
    owed({ Fatigue: 5 }, 'Damage', 6),
    owed({ Stress: 5 }, 'Damage', 6),
    owed({}, 'Fatigue', 5),
  ]).toEqual([['Death'], ['Death'], ['Death'], [], []]);
  const scene = table().hit('Blight', 6);
  expect(scene.sheet.dead).toBe(false);
  expect(scene.play({ type: 'setDead', dead: true }).game.summarize(scene.sheet).memorial).toBe(true);
});

test('as printed, Stress and Fatigue fill Vitality', () => {
  const scene = table({ table: { vulnerableAt: 'Vitality' } }).hit('Stress', 5);
  expect([scene.statuses, scene.hit('Stress', 1).statuses]).toEqual([[], ['Vulnerable']]);
});

test.each([
  [0, 4],
  [2, 4],
  [3, 6],
  [4, 8],
  [5, 10],
  [6, 12],
  [7, 12],
])('with %i Fatigue, stabilizing is against d%i', (Fatigue, sides) => {
  const scene = table({ Stamina: 9, Fatigue, Damage: 6, down: 'Dying' }).use('Stabilize', 1, 1, 10);
  expect(scene.outcome.dice[1].sides).toBe(sides);
});

test('the healed stop dying as their turn ends, with no roll, and stay prone', () => {
  const scene = myTurn().hit('Damage', 6).adjust('Damage', -1);
  expect(scene.statuses).toContain('Dying');
  expect([scene.send('endTurn').statuses, scene.sheet.owed]).toEqual([['Prone'], []]);
});

test('a failure to stabilize can be the last', () => {
  const scene = myTurn({ Fatigue: 4 })
    .hit('Damage', 6)
    .send('endTurn')
    .use('Stabilize', ...LOSE);
  expect([scene.harm, scene.sheet.owed]).toEqual([[6, 0, 0, 5], ['Death']]);
});

test('a day with no Rest, and a long one under too much Burden, each cost 1 Fatigue', () => {
  const after = (burden, day) => table({ items: [{ burden }] }).play({ type: 'day', ...day }).sheet.Fatigue;
  expect([
    after(9, { rested: true }),
    after(8, { rested: true, travelled: true }),
    after(9, { rested: true, travelled: true }),
    after(9, { rested: false, travelled: true }),
  ]).toEqual([0, 0, 1, 2]);
});
