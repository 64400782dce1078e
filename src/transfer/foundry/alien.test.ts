import { describe, expect, test } from 'vitest';
import { alien } from '../../rules/alien/game';
import { armorOf, loadOf, maxHealth } from '../../rules/alien/sheet';
import { noDice } from '../../rules/core/dice/dice';
import { importActor, importItem } from '../testing/importing';

// The right values come from what the alienrpg system does with each field.

const valued = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
const stats = (systemVersion = '4.0.10') => ({ _stats: { systemId: 'alienrpg', systemVersion } });
const item = (name, type, attributes = {}, { header, ...more } = {}) => ({
  name,
  type,
  system: { header: { active: 'true', ...header }, attributes: valued(attributes), ...more },
});
const gun = (name, attributes) =>
  item(
    name,
    'weapon',
    { damage: 2, range: 3, rounds: 2, weight: 1, ...attributes },
    { header: { type: { value: '1' } } },
  );
const talent = (name) => ({ name, type: 'talent', system: {} });

function actor(
  items = [],
  { version, effects, str = 4, agl = 4, health = { value: 4, max: 4 }, ...system } = {},
) {
  return {
    name: 'Marsh',
    type: 'character',
    items,
    effects,
    system: { header: { health }, attributes: valued({ str, agl, wit: 3, emp: 3 }), ...system },
    ...stats(version),
  };
}
const sheetOf = async (...parts) => (await importActor(actor(...parts))).sheet;

test('conditions come from the statuses of the effects that are on, whatever their names', async () => {
  const { sheet, notes } = await importActor(
    actor([], {
      effects: [
        { name: 'Nerveux', statuses: ['jumpy'] },
        { name: 'Zittern', statuses: ['shakes'] },
        { label: 'Cache-toi', flags: { core: { statusId: 'seekcover' } } },
        { name: 'Müde', statuses: ['fatigued'] },
        { name: 'Frantic', statuses: ['frantic'], disabled: true },
        { name: 'Encumbered', statuses: ['encumbered'] },
        { name: 'Hypoxia', statuses: ['hypoxia'] },
      ],
    }),
  );
  expect(sheet).toMatchObject({ responses: ['Jumpy', 'Shakes'], panics: ['Seek Cover'], fatigued: true });
  expect(notes.split('\n').slice(1)).toEqual(['Active effect: Hypoxia']);
});

test('Foundry’s own bookkeeping is left out', async () => {
  const general = {
    ...valued({ addpanic: 1, stressresponse: -1, critInj: 2, cash: '0' }),
    encumbrance: { value: 3, pct: 40 },
  };
  const { notes, sheet } = await importActor(
    actor([], { general, skills: { stamina: { value: 1, attrib: 'str' } } }),
  );
  expect([notes, sheet.profile.Cash]).toEqual(['', '']);
});

describe('a weapon', () => {
  const weaponOf = async (weapon, options) => (await sheetOf([weapon], options)).weapons[0];

  test.each([
    ['Armor piercing, full auto.\n\nA standard rifle.', { piercing: true, fullAuto: true, feed: 'ammo' }],
    [
      '<p><strong>ARMOUR-PIERCING</strong>.<br>Single-shot</p>',
      { piercing: true, feed: 'single shot', ammo: 1 },
    ],
    ['It cannot fire armor piercing rounds on full auto.', { piercing: false, fullAuto: false }],
  ])('with the comment %j has those features', async (comment, features) => {
    expect(await weaponOf(gun('Carbine', { comment }), { version: '3.2.5' })).toMatchObject(features);
  });

  test.each([
    ['Thumper grenade rifle', 'Rifle', 'rifle'],
    ['Bolt thrower', 'Pistol', 'pistol'],
    ['Shock grenade', 'Heavy', 'heavy'],
    ['Cracker', 'Grenade', 'thrown'],
  ])('named %s, of the class %s, is a %s', async (name, weaponClass, kind) => {
    expect((await weaponOf(gun(name, { class: weaponClass, rounds: 1 }))).kind).toBe(kind);
  });

  test.each(['Shock grenade', 'Baton rounds'])(
    'that is ranged and has no class, as %s, is asked about',
    async (name) => {
      const { entries } = await importActor(actor([gun(name, { rounds: 0 })]));
      expect(entries.at(-1)).toMatchObject({ whole: { kind: 'rifle', maxRange: 2 }, questions: [{}] });
    },
  );

  test('of the oldest shape has its type and range in words', async () => {
    const old = (type, range) => ({
      name: 'Pipe',
      type: 'weapon',
      data: { header: { type: { value: type } }, attributes: valued({ range }) },
      flags: { exportSource: { system: 'alienrpg', systemVersion: '1.1.0' } },
    });
    expect((await importItem(old('Melee', 'Engaged'))).whole).toMatchObject({ kind: 'melee', note: '' });
    expect((await importItem(old('Ranged', 'Short'))).whole).toMatchObject({ kind: 'rifle', maxRange: 1 });
  });

  test('has rounds that may be ammo or reloads, unless the version or the Health tells', async () => {
    const read = async (options, answer) => {
      const { entry } = await importActor(actor([gun('Carbine', { rounds: 3 })], options), {
        answers: { Carbine: answer },
      });
      const { whole, questions } = entry('Carbine');
      return [
        whole.ammo === 3 ? 'ammo' : `reloads ${whole.reloads}`,
        questions.length > 0 ? 'asked' : 'sure',
      ];
    };
    // Strength 5 and Agility 2 give Health 5 in the first edition, and 4 in the Evolved.
    const [first, evolved] = [5, 4].map((max) => ({ str: 5, agl: 2, health: { value: max, max } }));
    expect(await read(first)).toEqual(['reloads 3', 'asked']);
    expect(await read(first, 'Ammo')).toEqual(['ammo', 'asked']);
    expect(await read({}, 'Reloads')).toEqual(['reloads 3', 'asked']);
    expect(await read(evolved)).toEqual(['ammo', 'sure']);
    expect(await read({ version: '3.2.5' })).toEqual(['reloads 3', 'sure']);
  });
});

