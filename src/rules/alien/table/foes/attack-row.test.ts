import { expect, test } from 'vitest';
import { readAttackRow } from './attack-row';

test.each([
  'Lunge: 9 dice, damage 2',
  'Lunge. It attacks with nine Base Dice and a base damage of two.',
  'Lunge dice 9 damage 2',
  'Lunge 9 dice 2 damage',
  'Lunge (9D6, Dmg: 2)',
  '**Lunge**\nDice: 9\nDamage: 2\nThe next attack has +2 dice.',
])('“%s” is 9 dice and damage 2', (row) => {
  expect(readAttackRow(row)).toEqual({
    dice: 9,
    damage: 2,
    piercing: false,
    isAutomatic: false,
    effects: {},
    unread: [],
  });
});

test.each([
  ['It stares. Stress +1 and a panic roll.', { stress: 1, panic: true }],
  ['Their stress level increases by one. No panic.', { stress: 1 }],
  [
    '8 dice. If it hits, take 2 stress and roll for panic.',
    { stress: 2, stressIfHit: true, panic: true, panicIfHit: true },
  ],
  ['8 dice, +1 stress, panic on a hit', { stress: 1, panic: true, panicIfHit: true }],
  ['8 dice, knocked down on a hit, panic', { panic: true }],
  ['8 dice. If it hits they fall. They must panic.', { panic: true }],
  ['8 dice, no damage', { harmless: true }],
  ['8 dice, ignores armour', { ignoresArmor: true }],
  ['8 dice. It can be dodged but not defended.', { noDefence: true }],
  ['8 dice. It can’t be dodged or defended against.', { noDefence: true, noDodge: true }],
  ['8 dice, no defending, no dodging', { noDefence: true, noDodge: true }],
  ['8 dice. Any damage kills.', { outright: 'kills' }],
  ['8 dice. Any damage leaves them broken.', { outright: 'breaks' }],
  ['Going for the kill: 8 dice', {}],
])('“%s” has the effects %j', (row, effects) => {
  expect(readAttackRow(row).effects).toEqual(effects);
});

test.each([
  ['armor-piercing', true],
  ['AP', true],
  ['not armor piercing', false],
  ['a trap', false],
])('“%s” is piercing: %s', (words, piercing) => {
  expect(readAttackRow(`8 dice, ${words}`).piercing).toBe(piercing);
});

test.each([
  ['8 dice, D6 damage', 'damage'],
  ['8 dice, damage 1-2', 'damage'],
  ['8 dice, damage 1.5', 'damage'],
  ['8 dice, and then 6 dice', 'dice'],
  ['99 dice', 'dice'],
  ['Stress −1', 'stress'],
])('“%s” gives no figure for %s, and says so', (row, term) => {
  const read = readAttackRow(row);
  expect([read[term] ?? read.effects[term], read.unread]).toEqual([undefined, [term]]);
});
