import { expect, test } from 'vitest';
import { psiops } from '../../game';
import { RANGES } from '../../tables/ranges';
import { Table } from '../../testing/table';

test.each([
  ['Handgun', 1, [0, 0, -2, 'no']],
  ['Assault rifle', 2, [-1, 0, -1, -2]],
  ['Sniper rifle', 3, [-2, 0, 0, -1]],
  ['Shotgun', 2, [0, -1, -2, 'no']],
  ['Machete', 1, [0, 'no', 'no', 'no']],
  ['Antitank missile', 2, ['no', -1, 0, 0]],
  ['Frag grenade', 1, [0, -1, 'no', 'no']],
  ['M18 claymore', 3, [0, 0, 0, 0]],
])('%s deals +%i, with range modifiers %j', (weapon, damage, modifiers) => {
  const table = new Table().add(weapon);
  const at = (range) =>
    psiops.play(table.sheet, table.attackWith(weapon, { range }), () => [6, 6]).events?.[0].bonus ?? 'no';
  expect(RANGES.map(at)).toEqual(modifiers);
  table.attack(weapon, { range: RANGES[modifiers.indexOf(0)] }, 4, 6);
  expect(table.figure('Damage dealt')).toBe(String(6 + damage));
});

test('the table can overrule a range, which is logged, but not an empty gun', () => {
  const table = new Table();
  expect(table.refusal(table.attackWith('Handgun', { range: 'remote' })).overrulable).toBe(true);
  expect(table.attack('Handgun', { range: 'remote', anyway: true }, 5, 5).notes).toMatch(/Overruled/);
  table.item('Handgun').weapon.ammo = 0;
  expect(table.refusal(table.attackWith('Handgun', { anyway: true }))).toMatchObject({
    overrulable: false,
    reason: 'Handgun is out of ammo.',
  });
});

test('aiming and lying prone add 1 each, and a prone target takes 1 off', () => {
  expect(
    new Table().attack('Handgun', { aimed: true, prone: true, targetProne: true }, 3, 3).roll.total,
  ).toBe(7);
});

test('a single-use weapon is used up on a miss too, and stays listed', () => {
  expect(new Table().attack('Frag grenade', {}, 1, 1).item('Frag grenade').place).toBe('spent');
});

test('a launcher fires a carried grenade, with its own ranges and the grenade’s damage', () => {
  const table = new Table().add('Grenade launcher');
  const fire = (grenade) =>
    table.attack('Grenade launcher', { range: 'remote', grenade: table.item(grenade).id }, 4, 6);
  expect(fire('Smoke grenade').figure('Damage dealt')).toBeUndefined();
  expect(fire('Frag grenade').figure('Damage dealt')).toBe('7');
  expect(table.take('targets caught', 3).figure('Targets caught')).toBe('4');
  expect(table.refusal(table.attackWith('Grenade launcher')).reason).toMatch(/no grenade/);
});

test('suppressing after a hit costs exactly 1 ammo, and threatens damage without their cover', () => {
  const table = new Table().attack('Handgun', { targetArmor: 1, targetCover: 2 }, 4, 5);
  expect(table.figure('Damage dealt')).toBe('2');
  table.take('Suppress');
  expect([table.figure('Damage dealt'), table.figure('Damage if they break cover')]).toEqual([
    undefined,
    '4',
  ]);
  expect([table.item('Handgun').weapon.ammo, table.sheet.momentum]).toEqual([5, 3]);
  expect(table.refusal(table.attackWith('Combat knife', { range: 'close', suppress: true })).reason).toMatch(
    /ranged/,
  );
});

test('a re-roll into a success gives the ammo back and earns momentum once', () => {
  const table = new Table().attack('Handgun', {}, 2, 5).take('Re-roll die 1', 6);
  expect([table.roll.total, table.item('Handgun').weapon.ammo, table.sheet.momentum]).toEqual([11, 6, 4]);
  expect(table.offers.join()).not.toMatch(/Re-roll/);
});

test('emptying a gun offers stress, and a weapon from the backpack reminds of the action', () => {
  const table = new Table();
  table.play({ type: 'moveItem', id: table.item('Handgun').id, to: 'backpack' }).item('Handgun').weapon.ammo =
    1;
  expect(table.attack('Handgun', {}, 4, 4).notes).toMatch(/backpack/);
  expect(table.sheet.stress).toBe(0);
  expect(table.take('out of ammo').sheet.stress).toBe(1);
});

test('an attack at the swarm meets its armor and thins it', () => {
  expect(new Table({ swarm: 14 }).attack('Handgun', { atSwarm: true }, 4, 6).sheet.swarm).toBe(10);
});
