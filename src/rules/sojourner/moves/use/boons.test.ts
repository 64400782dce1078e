import { expect, test } from 'vitest';
import { myTurn, SWORD, table } from '../../testing/table';

const WON = [8, 1];
// prettier-ignore
test.each([
  ['Discern', 15, 'Climb', WON], ['Banter', 17, 'Climb', WON], ['Rally', 18, 'Climb', WON], ['Assist', 19, 'Climb', WON],
  ['Skirmish', 17, 'Jab', WON], ['Muddle', 15, 'Taunt', WON], ['Mass Control', 17, 'Taunt', WON],
  ['Vain Hope', 17, 'Motivate', [1]], ['Inspire', 19, 'Motivate', [1]], ['Inspire', 19, 'Motivate', [8]],
  ['Soft Landing', 18, 'Absorb Impact', [1]], ['Counterattack', 20, 'Dodge', WON], ['Counterattack', 20, 'Guard', WON],
  ['Center', 20, 'Focus', WON], ['Immunize', 20, 'Resist', WON],
])('%s is earned from %i on %s', (boon, from, ability, faces) => {
  const events = Array.from({ length: 20 }, (_, index) => index + 1);
  const earning = events.filter((event) => table().use(ability, ...faces, event).boons.includes(boon));
  expect(earning).toEqual(events.slice(from - 1));
});

test('a roll earns only the basic Boons and its own, on a failure too', () => {
  const basic = ['Discern', 'Banter', 'Rally', 'Assist'];
  expect(table().use('Climb', 1, 8, 20).boons).toEqual(basic);
  expect(table().use('Taunt', 1, 8, 20).boons).toEqual([...basic, 'Mass Control']);
  expect(table().use('Motivate', 8, 20).boons).toEqual([...basic, 'Inspire']);
});

test('Discern is once a scene, and Rally once a round, apart from the maneuver', () => {
  const scene = myTurn({ Stress: 3 })
    .use('Dodge', ...WON, 18)
    .take('Boon: Discern')
    .take('Boon: Rally')
    .use('Rally');
  expect([scene.sheet.Stress, scene.use('Dodge', ...WON, 18).boons]).toEqual([1, ['Banter']]);
  expect(scene.send('endTurn', 'startTurn').use('Dodge', ...WON, 18).boons).toEqual(['Banter', 'Rally']);
  expect(scene.send('endFight', 'startFight').use('Dodge', ...WON, 15).boons).toEqual(['Discern']);
});

test('Banter makes one Control ability a maneuver', () => {
  const scene = myTurn()
    .use('Dodge', ...WON, 17)
    .take('Boon: Banter')
    .use('Taunt', ...WON, 1);
  expect([scene.slots, scene.effects]).toEqual([['action'], []]);
});

test('Counterattack is one attack off your turn', () => {
  const scene = myTurn({ items: [SWORD] })
    .send('endTurn')
    .use('Dodge', ...WON, 20)
    .take('Boon: Counterattack');
  expect(scene.use('Harm', ...WON, 1).forbids('Harm')).toMatch(/not your turn/);
});

test('Center lasts twelve rounds, and Immunize until a day passes', () => {
  const scene = myTurn()
    .use('Focus', ...WON, 20)
    .take('Boon: Center')
    .use('Resist', ...WON, 20)
    .take('Boon: Immunize');
  for (let round = 0; round < 12; round++) scene.send('endTurn', 'startTurn');
  expect([scene.edge('Focus'), scene.edge('Confusion'), scene.send('endTurn').edge('Focus')]).toEqual([
    1, 1, 0,
  ]);
  expect(scene.send('endFight').edge('Resist', { toggled: ['The same Toxin'] })).toBe(1);
  expect(scene.play({ type: 'day', rested: true }).effects).toEqual([]);
});

test.each([
  [10, {}, [1, 0, 3, 0], ['Prone']],
  [8, {}, [0, 0, 2, 0], []],
  [8, { Stress: 5 }, [0, 0, 5, 0], ['Vulnerable']],
])(
  'Soft Landing from %i Spaces with a 6 turns up to 3 Damage into Stress',
  (amount, given, harm, statuses) => {
    const bonus = given.Stress ? 3 : 0;
    const scene = table(given).use('Absorb Impact', { amount, bonus }, 6, 18).take('Boon: Soft Landing');
    expect([scene.harm, scene.statuses]).toEqual([harm, statuses]);
  },
);

test('an item lends its Boon to the rolls that it names, while it is worn or wielded', () => {
  const boons = (place) =>
    table({ items: [{ place, boon: 'Parry', boonFrom: 10, boonOn: 'Defend' }] }).use('Guard', ...WON, 10)
      .boons;
  expect([boons('one hand'), boons('stowed')]).toEqual([['Parry'], []]);
});
