import { describe, expect, test } from 'vitest';
import { copyPaper } from './testing/importing';

const copied = (game, box, line, answers) =>
  copyPaper(game, { Vitality: '5', Stamina: '5', [box]: line }, { answers });
const typed = (game, box, line, answers) => copied(game, box, line, answers).entries[0];
const textsOf = ({ figures }) => figures.map(({ text }) => text);

test.each([
  'Rifle - damage 2 - range medium',
  'Rifle | damage 2 | medium',
  'Rifle / dmg 2 / medium range',
  'Rifle. Damage 2. Range medium.',
  'Rifle [damage=2, range:medium]',
  'Rifle, damage 2 range medium',
  'Rifle damage: 2, medium range',
])('%s has its figures, however they are punctuated', (line) => {
  const { fields, unread } = typed('alien', 'Weapons', line);
  expect([fields, unread]).toEqual([{ name: 'Rifle', kind: 'rifle', damage: 2, maxRange: 2 }, []]);
});

test.each(['Suit Mk. 2', 'Flashlight - red', 'Map: deck 2', 'Stamina pills', 'Radio [broken]'])(
  '%s is all a name',
  (line) => expect(typed('alien', 'Gear', line).fields).toEqual({ name: line }),
);

// prettier-ignore
test.each([
  ['alien', 'Weapons', 'Pistol w/ 2 reloads', { name: 'Pistol', reloads: 2 }],
  ['alien', 'Weapons', 'Pistol, 1 mag', { reloads: 1 }],
  ['alien', 'Weapons', 'Pistol, ammo 0', { feed: 'ammo', ammo: 0 }],
  ['alien', 'Armor', 'Suit, armor 2, not worn', { armor: 2, worn: false }],
  ['alien', 'Armor', 'Vest (6)', { name: 'Vest', armor: 6, quantity: 1 }],
  ['alien', 'Talents', 'Tough +2 Health', { name: 'Tough', modifiers: [{ on: 'Health', amount: 2 }] }],
  ['alien', 'Injuries', 'Cut, non-lethal, shift', { limit: null }],
  ['alien', 'Injuries', 'Cut, lethal -1, round, heals in 5 days', { limit: 'round', deathModifier: -1, days: 5 }],
  ['twilight', 'Weapons', 'M4 + 3 mags, mag 30', { name: 'M4', kind: 'rifle', spare: 90 }],
  ['twilight', 'Weapons', 'M4, 3 mags', { kind: 'rifle' }],
  ['twilight', 'Weapons', 'Pistol, mag 8, empty', { magazine: 8, loaded: 0 }],
  ['twilight', 'Armor', 'Vest (2)', { armor: 2, quantity: 1 }],
  ['twilight', 'Armor', 'Pads (2), armor 1', { armor: 1, quantity: 2 }],
  ['psiops', 'Equipment', 'Shotgun, empty', { left: 0 }],
  ['psiops', 'Equipment', 'Spray, uses 2/3', { uses: 3, left: 2 }],
  ['sojourner', 'Armor', 'Mail, blocks 2 damage', { blocksDamage: 2 }],
  ['sojourner', 'Abilities', 'Heal, costs 1 stress', { stress: 1 }],
  ['beam-saber', 'Harm', 'Level 2: Cracked ribs', { name: 'Cracked ribs', level: 2 }],
  ['beam-saber', 'Harm', 'Cracked ribs lvl 2', { name: 'Cracked ribs', level: 2 }],
])('in %s, %s takes “%s”', (game, box, line, whole) => {
  expect(typed(game, box, line).whole).toMatchObject(whole);
});

test.each(['Rifle (3)', 'Rifle, mag 30 x3', 'Flares: 3', 'Flares, 3'])(
  'the quantity in %s is assumed, since the number may be something else',
  (line) => expect(typed('twilight', 'Combat gear', line).assumed).toContain('quantity 3'),
);

test('“worn” is shown on a thing that is no armor', () => {
  expect(textsOf(typed('alien', 'Gear', 'Jacket, worn'))).toContain('worn');
});

