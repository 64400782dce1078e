import { expect, test } from 'vitest';
import { LOSE, myTurn, SWORD, table, WIN } from '../testing/table';
import { speedOf } from './statuses';

const held = (...statuses) => ({ statuses, items: [SWORD] });

test('Vulnerable: −3 on all but stabilizing, nothing Taxing, and it ends below the limit', () => {
  const scene = myTurn({ Stress: 3, Fatigue: 2 });
  expect([scene.skillEdge('Empathy'), scene.edge('Dodge'), scene.edge('Stabilize')]).toEqual([-3, -3, 0]);
  expect(scene.forbids('Exert')).toMatch(/Taxing/);
  expect(scene.use('Rally').statuses).toEqual([]);
});

test('Dying: unconscious, prone and blinded, with a roll owed as each turn ends', () => {
  const scene = myTurn().hit('Damage', 6);
  expect([scene.statuses, scene.sheet.owed]).toEqual([['Dying', 'Blinded', 'Prone'], []]);
  expect(scene.forbids('Dodge')).toMatch(/unconscious/);
  expect(scene.send('endTurn').sheet.owed).toEqual(['Dying']);
  expect(scene.use('Stabilize', 1, 4, 10).harm).toEqual([6, 0, 0, 1]);
  expect(scene.send('startTurn', 'endTurn').use('Stabilize', ...WIN).statuses[0]).toBe('Stable');
});

test('Stable: no roll, no acting, and waking removes 1 Damage', () => {
  const scene = myTurn({ Damage: 6, down: 'Stable' });
  expect(scene.forbids('Reposition')).toMatch(/unconscious/);
  expect(scene.send('endTurn').sheet.owed).toEqual([]);
  expect([scene.send('wake').harm, scene.statuses]).toEqual([[5, 0, 0, 0], ['Prone']]);
});

test('Blinded: −1 once on Finesse, Reflex and Defend, and −1 more for an unseen target', () => {
  const scene = table(held('Blinded'));
  expect(['Finesse', 'Reflex', 'Might'].map((skill) => scene.skillEdge(skill))).toEqual([-1, -1, 0]);
  expect([scene.edge('Dodge'), scene.edge('Guard')]).toEqual([-1, -1]);
  expect([scene.edge('Harm', { skill: 'Finesse' }), scene.edge('Harm', { skill: 'Might' })]).toEqual([
    -2, -1,
  ]);
});

test('Deafened: shown, with no effect on Edge or Speed', () => {
  const scene = table(held('Deafened'));
  expect([scene.statuses, scene.skillEdge('Awareness'), speedOf(scene.sheet).speed]).toEqual([
    ['Deafened'],
    0,
    4,
  ]);
});

test('Sleeping: −2 to notice, and ended by noticing or by Damage', () => {
  const asleep = () => table().play({ type: 'setStatus', status: 'Sleeping', on: true });
  expect([asleep().statuses, asleep().edge('Stir')]).toEqual([['Blinded', 'Prone', 'Sleeping'], -2]);
  expect(asleep().forbids('Speak')).toMatch(/unconscious/);
  expect(asleep().use('Stir', ...LOSE).statuses).toContain('Sleeping');
  expect([asleep().use('Stir', ...WIN).statuses, asleep().hit('Damage', 1).statuses]).toEqual([
    ['Prone'],
    ['Prone'],
  ]);
});

test('Breathless: a coin as each turn ends, and no Stress removed', () => {
  const scene = myTurn({ Stress: 1 }).use('Hold Breath').use('Rally').send('endTurn');
  expect([scene.sheet.Stress, scene.sheet.owed]).toEqual([1, ['Breathless']]);
  expect([
    scene.use('Held breath', 2).sheet.Stress,
    scene.send('startTurn', 'endTurn').use('Held breath', 1).sheet.Stress,
  ]).toEqual([1, 2]);
  expect(scene.refusal({ type: 'adjust', counter: 'Stress', by: -1 }).overrulable).toBe(true);
});

test('Breathless and vulnerable: the die grows from d4 to d12, and a failure is suffocation', () => {
  const scene = table({ statuses: ['Breathless'], Stress: 5 });
  const sides = Array.from({ length: 6 }, () => scene.use('Last breath', ...WIN).outcome.dice[1].sides);
  expect([sides, scene.edge('Last breath')]).toEqual([[4, 6, 8, 10, 12, 12], -3]);
  expect([scene.use('Last breath', ...LOSE).statuses, scene.sheet.breathDie]).toEqual([
    ['Vulnerable', 'Suffocating'],
    4,
  ]);
  expect(scene.take('There is air').statuses).toEqual(['Vulnerable']);
});

