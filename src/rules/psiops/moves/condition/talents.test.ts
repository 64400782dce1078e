import { expect, test } from 'vitest';
import { TALENTS } from '../../tables/talents';
import { Table, TODAY } from '../../testing/table';
import { armorOf } from '../gear/armor';
import { loadOf } from '../gear/slots';
import { owedRoll } from './owed';

const gifted = (given) => new Table({ talents: TALENTS, ...given });
const hurt = { type: 'damage', amount: 3 };
const nextRound = { type: 'nextRound' };

test.each(TALENTS)('%s locks on a 6, and does nothing else', (talent) => {
  const table = gifted().play({ type: 'manifest', talent, offensive: true }, 3, 3);
  expect(table.sheet).toMatchObject({ powers: [], owed: { strike: null } });
  expect(table.refusal({ type: 'manifest', talent })).toMatchObject({
    overrulable: true,
    reason: expect.stringMatching(/locked/),
  });
});

test.each([
  ['Cryokinesis', 3, 'nearby', 'far'],
  ['Electrokinesis', 3, 'nearby', 'far'],
  ['Kinetic blast', 2, 'far', 'remote'],
  ['Microkinesis', 2, 'close', 'nearby'],
  ['Vampire', 0, 'close', 'nearby'],
])('%s leads into one attack at +%i that reaches %s with no modifier', (talent, damage, reach, beyond) => {
  const table = gifted().manifest(talent, { offensive: true });
  expect(table.refusal(table.attackWith(talent, { range: beyond })).reason).toMatch(/range/);
  table.attack(talent, { range: reach }, 4, 5);
  expect([table.roll.total, table.figure('Damage dealt'), table.powers]).toEqual([9, String(4 + damage), []]);
  expect(table.refusal(table.attackWith(talent, { range: reach })).reason).toMatch(/Manifest/);
});

test('Electrokinesis has advantage against a machine', () => {
  expect(
    gifted()
      .manifest('Electrokinesis', { offensive: true })
      .attack('Electrokinesis', { machine: true }, 1, 5, 5).roll.total,
  ).toBe(10);
});

test('Telekinesis hits as hard as the object is big', () => {
  expect(
    gifted()
      .manifest('Telekinesis', { offensive: true })
      .attack('Telekinesis', { objectSize: 3 }, 4, 4)
      .figure('Damage dealt'),
  ).toBe('7');
});

test('Pyrokinesis hits at +2 and burns for a D3 of rounds', () => {
  const table = gifted().manifest('Pyrokinesis', { offensive: true }).attack('Pyrokinesis', {}, 4, 4, 2);
  expect(table.figure('Damage dealt')).toBe('6');
  expect([table.play(nextRound).notes, table.powers]).toEqual([
    expect.stringMatching(/1 damage/),
    ['Pyrokinesis'],
  ]);
  expect([table.play(nextRound).notes, table.powers]).toEqual([expect.stringMatching(/1 damage/), []]);
});

test('Vampire heals half the damage dealt, rounded down', () => {
  expect(
    gifted({ hp: 1 }).manifest('Vampire').attack('Vampire', { range: 'close', targetArmor: 1 }, 6, 4).sheet
      .hp,
  ).toBe(3);
});

test('Memory block needs a hit, and deals no damage', () => {
  const table = gifted().manifest('Memory block').attack('Memory block', {}, 4, 4);
  expect([table.figure('Damage dealt'), table.notes]).toEqual([
    undefined,
    expect.stringMatching(/15 minutes/),
  ]);
});

test('Choke deals a flat D6 with no attack roll', () => {
  const table = gifted().manifest('Choke', {}, 5);
  expect([table.figure('Damage dealt'), table.sheet.owed.strike]).toEqual(['5', null]);
});

