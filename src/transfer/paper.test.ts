import { describe, expect, test } from 'vitest';
import { armorOf } from '../rules/psiops/moves/gear/armor';
import { gameNamed, games } from './testing/games';
import { copyPaper } from './testing/importing';

test.each(games.map(({ game }) => game.id))(
  'every box of the %s page has its own label, and takes its example or its highest step',
  (id) => {
    const fields = gameNamed(id).importer.paper.sections.flatMap((section) => section.fields);
    const filling = (field) =>
      ({
        rating: () => String(field.lowest + field.steps.length - 1),
        number: () => ({ Vitality: '9', Stamina: '9', 'Uninjured maximum HP': '9' })[field.label] ?? '1',
        choice: () => field.options[field.label === 'Nature' ? 0 : 1],
        list: () => field.example,
      })[field.kind]?.() ?? 'Words';
    const written = Object.fromEntries(fields.map((field) => [field.label, filling(field)]));
    expect(Object.keys(written)).toHaveLength(fields.length);
    const { sheet, entries, problems } = copyPaper(id, written);
    expect([problems, entries.flatMap(({ unread }) => unread)]).toEqual([{}, []]);
    expect(gameNamed(id).game.summarize(sheet)).toMatchObject({ name: 'Words', creating: false });
  },
);

test('an Alien veteran is past the starting limits, and a line takes its figures from the book or itself', () => {
  const book = [
    { shelf: 'weapons', fields: { name: 'Ward rifle, short', damage: 3 } },
    { shelf: 'gear', fields: { name: 'Flare', quarters: 1, quantity: 9 } },
  ];
  const { sheet } = copyPaper(
    'alien',
    {
      Strength: '5',
      Agility: '5',
      Piloting: '5',
      'Health left': '2',
      Weapons: 'ward rifle, SHORT\nKnife, bonus +1, AP',
      Armor: 'Vest, armor 2, Agility -1',
      Gear: 'flare x4\n\nRope',
    },
    { book },
  );
  expect(sheet).toMatchObject({
    ratings: { Strength: 5, Piloting: 5, Wits: 2 },
    damage: 3,
    weapons: [
      { name: 'Ward rifle, short', damage: 3 },
      { name: 'Knife', kind: 'melee', bonus: 1, piercing: true },
    ],
    gear: [
      { armor: 2, worn: true, modifiers: [{ on: 'Agility', amount: -1 }] },
      { name: 'Flare', quantity: 4, quarters: 1 },
      { name: 'Rope', quantity: 1 },
    ],
  });
});

test('an operative’s list uses the equipment table, does not double the kit, and sets down what has no room', () => {
  const { sheet } = copyPaper('psiops', {
    'Uninjured maximum HP': '8',
    Equipment: 'assault rifle\nHelmet\nSmoke grenade x3\nAnvil x4, slots 2',
  });
  const named = (name) => sheet.items.filter((item) => item.name === name);
  expect(sheet.hp).toBe(8);
  expect(named('Assault rifle')).toMatchObject([{ kind: 'Assault rifle', weapon: { damage: 2 } }]);
  expect(['Helmet', 'Smoke grenade', 'Anvil'].map((name) => named(name).length)).toEqual([1, 3, 4]);
  expect(named('Anvil').map(({ place }) => place)).toContain('dropped');
});

test('what cannot be read is named by its box', () => {
  expect(copyPaper('twilight', { Damage: '9', XP: 'lots', Weapons: 'Scope 7 x 50' }).problems).toEqual({
    Damage: '“9” is not from 0 to 4.',
    XP: '“lots” is not a whole number.',
    Weapons: expect.stringMatching(/^“Scope 7 x 50”: .*size or a quantity/),
  });
  expect(copyPaper('sojourner', {}).problems).toEqual({ '': 'Enter Vitality and Stamina first.' });
});

const TRACKS = { Vitality: '5', Stamina: '5' };

