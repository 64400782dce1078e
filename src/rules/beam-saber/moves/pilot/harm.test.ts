import { expect, test } from 'vitest';
import { beamSaber } from '../../game';
import { at, fresh, levels, pool, table } from '../../testing/table';

const wound = (level, side = 'pilot') => ({ type: 'wound', side, level });
const roll = (action, options) => ({ type: 'action', action, ...options });
const declare = (item, side = 'pilot') => ({ type: 'declare', side, item });
const limit = (side, choice) => ({ type: 'limit', side, choice });
const DOTS = { Hunt: 2, Battle: 2 };

test.each(['pilot', 'vehicle'])('a full row sends a %s’s wound up, in the end to level 4', (side) => {
  const scene = table();
  for (let hit = 0; hit < 6; hit++) scene.play(wound(1, side));
  expect(levels(scene, side)).toEqual([1, 1, 2, 2, 3, 4]);
  expect(scene.refusal(roll('Battle')).reason).toMatch(side === 'pilot' ? /dead/ : /destroyed/);
});

test('a destroyed vehicle gives its pilot level 3 harm, which can be resisted', () => {
  const scene = table().play(wound(4, 'vehicle'));
  expect(levels(scene)).toEqual([3]);
  expect(scene.offers).toContain('Resist Caught in the wreck');
});

test('level 1 lessens effect and level 2 costs a die, once a row and only when they matter', () => {
  const scene = table({ ratings: DOTS, pilot: { wounds: [{ level: 1 }, { level: 2 }, { level: 2 }] } });
  expect(scene.forecast(roll('Hunt')).pool).toBe('1d · risky, limited effect');
  expect(scene.forecast(roll('Hunt', { toggled: ['harm 1', 'harm 2'] })).pool).toBe(
    '2d · risky, standard effect',
  );
  expect(pool(scene, roll('Battle'))).toBe(2);
});

test('level 3 needs a push or help', () => {
  const scene = table({ ratings: DOTS, vehicle: { wounds: [{ level: 3 }] } });
  expect(scene.refusal(roll('Battle')).overrulable).toBe(true);
  expect([
    pool(scene, roll('Battle', { push: 'endure', pushCost: 1 })),
    pool(scene, roll('Battle', { assist: ['endure'] })),
    pool(scene, roll('Hunt')),
  ]).toEqual([2, 2, 2]);
});

test('a new wound empties its clock, and for harm that can be waived', () => {
  const scene = table({ pilot: { mending: 3 }, vehicle: { mending: 3 } });
  expect(scene.play(wound(1, 'vehicle')).sheet.vehicle.mending).toBe(0);
  expect(scene.play(wound(1)).sheet.pilot.mending).toBe(0);
  expect(scene.take('Keep the healing clock').sheet.pilot.mending).toBe(3);
});

test('each armor cuts one level, once', () => {
  const scene = table().play(wound(3)).take('Declare and spend armor').take('Declare and spend heavy armor');
  expect(levels(scene)).toEqual([1]);
  expect(scene.play(wound(1)).offers.join()).not.toMatch(/armor/);
});

test('a shield is not armor, and vehicle armor comes back as downtime opens', () => {
  const scene = at('Entanglement')
    .play(declare('Armor', 'vehicle'))
    .play(declare('Armor', 'vehicle'))
    .play(declare('Shield or forcefield', 'vehicle'));
  scene.play(wound(3, 'vehicle')).take('Spend armor').take('Spend armor');
  expect([levels(scene, 'vehicle'), scene.offers.join().includes('Spend')]).toEqual([[1], false]);
  expect(scene.play({ type: 'nextStage' }).sheet.vehicle.gear.map(({ spent }) => spent)).toEqual([0, 0, 0]);
});

test.each([
  ['Light', 3],
  ['Normal', 5],
  ['Heavy', 6],
])('a %s load has %i slots', (load, slots) => {
  const scene = table({ pilot: { load } });
  for (let slot = 0; slot < slots; slot++) scene.play(declare('Pistol'));
  expect(scene.play(declare('Smartphone')).refusal(declare('Pistol')).reason).toMatch(/0 is free/);
});