test('a quantity of 0, which is where Foundry starts it, is one', async () => {
  const sheet = await sheetOf([gun('Pistol', { quantity: 0 }), item('Patch', 'item', { quantity: 0 })]);
  expect([sheet.weapons[0].quantity, sheet.gear[0].quantity]).toEqual([1, 1]);
});

test('a long description comes in whole, and one that is longer than an entry holds is kept in the notes', async () => {
  const drone = (length) =>
    item('Drone', 'item', { cost: '$9' }, { notes: `<p>${'Hum. '.repeat(length)}End.</p>` });
  expect((await importItem({ ...drone(1000), ...stats() })).fields.note).toBe(
    `${'Hum. '.repeat(1000)}End.\nCost: $9`,
  );
  expect((await importActor(actor([drone(3000)]))).notes).toContain(`${'Hum. '.repeat(3000)}End.`);
});

test('a suit’s modifier applies whenever it is worn, and a tool’s is offered until it is active', async () => {
  const modifiers = { attributes: valued({ agl: -1 }) };
  const suit = item('Overalls', 'armor', { armorrating: 2 }, { header: { active: 'false' }, modifiers });
  const tool = item('Brace', 'item', {}, { header: { active: 'false' }, modifiers });
  const [off, always] = [
    { modifiers: [{ always: false }] },
    { modifiers: [{ on: 'Agility', amount: -1, always: true }] },
  ];
  expect((await sheetOf([suit, tool])).gear).toMatchObject([{ worn: false, ...always }, off]);
  for (const each of [suit, tool])
    expect((await importItem({ ...each, ...stats() })).whole).toMatchObject(always);
});

test('what is in a locker is on the sheet, and is not carried', async () => {
  const locked = { header: { active: 'fLocker' } };
  const sheet = await sheetOf([
    item('Suit', 'armor', { armorrating: 3, weight: 2, airsupply: 4 }, locked),
    item('Axe', 'weapon', { weight: 1 }, locked),
  ]);
  expect(sheet).toMatchObject({
    gear: [{ stored: true, armor: 3 }],
    weapons: [{ stored: true }],
    supplies: [{ rating: 0 }, {}],
  });
  expect([loadOf(sheet).carried, armorOf(sheet)]).toEqual([0, 0]);
});

test('a supply is what the active gear holds, whatever total was saved', async () => {
  const sheet = await sheetOf([item('Suit', 'armor', { airsupply: 2 })], {
    consumables: valued({ air: 5, power: 3 }),
  });
  expect(sheet.supplies.map(({ name, rating }) => `${name} ${rating}`)).toEqual(['Air 2', 'Power 0']);
});

test('Tough and Pack Mule do what Foundry makes them do, unless the player declines', async () => {
  const file = actor([talent('Tough'), talent('PACK MULE')], { health: { value: 5, max: 6 } });
  const { sheet, facts } = await importActor(file);
  expect([maxHealth(sheet), sheet.damage, loadOf(sheet).limit / 4, facts]).toEqual([4 + 2, 1, 2 * 2 * 4, {}]);
  const declined = await importActor(file, { answers: { Tough: 'No', 'PACK MULE': 'No' } });
  expect([maxHealth(declined.sheet), loadOf(declined.sheet).limit / 4]).toEqual([4, 2 * 4]);
  expect(declined.facts.health.why).not.toMatch(/first edition/);
});