test('Attribute boost waits for the next action roll, where Intuition takes the next roll of any kind', () => {
  const table = gifted().manifest('Intuition', {}, 3).manifest('Attribute boost');
  expect(table.roll.total).toBe(11);
  expect(table.play({ type: 'determination', attribute: 'tactics' }, 1, 1).roll.total).toBe(2);
  expect([table.action({}, 1, 1).roll.total, table.action({}, 1, 1).roll.total]).toEqual([3, 2]);
  expect(
    table.manifest('Intuition', {}, 2).adjust('hp', -6).play({ type: 'woundRoll' }, 3, 3).roll.total,
  ).toBe(8);
});

test('Augmented strength adds its D3 to Strength rolls and melee damage until the battle ends', () => {
  const table = gifted()
    .play({ type: 'startBattle' })
    .manifest('Augmented strength', {}, 3)
    .manifest('Augmented strength', {}, 2);
  expect(table.action({}, 1, 1).roll.total).toBe(4);
  expect(table.attack('Combat knife', { range: 'close' }, 4, 4).figure('Damage dealt')).toBe('7');
  expect(table.attack('Handgun', {}, 4, 4).figure('Damage dealt')).toBe('5');
  expect(table.play({ type: 'endBattle' }).action({}, 1, 1).roll.total).toBe(2);
});

test('Kinetic shield adds 1 armor, once, until a rendezvous', () => {
  const table = gifted({ effects: ['Frail'] })
    .manifest('Kinetic shield')
    .manifest('Kinetic shield');
  expect(armorOf(table.sheet)).toBe(2);
  expect(armorOf(table.play({ type: 'rendezvous', choice: 'intel' }).sheet)).toBe(1);
});

test('Microkinesis gives advantage on rolls marked as involving tiny parts', () => {
  const table = gifted().action({ tiny: true }, 1, 1).manifest('Microkinesis');
  expect([table.action({ tiny: true }, 1, 4, 4).roll.total, table.action({}, 1, 4).roll.total]).toEqual([
    8, 5,
  ]);
});

test.each([
  ['Augmented speed', []],
  ['Clairvoyance', []],
  ['Electrokinesis', []],
  ['False perception', []],
  ['Invisibility', []],
  ['Zombie', [4]],
])('%s needs concentration, which only damage past armor breaks', (talent, faces) => {
  const table = gifted().manifest(talent, {}, ...faces);
  expect(table.play({ type: 'damage', amount: 2 }).powers).toEqual([talent]);
  expect(table.play(hurt).powers).toEqual([]);
  expect(table.take('Helmet').powers).toEqual([talent]);
});

test('attacking ends Invisibility, hit or miss', () => {
  expect(gifted().manifest('Invisibility').attack('Handgun', {}, 1, 1).powers).toEqual([]);
});

test.each([
  ['Mind blast', [3], 3],
  ['Mind control', [1], 1],
  ['Mind lock', [6], 6],
  ['Zombie', [2], 2],
  ['Levitation', [], 6],
  ['Telepathy', [], 10],
])('%s with dice %j runs down after %i rounds', (talent, faces, rounds) => {
  const table = gifted()
    .play({ type: 'startBattle' })
    .manifest(talent, {}, ...faces);
  for (let round = 1; round < rounds; round++) table.play(nextRound);
  expect(table.powers).toEqual([talent]);
  expect([table.play(nextRound).powers, table.sheet.battle.round]).toEqual([[], rounds + 1]);
});

test.each([
  ['Hibernation', [], /7 days/],
  ['Suggestion', [], /10 minutes/],
  ['Thousand faces', [], /10 minutes/],
  ['Emotion', [4], /40 minutes/],
])('%s shows its time, which outlasts a battle and not the mission', (talent, faces, time) => {
  const table = gifted()
    .manifest(talent, {}, ...faces)
    .play({ type: 'startBattle' })
    .play({ type: 'endBattle' });
  expect(table.sheet.powers[0].time).toMatch(time);
  expect(table.play({ type: 'endMission', today: TODAY }).powers).toEqual([]);
});

test('in a battle Emotion lasts the battle', () => {
  const table = gifted().play({ type: 'startBattle' }).manifest('Emotion');
  expect([table.powers, table.play({ type: 'endBattle' }).powers]).toEqual([['Emotion'], []]);
});