test('a list goes on past its commas', () => {
  const { gear } = copyPaper('twilight', { Armor: 'Riot suit, armor 2, covers torso, arms, legs' }).sheet;
  expect(gear).toMatchObject([{ armor: 2, covers: ['torso', 'arms', 'legs'], note: '' }]);
  const { abilities } = copyPaper('sojourner', {
    ...TRACKS,
    Abilities: 'Trip, traits control, taxing',
  }).sheet;
  expect(abilities).toMatchObject([{ traits: ['Control', 'Taxing'], cost: 'action' }]);
  const [suit] = copyPaper('alien', { Armor: 'Suit, armor 2, -1 to Mobility, Stamina' }).sheet.gear;
  expect(suit.modifiers.map(({ on, amount }) => [on, amount])).toEqual([
    ['Mobility', -1],
    ['Stamina', -1],
  ]);
});

describe.each(['alien', 'twilight'])('a weapon of %s', (game) => {
  const typed = (line, answer) => {
    const copy = copyPaper(game, { Weapons: line }, { answers: { [line.split(',')[0]]: answer } });
    return { ...copy.entries[0], weapon: copy.sheet.weapons[0] };
  };

  test('is melee if the line says so, whatever its range', () => {
    expect(typed('Axe, melee, damage 3, range 1')).toMatchObject({
      weapon: { kind: 'melee', damage: 3 },
      questions: [],
    });
    expect(typed('Grenade on a stick, close combat').weapon.kind).toBe('melee');
  });

  test('is asked about if nothing says what it is', () => {
    expect(typed('Maintenance jack')).toMatchObject({ questions: [{ text: 'What kind of weapon is it?' }] });
    expect(typed('Maintenance jack', 'Heavy').weapon.kind).toBe('heavy');
  });

  test.each(['Frag grenade', 'Throwing knife', 'Axe, range 2', 'Molotov, damage 2'])(
    'such as %s is used up only if the player says so',
    (line) => {
      expect(typed(line).weapon.kind).not.toBe('thrown');
      expect(typed(line, 'Thrown').weapon.kind).toBe('thrown');
    },
  );

  test('that is typed under gear is still a weapon', () => {
    const label = game === 'alien' ? 'Gear' : 'Combat gear';
    const { sheet } = copyPaper(game, { [label]: 'Pistol, damage 2\nRope, long' });
    expect(sheet).toMatchObject({
      weapons: [{ name: 'Pistol', damage: 2 }],
      gear: [{ name: 'Rope', note: 'long' }],
    });
  });
});

test('a gun has no reloads that were not typed, and the figures that were not are marked', () => {
  const { sheet, entry } = copyPaper('alien', { Weapons: 'Bolt gun, damage 3, ammo 1' });
  expect(sheet.weapons).toMatchObject([{ damage: 3, ammo: 1, fullAmmo: 1, reloads: 0 }]);
  expect(entry('Bolt gun').assumed).toEqual([
    'rifle',
    'bonus 0',
    'range long',
    'fully loaded',
    'reloads 0',
    'weight 1',
  ]);
});

test('nothing that is used up is on the sheet unless it was typed', () => {
  expect(copyPaper('alien', {}).sheet.supplies.map(({ rating }) => rating)).toEqual([0, 0]);
  expect(copyPaper('twilight', {}).sheet).toMatchObject({ food: 0, water: 0 });
  expect(copyPaper('sojourner', TRACKS).sheet.Money).toBe(0);
  const knife = (answer) =>
    copyPaper('psiops', { Equipment: 'Kunai, thrown' }, { answers: { Kunai: answer } }).sheet.items.at(-1)
      .weapon.feed;
  expect([knife(), knife('It is used up')]).toEqual(['nothing', 'single use']);
});

test('a rating that was skipped is shown as assumed', () => {
  const { facts } = copyPaper('twilight', { Strength: '4', Agility: '2', Intelligence: '3' });
  expect(Object.values(facts).map(({ source, value }) => `${source} ${value}`)).toEqual([
    'assumed Empathy C',
    'assumed Coolness under fire C',
    'assumed Unit morale C',
  ]);
});

