import { expect, test } from 'vitest';
import { myTurn, SWORD, table, WIN } from '../testing/table';
import { armyPenalty } from './fight';

test('the army penalty is −1 for every 3 past the first 3', () => {
  // The source's examples agree, except at 9 and 15.
  expect([1, 5, 6, 8, 9, 11, 12, 13, 14, 15].map(armyPenalty)).toEqual([
    0, 0, -1, -1, -2, -2, -3, -3, -3, -4,
  ]);
  expect(table().use('Initiative', { amount: 9 }, 5, 10).notes).toMatch(/formula/);
});

test('initiative adds footing to the army penalty, counts surprise once, and starts the encounter', () => {
  const edge = (options) => table().edge('Initiative', options);
  expect([
    edge({}),
    edge({ toggled: ['Prepared'], amount: 13 }),
    edge({ skill: 'Reflex' }),
    edge({ skill: 'Reflex', toggled: ['Prepared'] }),
  ]).toEqual([0, -2, -1, 1]);
  expect(table().use('Initiative', 5, 12).sheet.fight).toMatchObject({ round: 1, phase: 'before' });
});

test('three maneuvers cost the action and 1 Stress, and a fourth can only be overruled', () => {
  const scene = myTurn().use('Reposition').use('Reposition').use('Exert').use('Reposition');
  expect([scene.sheet.fight.moved, scene.sheet.Stress, scene.slots]).toEqual([12, 1, []]);
  expect([scene.forbids('Reposition'), scene.forbids('Jab'), scene.forbids('Exert')]).toEqual([
    'You have no maneuver left. Exert buys one for 1 Stress.',
    'Your action is spent.',
    'You have used Exert this round.',
  ]);
  expect(scene.use('Reposition', { anyway: true }).notes).toMatch(/^Overruled/);
});

test('Exert buys no Bolster, and lapses with the turn', () => {
  const scene = myTurn().use('Aim').use('Aim').use('Exert');
  expect(scene.forbids('Rally')).toMatch(/Bolster/);
  expect(scene.send('endTurn').effects).toEqual(['Aim']);
});

test('off your turn there are instants once a round, and Reactions freely', () => {
  const scene = myTurn()
    .send('endTurn')
    .use('Speak')
    .use('Dodge', ...WIN)
    .use('Dodge', ...WIN);
  expect(['Speak', 'Jab', 'Exert', 'Drop Prone'].map((name) => scene.forbids(name))).toEqual([
    'You have used Speak this round.',
    'It is not your turn.',
    'You can only Exert on your own turn.',
    'You can only Drop Prone on your own turn.',
  ]);
  expect(scene.send('newRound').use('Speak').send('startTurn').sheet.fight).toMatchObject({
    round: 2,
    instants: ['Speak'],
  });
});

test('effects lapse as your next turn starts, or as it ends', () => {
  const scene = myTurn().use('Aim').use('Threaten').send('endTurn');
  scene
    .play({ type: 'setEffect', effect: 'Borrowed Luck', on: true })
    .play({ type: 'setEffect', effect: 'Defend penalty', on: true });
  expect(['startTurn', 'endTurn', 'startTurn'].map((step) => scene.send(step).effects)).toEqual([
    ['Threaten', 'Borrowed Luck', 'Defend penalty'],
    ['Defend penalty'],
    [],
  ]);
});

test('a penalty is used up by the roll that it is on', () => {
  const scene = myTurn({ items: [SWORD] }).play({ type: 'setEffect', effect: 'Attack penalty', on: true });
  expect([scene.edge('Dodge'), scene.edge('Harm'), scene.use('Harm', ...WIN).edge('Harm')]).toEqual([
    0, -1, 0,
  ]);
});

test('outside an encounter nothing is counted', () => {
  const scene = myTurn().use('Take Cover').send('endFight');
  expect([scene.effects, scene.use('Jab', ...WIN).use('Jab', ...WIN).roll.verdict]).toEqual([[], 'Success']);
});

test('a check is made when it is owed, and the unconscious owe no Confusion', () => {
  const scene = myTurn({ Damage: 5, statuses: ['Burning', 'Confused'] }).use('Flames', 1);
  expect(scene.sheet.owed).toEqual([]);
  expect([scene.forbids('Flames'), scene.forbids('Stabilize')]).toEqual(
    Array(2).fill('That check comes once a turn, and nothing calls for it now.'),
  );
});

test('penalties from two enemies add up, and one roll uses both', () => {
  const penalty = { type: 'setEffect', effect: 'Defend penalty', on: true };
  const scene = myTurn().play(penalty).play(penalty);
  expect([scene.edge('Dodge'), scene.use('Dodge', ...WIN).edge('Dodge')]).toEqual([-2, 0]);
});
