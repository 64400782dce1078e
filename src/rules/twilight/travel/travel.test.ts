import { describe, expect, test } from 'vitest';
import { Screen } from '../../gm/testing/screen';
import { table } from '../testing/table';

const task = (name, options) => ({ type: 'task', task: name, ...options });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);

describe('driving', () => {
  const drive = task('Drive', { vehicle: 1 });
  const driver = (travel, truck) =>
    table({
      ratings: { Driving: 2 },
      travel,
      vehicles: [
        { name: 'Truck', travelOnRoad: 8, travelOffRoad: 6, fuelUse: 3, fuel: 200, tank: 200, ...truck },
      ],
    });

  // Two D8s, stepped up one at a time from the smaller, or down from the larger.
  test.each([
    ['Road', 'Fair', 'D12 + D10'],
    ['Open', 'Fair', 'D10 + D10'],
    ['Hills', 'Cloudy', 'D8 + D8'],
    ['Road', 'Heavy rain', 'D10 + D8'],
    ['Hills', 'Heavy rain', 'D6 + D6'],
  ])('on %s in %s rolls %s', (terrain, weather, pool) => {
    const dice = (text) => text.split(' + ').toSorted();
    expect(dice(driver({ terrain, weather }).forecast(drive).pool)).toEqual(dice(pool));
  });

  test.each([
    ['Road', 'Diesel', {}, 8 * 3],
    ['Road', 'Wood alcohol', {}, 8 * 3 * 2],
    ['Road', 'Diesel', { onAlcohol: true }, 8 * 3 * 2],
    ['Open', 'Diesel', {}, 6 * 3 * 2],
    ['Woods', 'Ethanol', { slowedBy: 2 }, 3 * 3 * 2 * 2],
    ['Open', 'Ethanol', { fuel: 5 }, 5],
  ])('on %s with %s and %j burns %i liters', (terrain, fuelType, options, liters) => {
    const { sheet } = driver({ terrain }, { fuelType }).play({ ...drive, ...options }, 6, 6);
    expect(200 - sheet.vehicles[0].fuel).toBe(liters);
  });

  test('a failure offers a mishap from the book’s table, and a push that succeeds has none', () => {
    const command = { ...drive, table: { dice: '2D6', rows: '2-6 A flat tire\n7-12 A ditch' } };
    const scene = driver({ terrain: 'Road' }).play(command, 2, 3).take('mishap', 3, 4);
    expect(scene.outcome.events).toContainEqual(
      expect.objectContaining({ label: 'Mishap', value: '7', why: 'A ditch' }),
    );
    expect(scene.take('Push', 6, 2).figure('Mishap')).toBeUndefined();
  });

  test('a vehicle that is driven and not serviced in that week loses 1 reliability, as one that is serviced badly does', () => {
    const driven = () => driver({ terrain: 'Road' }).play(drive, 6, 6);
    const afterTheWeek = (scene) => scene.adjust('Shifts passed', 28).sheet.vehicles[0].reliability;
    const service = { type: 'upkeep', list: 'vehicles', id: 1 };
    const fed = (scene) => scene.adjust('Food', 20).adjust('Water', 20);
    expect(
      [driver(), driven(), driven().play(service, 6), driven().play(service, 2)].map(fed).map(afterTheWeek),
    ).toEqual([5, 4, 5, 4]);
    expect(driven().play(service, 6).sheet.travel.shifts).toBe(2);
  });
});

test('a gun that is fired needs care in that week, which takes no shift', () => {
  const fired = () =>
    table({ food: 9, water: 9, weapons: [{}] }).play({ type: 'attack', weapon: 1, band: 0, aim: 'held' }, 2);
  expect(fired().adjust('Shifts passed', 27).sheet.weapons[0].reliability).toBe(5);
  expect(fired().adjust('Shifts passed', 28).sheet.weapons[0].reliability).toBe(4);
  expect(fired().play({ type: 'upkeep', list: 'weapons', id: 1 }, 6).sheet.travel.shifts).toBe(0);
});

test('a navigator who fails goes left on an odd die, and right on an even one', () => {
  const astray = (face) => table().play(task('Navigate'), 2, face).figure('You go astray');
  expect([astray(3), astray(4)]).toEqual(['one hex to the left', 'one hex to the right']);
  expect(table().play(task('Navigate'), 6).sheet.travel.shifts).toBe(0);
});

test('a march in heavy rain needs Stamina, and the rain lasts one shift', () => {
  const scene = table({ travel: { weather: 'Heavy rain' } }).play(task('March'));
  expect([owes(scene), scene.sheet.travel.weather]).toEqual([['rain march'], 'Cloudy']);
});

test('a fourth march leaves the soldier sleep deprived', () => {
  const { sheet } = table({ travel: { shifts: 2, marchesToday: 3, sleptToday: true } }).play(task('March'));
  expect(sheet.conditions).toEqual(['Sleep deprived']);
});

describe('yields', () => {
  test('rest heals what the table has set, from then on, and nothing until it has', () => {
    const scene = table({ damage: 3, stress: 3 });
    const after = (command) => scene.play(command) && [scene.sheet.damage, scene.sheet.stress];
    expect(after(task('Rest'))).toEqual([3, 3]);
    expect(after(task('Rest', { yields: { damage: 1, stress: 2 } }))).toEqual([2, 1]);
    expect(after(task('Sleep'))).toEqual([1, 0]);
  });

  test('the starving heal no damage, and sleep heals the stress of the sleep deprived', () => {
    const { sheet } = table({ damage: 2, stress: 2, conditions: ['Starving', 'Sleep deprived'] }).play(
      task('Sleep', { yields: { damage: 1, stress: 1 } }),
    );
    expect([sheet.damage, sheet.stress]).toEqual([2, 1]);
  });

  test('a kill is raw meat, which can be eaten as today’s food or cooked', () => {
    const scene = table({ food: 0 }).play(task('Dress the kill', { yields: { meat: 5 } }));
    expect(scene.play(task('Eat raw'), 6).sheet).toMatchObject({
      rawMeat: 4,
      travel: { takenToday: ['food'] },
    });
    expect(scene.play(task('Cook'), 6).sheet).toMatchObject({ rawMeat: 0, food: 4 });
  });

  test('gathering brings what the table has set', () => {
    const { sheet } = table()
      .play(task('Gather', { yields: { gathered: 30 } }))
      .play(task('Gather'));
    expect(sheet.woodAndGrain).toBe(60);
  });
});

test.each(
  Object.entries({ Road: 2, Open: 4, Woods: 1, Hills: 2, Mountains: 3, Lake: 4, Swamp: 2, Ruins: 1 }),
)('an encounter on %s begins 2D10 × %i hexes away', (terrain, factor) => {
  const screen = new Screen('twilight');
  screen.play({ type: 'setDay', setting: { terrain } });
  expect(screen.play({ type: 'act', act: 'distance' }, 3, 4).events[0].value).toBe(String(7 * factor));
});
