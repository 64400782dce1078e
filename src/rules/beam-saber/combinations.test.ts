import { describe, expect, test } from 'vitest';
import { previewChanges } from '../core/engine/preview';
import { beamSaber } from './game';
import { at, clock, fresh, levels, pool, table } from './testing/table';

const NEXT = { type: 'nextStage' };
const dire = (side) => ({ type: 'limit', side, choice: 'dire' });

describe('a dire action has its price', () => {
  test('when the mission ends', () => {
    const pilot = at('Under way', {}, { stress: 9 }).play(dire('pilot')).play(NEXT);
    expect([levels(pilot), pilot.sheet.stress, pilot.sheet.owed]).toEqual([[3], 0, [{ what: 'scar' }]]);
    const vehicle = at('Under way').adjust('Quirks', -4).play(dire('vehicle')).play(NEXT);
    expect([levels(vehicle, 'vehicle'), vehicle.sheet.vehicle.breakdown]).toEqual([[3], 1]);
  });

  test('when Cut Loose or Upkeep lifts the limit', () => {
    const pilot = at('Downtime', {}, { stress: 9 }).play(dire('pilot'));
    expect(levels(pilot.play({ type: 'activity', activity: 'Cut Loose', subject: 1 }, 3))).toEqual([3]);
    const vehicle = at('Downtime', { Materiel: 1 }).adjust('Quirks', -4).play(dire('vehicle'));
    expect(vehicle.play({ type: 'activity', activity: 'Upkeep' }, 3).sheet.vehicle.breakdown).toBe(1);
  });

  test('but not when the stress is corrected by hand', () => {
    const scene = at('Under way', {}, { stress: 9 }).play(dire('pilot')).adjust('Stress', -1);
    expect([levels(scene), scene.sheet.pilot.dire]).toEqual([[], false]);
  });
});

test('the mission does not end with a limit still undecided', () => {
  expect(at('Under way').adjust('Quirks', -4).refusal(NEXT)).toMatchObject({
    reason: 'Withdraw or choose a dire action first.',
    overrulable: true,
  });
});

test('paying the quirks for a resistance leaves the result’s other consequences and progress on offer', () => {
  const scene = table({ ratings: { Battle: 1, Destroy: 1 }, clocks: [clock()] })
    .play({ type: 'action', action: 'Battle' }, 4)
    .take('Level 2 damage')
    .take('Expertise');
  const [{ count }] = scene.sheet.owed;
  const { command } = scene.outcome.offers.find(({ kind }) => kind === 'owed');
  const payments = [{ type: 'exhaust', quirks: [4, 3, 2].slice(0, count) }];
  scene.replay(scene.before, { ...command, payments }, scene.outcome.dice, []);
  scene.take('Level 2 harm').take('Progress');
  expect([
    scene.sheet.owed,
    fresh(scene).length,
    levels(scene, 'vehicle'),
    levels(scene),
    scene.sheet.clocks[0].filled,
  ]).toEqual([[], 4 - count, [1], [2], 2]);
});

test('a preview lists each of two assets that are lost', () => {
  const { sheet } = table({ squad: { assets: [{ name: 'Truck' }, { name: 'Boat' }] } });
  const changes = previewChanges(beamSaber, sheet, { type: 'setSquad', edit: { assets: [] } });
  expect(changes.map(({ to }) => to)).toEqual(['Truck removed', 'Boat removed']);
});

test('junk, and the gear of a destroyed vehicle, add no dice', () => {
  const item = {
    id: 1,
    name: 'Scope',
    note: '',
    load: 1,
    declared: true,
    category: 'Gear',
    fine: false,
    armor: false,
    junk: false,
    uses: 0,
    spent: 0,
    modifiers: [{ on: 'Hunt', amount: 1, always: true }],
  };
  const hunt = (given) => pool(table({ ratings: { Hunt: 1 }, ...given }), { type: 'action', action: 'Hunt' });
  expect([
    hunt({ pilot: { gear: [item] } }),
    hunt({ pilot: { gear: [{ ...item, junk: true }] } }),
    hunt({ vehicle: { gear: [item], wounds: [{ level: 4 }] } }),
  ]).toEqual([2, 1, 1]);
});

test('withdrawing at the limit leaves the result’s consequences on offer', () => {
  const scene = table({ stress: 7, ratings: { Hunt: 1 } }).play(
    { type: 'action', action: 'Hunt', push: 'effect' },
    4,
  );
  const { command } = scene.outcome.offers.find(({ kind }) => kind === 'owed');
  const payments = [{ type: 'limit', side: 'pilot', choice: 'withdraw' }];
  scene.replay(scene.before, { ...command, payments }, scene.outcome.dice, []).take('Level 2 harm');
  expect([scene.sheet.stress, scene.sheet.owed, levels(scene)]).toEqual([0, [{ what: 'scar' }], [2]]);
});

test('the dead owe no scar, and a wreck no quirks', () => {
  const dying = at('Under way', {}, { stress: 9, pilot: { wounds: [{ level: 3 }] } }).play(dire('pilot'));
  expect(dying.play(NEXT).sheet.owed).toEqual([]);
  expect(
    table({ owed: [{ what: 'quirks', count: 1 }] }).play({ type: 'wound', side: 'vehicle', level: 4 }).sheet
      .owed,
  ).toEqual([]);
});

test('armor that is renamed is still armor', () => {
  const declare = (item) => ({ type: 'declare', side: 'pilot', item });
  const scene = table({ pilot: { load: 'Heavy' } })
    .play(declare('Armor'))
    .play({ type: 'entry', list: 'pilot gear', id: 1, edit: { name: 'Flak vest' } });
  expect(scene.refusal(declare('Armor')).reason).toMatch(/already wearing/);
  expect(scene.play(declare('Heavy armor')).sheet.pilot.gear).toHaveLength(2);
});