test('Suffocating: 1 Damage through any armor as each turn ends, and no Stress removed', () => {
  const scene = myTurn({ statuses: ['Suffocating'], Stress: 2, items: [{ place: 'worn', blocksDamage: 3 }] });
  expect(scene.forbids('Hold Breath')).toMatch(/suffocating/);
  expect(scene.use('Rally').send('endTurn').sheet.owed).toEqual(['Suffocating']);
  expect([scene.use('No air').harm, scene.sheet.owed]).toEqual([[1, 0, 2, 0], []]);
});

test('Burning: a coin as each turn starts, or an action to put it out', () => {
  const burning = () => myTurn({ statuses: ['Burning'], items: [{ place: 'worn', blocksDamage: 3 }] });
  expect(burning().forbids('Reposition')).toMatch(/first: Burning/);
  expect(burning().use('Flames', 2).statuses).toEqual([]);
  const scene = burning().use('Flames', 1);
  expect([scene.harm, scene.statuses]).toEqual([[1, 0, 0, 0], ['Burning']]);
  expect([scene.use('Pat out flames').statuses, scene.slots]).toEqual([[], ['maneuver']]);
});

test('Encumbered: with Might d8 it starts at 9 Burden, and 16 is the most', () => {
  expect(table({ items: [{ burden: 8 }, { burden: 5, place: 'dropped' }] }).statuses).toEqual([]);
  const scene = table({ speed: 5, items: [{ burden: 9 }] });
  expect([
    scene.skillEdge('Finesse'),
    scene.skillEdge('Reflex'),
    scene.edge('Feint'),
    scene.edge('Hide'),
  ]).toEqual([-1, -1, -1, 0]);
  expect(speedOf(scene.sheet).speed).toBe(2);
  const load = (burden) => ({ type: 'entry', list: 'items', id: 1, edit: { burden } });
  expect(scene.play(load(16)).refusal(load(17)).overrulable).toBe(true);
});

test('Grappled: no moving away, and −1 against anyone else', () => {
  const scene = myTurn(held('Grappled'));
  expect(scene.forbids('Reposition')).toMatch(/grappled/);
  expect([
    scene.edge('Harm'),
    scene.edge('Harm', { toggled: ['Not your grappler'] }),
    scene.edge('Escape'),
  ]).toEqual([-1, 0, 0]);
  expect(scene.use('Rally').sheet.fight.moved).toBe(0);
});

test('Prone: −1 on Attack and Defend, +1 to Dodge what is Ranged, and Speed 2 at most', () => {
  const scene = table(held('Prone'));
  const ranged = { toggled: ['Prone, and it is Ranged'] };
  expect([
    scene.edge('Harm'),
    scene.edge('Dodge'),
    scene.edge('Dodge', ranged),
    scene.edge('Guard', ranged),
  ]).toEqual([-1, -1, 1, -1]);
  const speeds = [{}, { speed: 1 }, { speed: 3, items: [{ burden: 9 }] }];
  expect(speeds.map((given) => speedOf(table({ statuses: ['Prone'], ...given }).sheet).speed)).toEqual([
    2, 1, 1,
  ]);
});

test('Hidden: +2 on Attack and Defend, and an attack offers to end it', () => {
  const scene = table(held('Hidden'));
  expect([scene.edge('Harm'), scene.edge('Guard'), scene.edge('Taunt')]).toEqual([2, 2, 0]);
  expect(scene.use('Harm', ...WIN).take('Hidden from nobody').statuses).toEqual([]);
});

test.each([
  [1, ['action', 'maneuver'], 0, /enemy/],
  [2, ['maneuver'], 0, /action is lost/],
  [3, ['action'], 0, /maneuver is lost/],
  [4, ['action', 'maneuver'], 1, /freely/],
  [5, ['action', 'maneuver'], 1, /freely/],
  [6, ['action', 'maneuver'], 0, /freely/],
])('Confused: a %i as the turn starts', (face, slots, stress, text) => {
  const scene = myTurn(held('Confused'));
  expect(scene.sheet.owed).toEqual(['Confused']);
  expect([scene.use('Confusion', face, 10).slots, scene.sheet.Stress, scene.sheet.owed]).toEqual([
    slots,
    stress,
    [],
  ]);
  expect(scene.notes).toMatch(text);
});

test('Slowed: no maneuver, except by trading down or Exert', () => {
  const scene = myTurn(held('Slowed'));
  expect(scene.slots).toEqual(['action']);
  expect(scene.use('Reposition').use('Exert').use('Reposition').sheet.fight.moved).toBe(8);
});

test('squeezing is −1 on Physical skills, the player’s own included', () => {
  const scene = table({ skills: [{ name: 'Riding', physical: true }] }).play({
    type: 'setEffect',
    effect: 'Squeezing',
    on: true,
  });
  expect(['Might', 'Riding', 'Stealth'].map((skill) => scene.skillEdge(skill))).toEqual([-1, -1, 0]);
});