test('Mind shield blocks on Willpower, and collapses on a failure', () => {
  const table = gifted({ attributes: { willpower: 1 } }).manifest('Mind shield');
  expect(table.play({ type: 'mindShield' }, 3, 3).powers).toEqual(['Mind shield']);
  expect(table.play({ type: 'mindShield' }, 2, 3).refusal({ type: 'mindShield' }).reason).toMatch(/not up/);
});

test('Precognition works once a game session, and a new session leaves momentum alone', () => {
  const table = gifted().manifest('Precognition');
  expect(table.refusal({ type: 'manifest', talent: 'Precognition' }).reason).toMatch(/session/);
  expect(table.play({ type: 'newSession' }).manifest('Precognition').sheet.momentum).toBe(4);
});

test('Psychic healing heals a D3, needs fresh damage to work again, and only gives the amount for an ally', () => {
  const table = gifted({ hp: 2 }).manifest('Psychic healing', {}, 2);
  expect(table.refusal({ type: 'manifest', talent: 'Psychic healing' }).reason).toMatch(/fresh damage/);
  expect([
    table.manifest('Psychic healing', { onAlly: true }, 3).figure('HP your ally heals'),
    table.sheet.hp,
  ]).toEqual(['3', 4]);
  expect(table.play(hurt).manifest('Psychic healing', {}, 1).sheet.hp).toBe(4);
});

test('Recover removes a D6 of stress, a fatigue or an effect, or gives the amount for an ally', () => {
  const table = gifted({ stress: 5, fatigue: 2, effects: ['Frail'] });
  expect(table.manifest('Recover', { onAlly: true }, 6).figure('Stress your ally removes')).toBe('6');
  table
    .manifest('Recover', {}, 3)
    .manifest('Recover', { removes: 'fatigue' })
    .manifest('Recover', { removes: 'Frail' });
  expect(table.sheet).toMatchObject({ stress: 2, fatigue: 1, effects: [] });
});

test('Second wind holds off the stress check and frees fatigue’s slots until it ends', () => {
  const table = gifted({ stress: 5, fatigue: 3 })
    .manifest('Second wind')
    .adjust('stress', 1)
    .action({}, 4, 4);
  expect([owedRoll(table.sheet), loadOf(table.sheet).backpack.free]).toEqual([null, 3]);
  table.play({ type: 'endPower', name: 'Second wind' });
  expect([owedRoll(table.sheet), loadOf(table.sheet).backpack.free]).toEqual(['stress', 0]);
});

test('Empathy moves a reaction one category', () => {
  expect(gifted().play({ type: 'reaction' }, 3, 4).take('Warmer').roll.verdict).toBe('Friendly');
});

test('a talent of the player’s own manifests, and an improved one says how', () => {
  const table = new Table().play({ type: 'learnTalent', name: 'Dowsing' });
  table.play({ type: 'editTalent', name: 'Dowsing', edit: { improved: 1, note: 'Finds oil too.' } });
  expect(table.manifest('Dowsing').notes).toMatch(/Dowsing manifests\. Improved: Finds oil too\./);
});

test('a check that fell due under Second wind is owed even if stress has dropped since', () => {
  const table = gifted({ stress: 5 })
    .manifest('Second wind')
    .adjust('stress', 1)
    .play({ type: 'spend', on: 'calm' });
  expect(owedRoll(table.play({ type: 'endPower', name: 'Second wind' }).sheet)).toBe('stress');
  expect(table.refusal({ type: 'overcome' }).reason).toMatch(/Stress check/);
});

test('Vampire rides on a plain unarmed attack too', () => {
  const table = gifted({ hp: 2 }).manifest('Vampire').attack('unarmed', { range: 'close' }, 4, 6);
  expect([table.figure('Damage dealt'), table.sheet.hp, table.sheet.owed.strike]).toEqual(['6', 5, null]);
});