test('gear with a bonus is not taken for a weapon', () => {
  expect(typed('alien', 'Gear', 'Scanner, bonus +2').kind.id).toBe('gear');
});

test('an operative’s gun that is not on the list is asked about, and a part of one is not', () => {
  const classOf = (line, answer) => typed('psiops', 'Equipment', line, { [line]: answer }).whole.class;
  expect(classOf('Hunting rifle', 'Rifle')).toBe('Rifle');
  expect(classOf('Toy pistol', 'Not a weapon')).toBeNull();
  expect(typed('psiops', 'Equipment', 'Rifle scope').questions).toEqual([]);
});

describe('supplies', () => {
  const ratings = (box, line) => copied('alien', box, line).sheet.supplies.map(({ rating }) => rating);

  test('with no rating are empty', () => expect(ratings('Supplies', 'Air')).toEqual([0, 0]));

  test.each(['Supplies', 'Gear'])('can share a line under %s', (box) => {
    expect(ratings(box, 'Air x4, Power (3)')).toEqual([4, 3]);
  });

  test.each(['Food, 3 days', 'Rations (3 days)', 'Rations, 3', 'Food, 3'])(
    'such as %s are three days of food',
    (line) => {
      expect(copied('twilight', 'Backpack', line).sheet.food).toBe(3);
    },
  );

  test('that become a number say that their note is not kept', () => {
    expect(textsOf(typed('twilight', 'Backpack', 'Rations x4, stale')).join()).toContain('not the note');
  });
});

test.each(['Glock - 17', 'Keycard: 101', 'Rifle / grenade launcher'])(
  'the weapon %s is all a name',
  (line) => {
    expect(typed('alien', 'Weapons', line).fields.name).toBe(line);
  },
);

test.each([
  ['psiops', 'Equipment'],
  ['alien', 'Weapons'],
  ['twilight', 'Weapons'],
])('in %s, “empty” is not lost from a thing that holds no ammo', (game, box) => {
  expect(typed(game, box, 'Canteen, empty').fields.note).toBe('empty');
});

test('“heavy” or “light” alone may only be a weight, so it is asked about', () => {
  expect(typed('alien', 'Weapons', 'Axe, heavy', { Axe: 'Melee' }).whole.kind).toBe('melee');
  expect(typed('sojourner', 'Gear', 'Sack, heavy', { Sack: 'Not a weapon' }).whole.weapon).toBeNull();
  expect(typed('sojourner', 'Weapons', 'Axe, weapon heavy').questions).toEqual([]);
});

test.each(['Axe, heavy, melee', 'Axe, melee, heavy'])('the word that loses in %s is kept', (line) => {
  expect(typed('alien', 'Weapons', line).fields).toMatchObject({ kind: 'melee', note: 'heavy' });
});

test.each([
  ['alien', 'Gear'],
  ['twilight', 'Combat gear'],
])('in %s, an empty canteen is no weapon', (game, box) => {
  const { kind, fields } = typed(game, box, 'Canteen, empty');
  expect([kind.id, fields.note]).toEqual(['gear', 'empty']);
});

test.each([
  ['Gear', 'Lamp, weight 1,5 kg', 'weight 1'],
  ['Gear', 'Lamp - weight 1,5 kg', 'weight 1'],
  ['Weapons', 'Rifle, damage 2 - 3', 'damage 2'],
])('under %s, “%s” is not cut short to “%s”', (box, line, text) => {
  const { figures } = typed('alien', box, line);
  expect(figures).not.toContainEqual(expect.objectContaining({ text, source: 'given' }));
});

test('a comma with no space still parts two figures', () => {
  expect(typed('alien', 'Weapons', 'Rifle, damage 2,3 reloads').fields).toMatchObject({
    damage: 2,
    reloads: 3,
  });
});

test('the days that rations keep for are not their number', () => {
  expect(copied('twilight', 'Backpack', 'Rations, spoil in 30 days').sheet.food).toBe(1);
});