describe('an operative’s equipment', () => {
  const named = ({ items }, name) => items.find((item) => item.name === name);

  test('has the ammo and uses that are typed, and is still the list’s own', () => {
    const { sheet } = copyPaper('psiops', {
      Equipment: 'Assault rifle, ammo 3\nShotgun (4/6)\nHandgun 0/6\nC-4 demolition kit (1/3)',
    });
    expect(['Assault rifle', 'Shotgun', 'Handgun'].map((name) => named(sheet, name))).toMatchObject([
      { kind: 'Assault rifle', weapon: { ammo: 3, damage: 2 } },
      { kind: 'Shotgun', weapon: { ammo: 4, class: 'Shotgun' } },
      { piece: 'Handgun', weapon: { ammo: 0 } },
    ]);
    expect(named(sheet, 'C-4 demolition kit').uses).toEqual({ left: 1, full: 3 });
  });

  test('is worn and carried before the basic kit, and the page says what gives way', () => {
    const { sheet, remarks } = copyPaper('psiops', {
      Equipment: 'Assault rifle\nShotgun\nMedical bag\nRope\nKevlar vest, armor 2',
    });
    const listed = sheet.items.filter(({ piece }) => piece === null);
    expect(listed.filter(({ place }) => place === 'dropped')).toEqual([]);
    // The vest's 2, and the kit's helmet.
    expect(armorOf(sheet)).toBe(3);
    const dropped = sheet.items.filter(({ place }) => place === 'dropped').map(({ name }) => name);
    // Twelve slots, for 7 that are listed and 6 of the kit's.
    expect(dropped).toHaveLength(1);
    expect(remarks).toEqual([
      expect.stringContaining('Body armor'),
      `Will not fit, and is set down beside you: ${dropped[0]}.`,
    ]);
  });

  test('can be only what is listed', () => {
    const { sheet } = copyPaper('psiops', {
      Equipment: 'Handgun\n2 smoke grenades',
      'Basic kit': 'Only what I list',
    });
    expect(sheet.items.map(({ name }) => name).toSorted()).toEqual([
      'Grenades',
      'Handgun',
      'Smoke grenade',
      'Smoke grenade',
    ]);
  });
});

test('Alien’s supplies, a talent’s Health, injuries and what is not carried all come in', () => {
  const { sheet } = copyPaper('alien', {
    Gear: 'Air 2\nPower (3)\nBox 9',
    Talents: 'Tough, +2 Health',
    Injuries: 'Torn side, lethal, stretch, 5 days',
    'Not carried': 'Guitar, weight 2',
    Weapons: 'Rifle, ammo 1/3, 2 reloads',
    'Health left': '3',
  });
  expect(sheet).toMatchObject({
    supplies: [
      { name: 'Air', rating: 2 },
      { name: 'Power', rating: 3 },
    ],
    gear: [{ name: 'Box 9' }, { name: 'Guitar', stored: true }],
    injuries: [{ limit: 'stretch', days: 5 }],
    weapons: [{ ammo: 1, fullAmmo: 3, reloads: 2 }],
    // Attributes of 2 give Health 2, and the talent 2 more.
    damage: 4 - 3,
  });
});

test('Twilight’s rations count as food and water, unless the player says that they are gear', () => {
  const written = { Food: '1', Backpack: 'Field rations x4\nWater 3\nWater filter' };
  expect(copyPaper('twilight', written).sheet).toMatchObject({
    food: 5,
    water: 3,
    gear: [{ name: 'Water filter' }],
  });
  const { sheet } = copyPaper('twilight', written, { answers: { 'Field rations': 'Just gear' } });
  expect(sheet).toMatchObject({ food: 1, gear: [{ name: 'Field rations', quantity: 4, packed: true }, {}] });
});

test('a Beam Saber quirk keeps its whole name, and harm and damage have their levels', () => {
  const { sheet } = copyPaper('beam-saber', {
    Quirks: 'Old, but reliable\nBig, slow and loud\n4 legs',
    Harm: 'Cracked ribs, level 2',
    'Vehicle damage': 'Bent strut (3)',
  });
  expect(sheet.vehicle.quirks.map(({ name }) => name)).toEqual([
    'Old, but reliable',
    'Big, slow and loud',
    '4 legs',
  ]);
  expect([sheet.pilot.wounds, sheet.vehicle.wounds]).toMatchObject([
    [{ name: 'Cracked ribs', level: 2 }],
    [{ name: 'Bent strut', level: 3 }],
  ]);
});
