import { expect, test } from 'vitest';
import { Table } from '../../testing/table';
import { armorOf } from '../gear/armor';
import { owedRoll } from './owed';

const defend = (options) => ({ type: 'defend', attribute: 'reflexes', enemyDamage: 2, ...options });
const damage = (amount, options) => ({ type: 'damage', amount, ...options });

test('a helmet destroyed after seeing the damage blocks all of it, and body armor cannot', () => {
  const table = new Table({ hp: 3 }).play(defend(), 1, 4);
  expect(table.offers.filter((label) => label.startsWith('Destroy'))).toEqual(['Destroy Helmet to block']);
  table.take('Helmet');
  expect([table.sheet.hp, owedRoll(table.sheet), armorOf(table.sheet), table.item('Helmet').place]).toEqual([
    3,
    null,
    1,
    'spent',
  ]);
});

test('cover is added after armor’s cap', () => {
  const table = new Table({ effects: ['Stalwart', 'Stalwart', 'Stalwart'] });
  expect(table.play(damage(8, { cover: 3 })).sheet.hp).toBe(4);
});

test('of several attackers in a round only the highest damage applies', () => {
  const table = new Table({ baseHp: 20, hp: 20 }).play({ type: 'startBattle' }).play(damage(5));
  expect(table.play(damage(4, { sameRound: true })).sheet.hp).toBe(17);
  expect(table.play(damage(7)).take('Same round').sheet.hp).toBe(15);
  expect(table.play({ type: 'nextRound' }).play(damage(4, { sameRound: true })).sheet.hp).toBe(13);
});

test('a lethal wound roll of 6 kills, and the dead make no rolls', () => {
  const table = new Table().play(damage(10)).play({ type: 'woundRoll' }, 4, 4);
  expect([table.roll.total, table.sheet.state]).toEqual([6, 'dead']);
  expect(table.refusal({ type: 'retreat', anyway: true }).reason).toMatch(/dead/);
});

test('a 13 rallies with the lower die and an injury', () => {
  const table = new Table({ attributes: { strength: 3 } }).play(damage(8)).play({ type: 'woundRoll' }, 4, 6);
  expect(table.sheet).toMatchObject({ hp: 4, injuries: 1, state: 'active', owed: { conscious: false } });
});

test('owed rolls come as wound, staying conscious, stress, and the check of the unconscious waits', () => {
  const table = new Table({ stress: 5 }).play(damage(8)).take('Take 1 stress');
  expect(table.refusal({ type: 'stressCheck' }).reason).toMatch(/Wound/);
  expect(owedRoll(table.play({ type: 'woundRoll' }, 4, 4).sheet)).toBe('conscious');
  table.play({ type: 'stayConscious' }, 3, 3);
  expect(table.refusal({ type: 'stressCheck' }).reason).toMatch(/unconscious/);
  expect(
    table.play({ type: 'setState', state: 'active' }).play({ type: 'stressCheck' }, 4, 4).sheet.stress,
  ).toBe(5);
});

test('a hit on the incapacitated allows no defence and owes a new wound roll, and any healing gets them up', () => {
  const table = new Table().play(damage(8, { nonLethal: true })).play({ type: 'woundRoll' }, 1, 1);
  expect(table.refusal(defend()).reason).toMatch(/incapacitated/);
  expect(table.play(damage(5)).sheet.owed.wound).toEqual({ pastZero: 3, lethal: true });
  expect(table.play({ type: 'waive', what: 'wound' }).adjust('hp', 1).sheet.state).toBe('active');
});

test('tapping HP to 0 or stress to 6 owes the roll, and tapping back cancels it', () => {
  const table = new Table({ hp: 1, stress: 5 });
  expect(owedRoll(table.adjust('stress', 1).sheet)).toBe('stress');
  expect(owedRoll(table.adjust('hp', -1).sheet)).toBe('wound');
  expect(owedRoll(table.adjust('hp', 1).adjust('stress', -1).sheet)).toBeNull();
});

test.each([
  ['hp', 1],
  ['stress', -1],
  ['momentum', NaN],
  ['injuries', -7],
])('%s cannot be changed by %d on a fresh sheet', (counter, by) => {
  expect(new Table().refusal({ type: 'adjust', counter, by, anyway: true }).overrulable).toBe(false);
});

test('several attackers in a round cause one wound, as deep as the worst of them', () => {
  const table = new Table({ hp: 3 }).play(damage(6)).play(damage(7, { sameRound: true }));
  expect(table.play({ type: 'woundRoll' }, 5, 5).roll.total).toBe(8);
  expect(table.play(damage(9, { sameRound: true })).sheet).toMatchObject({
    hp: 1,
    injuries: 1,
    owed: { wound: null },
  });
});

test('a worse hit in the round of a wound says how much deeper it is, and a helmet can still block it', () => {
  const table = new Table().play({ type: 'damage', amount: 6, ignoresArmor: true });
  table.play({ type: 'damage', amount: 12, ignoresArmor: true, sameRound: true });
  expect(table.outcome.events).toContainEqual(
    expect.objectContaining({ label: 'Damage past zero', to: '6' }),
  );
  expect(table.sheet.owed.wound.pastZero).toBe(6);

  table.take('Destroy Helmet to block');
  expect([table.sheet.owed.wound.pastZero, table.sheet.worstHit.damage]).toEqual([0, 6]);
  expect(table.item('Helmet').place).toBe('spent');
});
