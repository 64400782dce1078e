import { describe, expect, test } from 'vitest';
import { offeredModifiers } from '../../rules/twilight/moves/skill-roll';
import { loadOf } from '../../rules/twilight/sheet';
import { importActor, importItem } from '../testing/importing';

// The right values come from what the t2k4e system does with each field.

const STATS = { _stats: { systemId: 't2k4e', systemVersion: '14.0.0' } };
const thing = (name, type, system) => ({
  _id: name,
  name,
  type,
  system: { qty: 1, weight: 1, equipped: true, backpack: false, ...system },
});
const gun = (name, system) =>
  thing(name, 'weapon', {
    skill: 'rangedCombat',
    damage: 2,
    crit: 3,
    range: 4,
    rof: 1,
    ammo: 'bore',
    reliability: { value: 5, max: 5 },
    mag: { target: '', max: 5 },
    ...system,
  });
const rounds = (name, value, { magazine = true, ...system } = {}) =>
  thing(name, 'ammunition', {
    itemType: 'bore',
    weight: 0.25,
    ammo: { value, max: value },
    props: { magazine },
    ...system,
  });

function actor(items, more) {
  const attributes = Object.fromEntries(['str', 'agl', 'int', 'emp'].map((key) => [key, { score: 'C' }]));
  const system = {
    attributes,
    health: { value: 4 },
    sanity: { value: 4 },
    cuf: { score: 'C' },
    unitMorale: { score: 'C' },
  };
  return { name: 'Brook', type: 'character', items, system, ...STATS, ...more };
}
const sheetOf = async (items, more) => (await importActor(actor(items, more))).sheet;

test('gear modifies a roll only if it is equipped, and an item for the book always does', async () => {
  const glass = (equipped) =>
    thing('Glass', 'gear', { equipped, rollModifiers: { 0: { name: 'skill.recon', value: '+2' } } });
  const isOn = async (equipped) => offeredModifiers(await sheetOf([glass(equipped)]), ['Recon'], {})[0].on;
  expect([await isOn(false), await isOn(true)]).toEqual([false, true]);
  expect((await importItem({ ...glass(false), ...STATS })).whole.modifiers).toMatchObject([{ always: true }]);
});

describe('ammunition', () => {
  test.each([
    [{ qty: 1, weight: 1 }, 6, 6],
    [{ qty: 2, weight: 0.02 }, 50, 2],
  ])('that is loose, %j with %d rounds, weighs %d', async (system, count, load) => {
    const sheet = await sheetOf([rounds('Shells', count, { magazine: false, ...system })]);
    expect(loadOf(sheet).combat / 4).toBe(load);
  });

  test('that is loose and fits a weapon weighs by the round, but for what is loaded', async () => {
    const sheet = await sheetOf([
      gun('Tube', { mag: { target: 'Shells', max: 1 } }),
      rounds('Shells', 4, { magazine: false, weight: 1 }),
    ]);
    expect([sheet.weapons[0].loaded, sheet.weapons[0].spare, loadOf(sheet).combat / 4]).toEqual([
      1,
      3,
      1 + 3,
    ]);
  });

  test('that overrides gives its figures to the weapon that it is in, and other shells stay apart', async () => {
    const slug = { override: true, damage: 4, crit: 2, range: 3, armorModifier: -1 };
    const sheet = await sheetOf([
      gun('Farm gun', { mag: { target: 'Slugs', max: 5 } }),
      rounds('Slugs', 5, slug),
      rounds('More slugs', 5, slug),
      rounds('Birdshot', 5),
      rounds('Flares', 5, { override: true, damage: 1 }),
    ]);
    expect(sheet.weapons).toMatchObject([
      { damage: 4, crit: 2, range: 3, armorModifier: -1, loaded: 5, spare: 5 },
    ]);
    expect(sheet.weapons[0].note).toContain('With ordinary rounds: damage 2, crit 3, range 4');
    expect(sheet.gear).toMatchObject([
      { name: 'Birdshot' },
      { name: 'Flares', note: expect.stringContaining('damage 1') },
    ]);
  });

  test('that Foundry does not count leaves a weapon usable, and one that it does count is empty', async () => {
    const loaded = async (system, more) => (await sheetOf([gun('Rifle', system)], more)).weapons[0];
    expect(await loaded({}, { type: 'npc' })).toMatchObject({ loaded: 5 });
    expect(await loaded({ ammo: '' })).toMatchObject({ loaded: 5 });
    expect(await loaded({ ammo: '', mag: { max: 0 } })).toMatchObject({ magazine: 0 });
    expect(await loaded({})).toMatchObject({ loaded: 0 });
  });
});