test('heavy armor needs armor, and freeing vehicle slots costs 1 Materiel each in downtime', () => {
  expect(table().refusal(declare('Heavy armor')).reason).toMatch(/over armor/);
  const free = { type: 'undeclare', side: 'vehicle', id: 1 };
  expect(table().play(declare('Heavy cannon', 'vehicle')).refusal(free).overrulable).toBe(true);
  expect(
    at('Downtime', { Materiel: 3 }).play(declare('Heavy cannon', 'vehicle')).play(free).sheet.squad.Materiel,
  ).toBe(1);
});

test('a new vehicle costs load plus tier, or half with a Motor Pool, and a stolen one is unfamiliar', () => {
  const buy = { type: 'newVehicle', load: 'Normal' };
  expect(table({ squad: { tier: 2, Materiel: 8 } }).play(buy).sheet.squad.Materiel).toBe(1);
  expect(
    table({ squad: { tier: 2, Materiel: 8, upgrades: ['Motor Pool'] } }).play(buy).sheet.squad.Materiel,
  ).toBe(4);
  expect(levels(table().play({ ...buy, taken: true }), 'vehicle')).toEqual([2]);
});

test('full stress calls for a choice, and withdrawing clears it for a scar', () => {
  const scene = table({ stress: 8, ratings: DOTS }).play(roll('Hunt', { push: 'effect' }), 6, 1);
  expect([scene.sheet.stress, scene.refusal(roll('Hunt')).reason]).toEqual([
    9,
    'Withdraw or choose a dire action first.',
  ]);
  expect(scene.play(limit('pilot', 'withdraw')).play({ type: 'scar', name: 'Cold' }).sheet).toMatchObject({
    stress: 0,
    scars: ['Cold'],
    owed: [],
  });
});

test('the fourth scar retires a pilot, and handing them over gains status', () => {
  const scene = table({
    scars: ['Cold', 'Soft', 'Haunted'],
    owed: [{ what: 'scar' }],
    squad: { factions: [{ status: -2 }] },
  }).play({ type: 'scar', name: 'Vicious' });
  expect(beamSaber.summarize(scene.sheet).memorial).toBe(true);
  expect(scene.take('Hand over').sheet.squad.factions[0].status).toBe(-1);
});

test('a dire action ignores harm and spends no stress: a 6 goes on, a critical recovers, and less collapses', () => {
  const dire = () =>
    table({ stress: 9, ratings: DOTS, pilot: { wounds: [{ level: 2 }] } }).play(limit('pilot', 'dire'));
  expect(dire().refusal(roll('Hunt', { push: 'die' })).reason).toMatch(/none to spend/);
  expect(dire().refusal({ type: 'resist', attribute: 'Insight' }).reason).toMatch(/cannot resist/);
  expect(dire().play(roll('Hunt'), 6, 1).sheet.pilot.dire).toBe(true);
  const critical = dire().play(roll('Hunt'), 6, 6);
  expect([critical.sheet.stress, critical.sheet.pilot.dire, critical.figure('Effect')]).toEqual([
    8,
    false,
    'Standard',
  ]);
  for (const scene of [dire().play(roll('Hunt'), 5, 1), dire().play(limit('pilot', 'stop'))])
    expect([levels(scene), scene.sheet.stress, scene.sheet.owed]).toEqual([[2, 3], 0, [{ what: 'scar' }]]);
});

test('a spent vehicle withdraws or goes dire, and its fourth breakdown scraps it', () => {
  const spent = (breakdown) => table({ ratings: DOTS, vehicle: { breakdown } }).adjust('Quirks', -4);
  const withdrawn = spent(3).play(limit('vehicle', 'withdraw'));
  expect([fresh(withdrawn).length, withdrawn.refusal(roll('Battle')).reason]).toEqual([
    4,
    'This vehicle is scrapped.',
  ]);
  expect(fresh(spent(0).play(limit('vehicle', 'dire')).play(roll('Battle'), 6, 6))).toHaveLength(1);
  const failed = spent(0).play(limit('vehicle', 'dire')).play(roll('Hunt'), 1, 1).play(roll('Battle'), 4, 1);
  expect([levels(failed, 'vehicle'), failed.sheet.vehicle.breakdown]).toEqual([[3], 1]);
});
