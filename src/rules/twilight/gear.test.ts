import { describe, expect, test } from 'vitest';
import { migrations } from './migrations';
import { loadOf } from './sheet';
import { table } from './testing/table';

const entry = (list, id, edit) => ({ type: 'entry', list, id, edit });

describe('weapons and armor', () => {
  test('300 spare rounds are ten magazines, at a quarter each unless that is changed', () => {
    const weight = (fields) =>
      loadOf(table({ weapons: [{ quarters: 0, spare: 300, ...fields }] }).sheet).combat;
    expect([weight({}), weight({ reloadQuarters: 2 }), weight({ spare: 31 })]).toEqual([10, 20, 2]);
  });

  test('a grenade has no magazine, is thrown with Mobility, and is used up', () => {
    const scene = table({ ratings: { Mobility: 4 } }).play(
      entry('weapons', null, { name: 'Frag', kind: 'thrown', quantity: 2 }),
    );
    const attack = { type: 'attack', weapon: 1 };
    expect(scene.forecast(attack).pool).toBe('D12 + D8');
    expect(scene.play(attack, 2, 2).sheet.weapons[0]).toMatchObject({ magazine: 0, quantity: 1 });
  });

  test('changing the kind and back keeps the magazine', () => {
    const scene = table({ weapons: [{ loaded: 17, spare: 60 }] });
    const [before] = scene.sheet.weapons;
    expect(scene.play(entry('weapons', 1, { kind: 'melee' })).sheet.weapons[0].magazine).toBe(0);
    expect(scene.play(entry('weapons', 1, { kind: 'rifle' })).sheet.weapons[0]).toEqual(before);
  });

  test.each([
    ['Steel helmet', 'head'],
    ['Flak jacket', 'torso'],
  ])('%s starts out on the %s', (name, location) => {
    const scene = table({ gear: [{ name }] }).play(entry('gear', 1, { armor: 1 }));
    expect(scene.sheet.gear[0].covers).toEqual([location]);
  });
});

describe('a Drive shift', () => {
  const drive = { type: 'task', task: 'Drive', vehicle: 1 };
  const driver = (fuel) =>
    table({
      ratings: { Driving: 2 },
      travel: { terrain: 'Road' },
      vehicles: [{ name: 'Truck', travelOnRoad: 8, fuelUse: 3, fuel, tank: 90 }],
    });

  test('burns fuel once, and a push’s 1s cost the vehicle and not the driver', () => {
    const { sheet } = driver(90).play(drive, 1, 3).take('Push', 6);
    expect(sheet.vehicles[0]).toMatchObject({ fuel: 90 - 8 * 3, reliability: 4 });
    expect(sheet.damage).toBe(0);
  });

  test('goes no further than the fuel', () => {
    expect(driver(20).refusal(drive).reason).toMatch(/24 liters, and Truck has 20/);
    expect(driver(20).play({ ...drive, hexes: 6 }, 6, 3).sheet.vehicles[0].fuel).toBe(2);
  });
});

test('a rolled injury is filled in from the book’s table for its location', () => {
  const book = [{ name: 'Gut wound', location: 'torso', row: 4, limit: 'shift' }];
  const hit = (location) =>
    table().play({ type: 'hit', base: 3, crit: 3, location, book }, 4).sheet.injuries[0];
  expect(hit('torso')).toMatchObject(book[0]);
  expect(hit('legs')).toMatchObject({ name: 'Critical injury, legs 4', unwritten: true, limit: null });
});

test('format 2 gives a weapon its kind, and raises the load limit once, as before', () => {
  const old = (fields) => ({ id: 1, name: 'Old', note: '', modifier: null, ...fields });
  const weapon = (skill, handy, quarters) => old({ skill, handy, quarters });
  const { weapons, specialties, vehicles } = migrations[0]({
    weapons: [
      weapon('Close Combat', false, 4),
      weapon('Heavy Weapons', false, 8),
      weapon('Ranged Combat', true, 2),
      weapon('Ranged Combat', true, 4),
    ],
    specialties: [old({ loadCarrier: true }), old({ loadCarrier: true })],
    injuries: [],
  });
  expect(weapons.map(({ kind }) => kind)).toEqual(['melee', 'heavy', 'pistol', 'rifle']);
  expect(specialties.flatMap(({ modifiers }) => modifiers)).toEqual([
    { on: 'Load limit', amount: 4, always: true },
  ]);
  expect(vehicles).toEqual([]);
});
