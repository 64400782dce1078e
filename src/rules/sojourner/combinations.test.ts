import { expect, test } from 'vitest';
import { isUnfinished } from '../core/engine/offers';
import { extraOnOffer } from './moves/use/payment';
import { LOSE, myTurn, SWORD, table, WIN } from './testing/table';
import { blockOf, freeHands } from './moves/items';

const setting = (vulnerableAt) => ({ type: 'setTable', change: { vulnerableAt } });

test('what lasts some turns does not last into the next encounter, and what lasts a day does', () => {
  const scene = table();
  for (const effect of ['Cover', 'Aim', 'Attack penalty', 'Immunize'])
    scene.play({ type: 'setEffect', effect, on: true });
  expect(scene.send('startFight').effects).toEqual(['Immunize']);
});

test('a failed Focus or Defend is unfinished until its effect is chosen, or left to the player', () => {
  for (const [ability, choice] of [
    ['Focus', 'Go prone'],
    ['Focus', 'Something else'],
    ['Dodge', 'Something else'],
  ]) {
    const scene = table().use(ability, 4, 5, 10);
    expect([isUnfinished(scene.outcome), isUnfinished(scene.take(choice).outcome)]).toEqual([true, false]);
  }
});

test('a Focus lost by 3 is unfinished until the further Stress is taken', () => {
  const scene = table()
    .use('Focus', ...LOSE)
    .take('Go prone');
  expect(isUnfinished(scene.outcome)).toBe(true);
  expect([scene.take('won by 3').sheet.Stress, isUnfinished(scene.outcome)]).toEqual([1, false]);
});

test('a Boon can be declined, and is then still on offer', () => {
  const scene = table().use('Skill roll', { skill: 'Might' }, 8, 1, 15);
  expect([isUnfinished(scene.outcome), isUnfinished(scene.take('No Boon').outcome), scene.boons]).toEqual([
    true,
    false,
    ['Discern'],
  ]);
});

test('a Follow-up is not sold to someone with nothing to follow up with', () => {
  const maul = { name: 'Maul', place: 'two hands', weapon: 'Heavy', twoHanded: true };
  const scene = myTurn({ items: [maul] }).use('Harm', ...WIN);
  expect([extraOnOffer(scene.sheet), scene.forbids('Follow-up')]).toEqual([
    null,
    expect.stringMatching(/free hand/),
  ]);
  expect(extraOnOffer(myTurn({ items: [SWORD] }).use('Harm', ...WIN).sheet)).toBe('Follow-up');
});

test('paying says what is left, and paying again asks first', () => {
  const buy = { type: 'buy', id: 1 };
  const scene = table({ items: [{ name: 'Rope', price: 4 }] }).play(buy);
  expect([scene.sheet.Money, scene.notes]).toEqual([
    26,
    expect.stringMatching(/pay 4 Money for Rope, and have 26/),
  ]);
  expect(scene.refusal(buy)).toMatchObject({ reason: 'You have already paid for Rope.', overrulable: true });
});

test('switching what Stress fills, and back, takes none away, and it can still be shed meanwhile', () => {
  const scene = table({ Vitality: 3, Stress: 5 }).play(setting('Vitality')).adjust('Money', 1);
  expect(scene.play(setting('Stamina')).sheet.Stress).toBe(5);
  expect(scene.play(setting('Vitality')).adjust('Stress', -1).sheet.Stress).toBe(4);
});

test('a weapon’s Edge is for its own Attacks, and armor’s for while it is worn', () => {
  const edge = (on) => ({ modifiers: [{ on, amount: 1, always: true }] });
  const armed = table({ items: [SWORD, { ...SWORD, ...edge('Attack') }] });
  expect([armed.edge('Harm', { item: 1 }), armed.edge('Harm', { item: 2 })]).toEqual([0, 1]);
  const armored = (place) => table({ items: [{ place, blocksDamage: 1, ...edge('Defend') }] }).edge('Dodge');
  expect([armored('worn'), armored('stowed')]).toEqual([1, 0]);
});

test('the check for a confused turn ends with the encounter', () => {
  const scene = myTurn({ statuses: ['Confused'] });
  expect([scene.sheet.owed, scene.send('endFight').sheet.owed]).toEqual([['Confused'], []]);
});

test('with none left, an item takes no hand and blocks nothing', () => {
  const { sheet } = table({
    items: [
      { ...SWORD, quantity: 0 },
      { place: 'worn', blocksDamage: 2, quantity: 0 },
    ],
  });
  expect([freeHands(sheet), blockOf(sheet, 'Damage')]).toEqual([2, 0]);
});
