import { expect, test } from 'vitest';
import { readAttackRow } from './attack-row';

test.each([
  'Lunge: 9 dice, damage 2',
  'Lunge. It attacks with nine Base Dice and a base damage of two.',
  'Lunge dice 9 damage 2',
  'Lunge 9 dice 2 damage',
  'Lunge (9D6, Dmg: 2)',
  'Lunge 9d6 damage 2',
  'Lunge (9d, dmg. 2)',
  'Lunge: dice - 9, damage (2)',
  'Lunge — a nine-dice attack — ２ damage',
  'Lunge\nAttack: 9\nBase damage: 2\nAP: no\nIgnores armor: FALSE\nPanic: No\nStress: 0\nDodge: yes',
  '**Lunge**\nDice: 9\nDamage: 2\nThe next attack has +2 dice.',
])('“%s” is 9 dice and damage 2', (row) => {
  expect(readAttackRow(row)).toEqual({
    dice: 9,
    damage: 2,
    piercing: false,
    isAutomatic: false,
    mayStrikeSeveral: false,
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
  ['Kill shot, 8 dice, any damage breaks', { outright: 'breaks' }],
  ['8 dice, kills if it does any damage', { outright: 'kills' }],
  ['Spike\nDice: 8\nPanic: Yes\nDefend: No', { panic: true, noDefence: true }],
  ['8 dice, can only be dodged, armor is ignored', { noDefence: true, ignoresArmor: true }],
  ['8 dice. It does not cause panic.', {}],
  ['8 dice. Hit: stress +1', { stress: 1, stressIfHit: true }],
  ['Deadly grab: on a hit, panic. 8 dice', { panic: true, panicIfHit: true }],
  ['8 dice, panic, if it hits', { panic: true, panicIfHit: true }],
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
  ['8 dice, damage 1 + D3', 'damage'],
  ['8 dice, damage 1 to 3', 'damage'],
  ['8 dice, damage 1, then D6 damage', 'damage'],
  ['8 dice, 2D6 damage', 'damage'],
  ['8 dice, damage 2D6', 'damage'],
  ['It heals 2 damage', 'damage'],
  ['8 or 10 dice', 'dice'],
  ['They roll Stamina with 2 dice less', 'dice'],
  ['They lose 1 stress', 'stress'],
  ['8 dice, if it misses: stress +1', 'stress'],
  ['8 dice, Stamina roll or panic', 'panic'],
  ['Panic attack: 8 dice', 'panic'],
  ['99 dice', 'dice'],
  ['Stress −1', 'stress'],
])('“%s” gives no figure for %s, and says so', (row, term) => {
  const read = readAttackRow(row);
  expect([read[term] ?? read.effects[term], read.unread]).toEqual([undefined, [term]]);
});

test.each([
  ['Spike\t10\t2', ['the number 10', 'the number 2']],
  ['Kralle: 8 Würfel', ['the number 8']],
  ['Piercing gaze: 6 dice', ['piercing']],
  ['8 dice, no armor', ['armor']],
  ['8 dice, cannot be blocked', ['blocking']],
  ['8 dice. The victim dies.', ['killing or breaking outright']],
  ['8 dice, all friendly characters panic', ['the panic of others']],
])('“%s” applies nothing for %j, and says so', (row, unread) => {
  const read = readAttackRow(row);
  expect([read.piercing, read.effects, read.unread]).toEqual([false, {}, unread]);
});