test.each([
  ['Orchard 12', 'Shotgun', { kind: 'rifle', shotgun: true, handy: false }],
  ['Stubby pistol', 'Submachine gun', { kind: 'rifle', shotgun: false, handy: true }],
  ['Shotgun Sam’s carbine', 'Assault rifle', { kind: 'rifle', shotgun: false, handy: false }],
  ['Snub rifle', 'Revolver', { kind: 'pistol' }],
  ['Farm shotgun', '', { kind: 'rifle', shotgun: true }],
])('%s, of the type %j, is %j', async (name, itemType, weapon) => {
  expect((await sheetOf([gun(name, { itemType })])).weapons).toMatchObject([weapon]);
});

test('the oldest shape has its rounds on the weapon, a grade of reliability and its modifiers in groups', async () => {
  const sheet = await sheetOf([
    gun('Rifle', { reliability: { score: 'C', max: 'A' }, mag: { value: 17, max: 30 } }),
    { name: 'Keen eyes', type: 'specialty', system: { modifiers: { skills: { recon: 1, tech: 0 } } } },
  ]);
  expect(sheet.weapons).toMatchObject([{ loaded: 17, magazine: 30, reliability: 3 }]);
  expect(sheet.specialties).toMatchObject([{ modifiers: [{ on: 'Recon', amount: 1 }], note: '' }]);
  const armor = { front: { value: 3 }, side: { value: 2 }, rear: { value: 1 } };
  const truck = {
    name: 'Truck',
    type: 'vehicle',
    system: { armor, reliability: { score: 'B' }, fuel: { type: 'D' } },
    ...STATS,
  };
  expect((await importItem(truck)).whole).toMatchObject({
    left: 2,
    right: 2,
    reliability: 4,
    fuelType: 'Diesel',
  });
});

test('a weapon whose reliability is not tracked is not broken', async () => {
  const reliability = async (figures) =>
    (await sheetOf([gun('Club', { reliability: figures })])).weapons[0].reliability;
  expect([await reliability({ value: 0, max: 0 }), await reliability({ value: 0, max: 5 })]).toEqual([5, 0]);
});

test('statuses are conditions, and the turn’s bookkeeping is left out', async () => {
  const file = actor([], {
    effects: [
      { name: 'À terre', statuses: ['prone'] },
      { name: 'Cover', statuses: ['fullCover'] },
    ],
  });
  Object.assign(file.system, {
    actions: { slow: { value: 1 } },
    movement: { value: 2 },
    health: { value: 3, trauma: 1 },
  });
  const { sheet, notes } = await importActor(file);
  expect([sheet.conditions, sheet.damage, notes]).toEqual([['Prone'], 1, '']);
});

describe('rations', () => {
  const items = [
    thing('Field Rations', 'gear', { qty: 4, weight: 0.25 }),
    thing('Beans', 'gear', { qty: 2, itemType: 'Food' }),
    thing('Water (ration)', 'gear', { qty: 3 }),
    thing('Water purifier', 'gear'),
  ];

  test('are food and water, unless the player says that they are gear', async () => {
    expect(await sheetOf(items)).toMatchObject({ food: 6, water: 3, gear: [{ name: 'Water purifier' }] });
    const { sheet } = await importActor(actor(items), { answers: { 'Field Rations': 'Just gear' } });
    expect(sheet).toMatchObject({ food: 2, gear: [{ name: 'Field Rations', quantity: 4, quarters: 1 }, {}] });
  });

  test('are not added again by an update, and a file that has none leaves the sheet’s alone', async () => {
    const update = { sheet: await sheetOf(items), keepsOthers: true };
    expect((await importActor(actor(items), { update })).sheet).toEqual(update.sheet);
    expect((await importActor(actor([]), { update })).sheet).toMatchObject({ food: 6, water: 3 });
  });
});

test('an update drops a modifier that the file has dropped, and follows a quantity to 0', async () => {
  const rollModifiers = { 0: { name: 'skill.recon', value: '+2' } };
  const kit = (qty, more) => [
    thing('Scope', 'gear', more),
    thing('Flare', 'gear', { qty }),
    thing('Rations', 'gear', { qty }),
  ];
  const { sheet: before } = await importActor(actor(kit(3, { rollModifiers })));
  const { sheet } = await importActor(actor(kit(0)), { update: { sheet: before, keepsOthers: true } });
  expect([before.food, sheet.food]).toEqual([3, 0]);
  expect(sheet.gear.slice(0, 2)).toMatchObject([{ modifiers: [] }, { quantity: 0 }]);
});