test('an injury with a limit of a day says that it was a day, and has the days that were rolled', async () => {
  const gash = item('#44 Bad gash', 'critical-injury', { timelimit: 4, healingtime: '3 + 4 days' });
  gash.system.attributes.fatal = true;
  const { whole, figures } = (await importActor(actor([gash]))).entries.at(-1);
  expect(whole).toMatchObject({ limit: 'shift', days: 7, row: 44, note: 'Time limit: one day' });
  expect(figures.find(({ id }) => id === 'limit')).toMatchObject({
    source: 'assumed',
    why: expect.stringContaining('a day'),
  });
});

describe('an actor that is imported again', () => {
  async function played() {
    const first = await sheetOf([gun('Pistol', { rounds: 3 }), item('Rope', 'item', { weight: 1 })]);
    return [
      {
        type: 'entry',
        list: 'weapons',
        id: 1,
        edit: { kind: 'heavy' },
      },
      { type: 'entry', list: 'gear', id: null, edit: { name: 'Lucky coin' } },
      { type: 'write', field: 'Rival', text: 'Vance' },
    ].reduce((sheet, command) => alien.play(sheet, command, noDice).sheet, { ...first, session: 7 });
  }
  const later = actor([gun('Pistol', { rounds: 1, damage: 3 }), item('Torch', 'item')], {
    str: 5,
    health: { value: 2, max: 5 },
  });

  test('takes what the file says, and keeps what the file does not know', async () => {
    const { sheet, remarks } = await importActor(later, {
      update: { sheet: await played(), keepsOthers: true },
    });
    expect(sheet).toMatchObject({
      session: 7,
      ratings: { Strength: 5 },
      damage: 3,
      profile: { Rival: 'Vance' },
      weapons: [{ id: 1, kind: 'heavy', damage: 3, ammo: 1, fullAmmo: 3 }],
      gear: [{ name: 'Rope' }, { name: 'Lucky coin' }, { name: 'Torch' }],
      supplies: [{ name: 'Air' }, { name: 'Power' }],
    });
    expect(remarks).toEqual([expect.stringMatching(/^Kept.*Rope and Lucky coin/)]);
  });

  const updated = async (before, after, answers) =>
    importActor(actor(after), { update: { sheet: await sheetOf(before), keepsOthers: true }, answers });

  test('drops the modifiers and features that the file has dropped', async () => {
    const { sheet } = await updated(
      [
        gun('Rifle', { comment: 'Armor piercing, full auto' }),
        gun('Launcher', { comment: 'Single shot', rounds: 1 }),
        item('Scope', 'item', {}, { modifiers: { skills: valued({ observation: 2 }) } }),
        talent('Tough'),
      ],
      [gun('Rifle'), gun('Launcher', { rounds: 3 }), item('Scope', 'item'), talent('Tough')],
    );
    expect(sheet).toMatchObject({
      weapons: [
        { piercing: false, fullAuto: false },
        { feed: 'ammo', ammo: 3 },
      ],
      gear: [{ modifiers: [] }],
      talents: [{ modifiers: [{ on: 'Health' }] }],
    });
  });

  test.each([
    [3, undefined, 0, 1],
    [3, 'One', 1, 1],
    [1, undefined, 1, 0],
    [0, undefined, 1, 0],
  ])('a quantity of %i that is now 0, answered with %s, is %i', async (was, answer, quantity, asked) => {
    const flares = (count) => [item('Flare', 'item', { quantity: count })];
    const { sheet, entry } = await updated(flares(was), flares(0), { Flare: answer });
    expect([sheet.gear[0].quantity, entry('Flare').questions.length]).toEqual([quantity, asked]);
    expect(entry('Flare').figures.some(({ why }) => why?.includes('Foundry has 0'))).toBe(!answer);
  });

  test('can remove what the file lacks', async () => {
    const { sheet } = await importActor(later, { update: { sheet: await played(), keepsOthers: false } });
    expect(sheet.gear.map(({ name }) => name)).toEqual(['Torch']);
  });

  test('changes nothing if the file has not changed', async () => {
    const { sheet } = await importActor(later);
    expect((await importActor(later, { update: { sheet, keepsOthers: true } })).sheet).toEqual(sheet);
  });
});
