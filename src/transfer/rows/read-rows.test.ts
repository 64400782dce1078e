import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noDice } from '../../rules/core/dice/dice';
import { readOutsideFile } from '../outside-file';
import { ImportRefusal } from '../refusal';
import { games, shelf } from '../testing/games';
import { GEAR_ROWS, saved, WEAPON_ROWS } from '../testing/samples';
import { fitOf, readRows, templateOf } from './read-rows';
import { gm } from '../../rules/gm/game';

const WEAPONS = shelf('twilight', 'weapons');
const GEAR = shelf('alien', 'gear');
const gridOf = (text) => readOutsideFile(text, games, true).grid;
function read(text, to = GEAR) {
  const { entries, problems } = readRows(gridOf(text), to);
  return {
    fields: entries.map(({ fields }) => fields),
    problems: problems.map(({ row, cause }) => `${row}: ${cause}`),
  };
}
const on = (rating, amount, always = true) => ({ on: rating, amount, always });

const gun = (
  name,
  reliability,
  rateOfFire,
  damage,
  crit,
  blast,
  range,
  magazine,
  armorModifier,
  quarters,
) => ({
  name,
  reliability,
  rateOfFire,
  damage,
  crit,
  blast,
  range,
  magazine,
  armorModifier,
  quarters,
});
const GUNS = [
  gun('Patrol carbine', 5, 4, 2, 3, '', 5, 25, 0, 4),
  gun('Pistol; "old", rusty', 3, 2, 1, 2, '', 2, 7, 1, 2),
  gun('Hunting rifle', 5, 1, 3, 4, '', 9, 4, -1, 6),
  gun('Frag grenade', 5, 0, 2, 3, 'C', 3, 0, 0, 1),
];

describe('the same rows give the same entries', () => {
  const ways = [',', ';', '\t', '|'].flatMap((separator) =>
    ['\n', '\r\n', '\r'].flatMap((lineEnd) => ['', ' '].map((gap) => ({ separator, lineEnd, gap }))),
  );
  test.each(ways)('saved as %j', (way) => {
    const [headings, ...rows] = WEAPON_ROWS;
    const dressed = [
      ['Weapons'],
      ['Our unit, 2000; a list'],
      [''],
      headings.map((each) => ` ${each.toUpperCase()}`),
      ...rows,
      headings,
      ['', ''],
    ];
    for (const each of [WEAPON_ROWS, dressed, WEAPON_ROWS.map((row) => row.toReversed())])
      expect(read(`\uFEFF${saved(each, way)}`, WEAPONS)).toEqual({ fields: GUNS, problems: [] });
  });

  test.each(['¼', '1/4', '0.25', '0,25', '.25', ' 1 / 4 ', "'1/4", '="1/4"'])(
    'with the weight %s',
    (weight) => {
      expect(read(`Item\tWeight (units)\nRope\t${weight}`).fields).toEqual([{ name: 'Rope', quarters: 1 }]);
    },
  );

  test.each([
    'Agility -1, Survival +2',
    '−1 agility; +2 to SURVIVAL',
    'AGL –1 / Survival + 2',
    'Agility -1 and Survival 2',
  ])('with the modifiers %s', (cell) =>
    expect(read(`Item\tMods\nSuit\t${cell}`).fields[0].modifiers).toEqual([
      on('Agility', -1),
      on('Survival', 2),
    ]),
  );
});

test('a column with no field is kept in the note', () => {
  expect(read(saved(GEAR_ROWS)).fields).toEqual([
    { name: 'Glow stick', quantity: 6, quarters: 1, modifiers: [], note: 'Cost: $2' },
    {
      name: 'Arc welder',
      quantity: 1,
      quarters: 8,
      modifiers: [on('Heavy Machinery', 2)],
      note: 'Cost: $1,200',
    },
    {
      name: 'Cold suit',
      quantity: 1,
      quarters: 4,
      modifiers: [on('Agility', -1), on('Survival', 3)],
      note: '',
    },
  ]);
});

test('a modifier with a condition is only offered', () => {
  expect(read('Item\tBonus\nLamp\tObservation +2 in the dark').fields).toEqual([
    { name: 'Lamp', modifiers: [on('Observation', 2, false)], note: 'Observation +2 in the dark' },
  ]);
});

test('a list with no headings has quantities', () => {
  const { fields } = read('Rope x2\n3 × Flare\n- Tape (x4)\n2x Pen\n4x4 winch\nBox 9\nAxe, x5, weight ½');
  expect(fields.map(({ name, quantity }) => [name, quantity])).toEqual([
    ['Rope', 2],
    ['Flare', 3],
    ['Tape', 4],
    ['Pen', 2],
    ['4x4 winch', undefined],
    ['Box 9', undefined],
    ['Axe', 5],
  ]);
});

test.each([
  ...['4-Jan', '01/04/2026', '1/4/26', '2026-01-04', 'Apr 1', '46026', '04.01.2026'].map((date) => [
    `Rope,1,${date}`,
    /Wt .* is a date/,
  ]),
  ['Rope,1,0.3', /not in quarters/],
  ['Rope,1,heavy', /Wt “heavy” is not a number/],
  ['Rope,"1,000",1', /thousands or decimals/],
  ['Rope,2.5,1', /not a whole number/],
  ['Rope,-2,1', /not from 0 to 999/],
  ['Rope,1,0,5', /more cells than there are headings/],
  [',1,1', /no name/],
  ['Total,9,4', /total/],
  ['FLARE,2,1', /Row 3 has the same name/],
])('the row %s is named with its cause, and the others are read', (row, cause) => {
  const { fields, problems } = read(`Stores\nItem,Qty,Wt\nFlare,1,1\n\n${row}\nTape,1,0`);
  expect(fields.map(({ name }) => name)).toEqual(['Flare', 'Tape']);
  expect(problems).toEqual([expect.stringMatching(new RegExp(`^5: .*${cause.source}`))]);
});

test.each([
  ['Item,Qty\nCaf\uFFFD,1', /Row 2 .*CSV UTF-8/],
  ['Item,Qty\nRope,1\n"Lucky coin,1\nTape,2', /Row 3 .*quotation mark/],
  ['Item,Qty\n,\n', /no rows/],
  [
    `Item\n${Array.from({ length: 5001 }, (_, index) => `Thing ${index}`).join('\n')}`,
    /holds 5,000 entries, and this has 5,001/,
  ],
])('file %# is refused with its cause', (text, cause) => expect(() => gridOf(text)).toThrow(cause));

const namesIn = (text, to) => read(text, to).fields.map(({ name }) => name);

test.each(['', 'Our stores\n'])('a thing whose name is a heading is not taken for the headings', (title) => {
  expect(namesIn(`${title}Item\tType\nRope\tTool\nHelmet\tArmor\nLamp\tLight`)).toEqual([
    'Rope',
    'Helmet',
    'Lamp',
  ]);
  expect(read('Suit, armor 2, weight 1\nRope x2').fields).toEqual([
    { name: 'Suit', armor: 2, quarters: 4 },
    { name: 'Rope', quantity: 2 },
  ]);
});

test('a heading that is also a field heads the names only if no other does', () => {
  expect(read('Armor,Item\n2,Work suit').fields).toEqual([{ name: 'Work suit', armor: 2 }]);
  expect(namesIn('Weapon,Item,Burden\nFlex,Spear,2', shelf('sojourner', 'items'))).toEqual(['Spear']);
  expect(namesIn('Armor,Weight\nWork suit,1')).toEqual(['Work suit']);
});

test('rows above the headings, or under other ones, are named', () => {
  const { fields, problems } = read(
    'Pen,1,0\nItem,Qty,Wt\nRope,2,1\n\nWeapon,Damage,Bonus\nRifle,3,1\nItem,Qty,Wt\nTape,1,0',
  );
  expect(fields.map(({ name }) => name)).toEqual(['Rope', 'Tape']);
  expect(problems).toEqual(
    [/^1: It is above the headings/, /^5: .*another table/, /^6: .*another table, which starts in row 5/].map(
      (cause) => expect.stringMatching(cause),
    ),
  );
});

test.each([
  ['Ammo 7.62×39', { name: 'Ammo 7.62×39' }],
  ['9×19 rounds x30', { name: '9×19 rounds', quantity: 30 }],
  ['Glock 17 x2', { name: 'Glock 17', quantity: 2 }],
  ['Rope x2 (10 m)', { name: 'Rope (10 m)', quantity: 2 }],
  ['Flare, weight 1 x4', { name: 'Flare', quarters: 4, quantity: 4 }],
  ['Medkit, Medical Aid+2', { name: 'Medkit', modifiers: [on('Medical Aid', 2)] }],
  ['4 flares', { name: 'flares', quantity: 4 }],
  ['10 m ropes', { name: '10 m ropes' }],
  ['Medkit (2)', { name: 'Medkit', quantity: 2 }],
  ['M3 armor 6', { name: 'M3 armor', armor: 6 }],
  ['Flare x2 weight ½', { name: 'Flare', quantity: 2, quarters: 2 }],
  ['Sling, for the AK-74', { name: 'Sling', note: 'for the AK-74' }],
  ['Flare x4; weight 1\nRope x2; weight 2', { name: 'Flare', quantity: 4, quarters: 4 }],
  ['Flare,weight 1\nRope,weight 2', { name: 'Flare', quarters: 4 }],
])('the typed line %j', (line, fields) => expect(read(line).fields[0]).toEqual(fields));

test.each([
  ['Binoculars 7 x 50', /could be a size or a quantity/],
  ['Rope, Flare x4, Lamp', /“Flare x4” looks like another thing/],
])('the typed line %j is named', (line, cause) =>
  expect(read(line).problems).toEqual([expect.stringMatching(cause)]),
);

function weaponFrom(game, text) {
  const to = shelf(game, 'weapons');
  return to.copyOf(read(text, to).fields[0]).command().edit;
}

test.each([
  ['twilight', 'Weapon,Type,ROF,Mag\nFrag,Grenade,1,1', { kind: 'thrown', magazine: 0, rateOfFire: 0 }],
  ['twilight', 'Weapon,ROF,Mag\nFrag grenade,1,1', { kind: 'thrown', magazine: 0 }],
  ['twilight', 'Carbine, mag 20, 3 mags', { magazine: 20, loaded: 20, spare: 60, note: '' }],
  ['twilight', 'Carbine, mag 20, 1 mag', { magazine: 20, spare: 20 }],
  ['twilight', 'Carbine, mag 20, 3 magazines, spare 12', { spare: 72 }],
  ['alien', 'Pulse rifle, 1 reload', { reloads: 1, note: '' }],
  ['twilight', 'Weapon,Mag,Reloads\nPistol,8,2', { magazine: 8, spare: 16 }],
  ['alien', 'Weapon,Ammo\nFrag grenade,1', { kind: 'thrown', feed: 'nothing' }],
  ['alien', 'Weapon,Damage\nFlame-thrower,2', { kind: 'rifle' }],
  ['alien', 'Weapon,Damage\nPulse rifle w/ grenades,2', { kind: 'rifle' }],
  ['alien', 'Weapon,Range\nCarbine,S/L', { minRange: 1, maxRange: 3 }],
  ['alien', 'Pistol (bonus +2, damage 3)', { name: 'Pistol', bonus: 2, damage: 3 }],
  [
    'alien',
    'M41 +1, dmg 2, extreme, 3 reloads',
    { name: 'M41', bonus: 1, damage: 2, maxRange: 4, reloads: 3, note: '' },
  ],
  ['alien', 'Pulse rifle, reloads x3', { quantity: 1, reloads: 3 }],
])('in %s, %j is a weapon that works', (game, text, weapon) =>
  expect(weaponFrom(game, text)).toMatchObject(weapon),
);

test.each(['Sailing d8', 'Sailing, d8', 'Sailing (d8)'])('%s is two steps up from a d4', (line) =>
  expect(read(line, shelf('sojourner', 'skills')).fields).toEqual([{ name: 'Sailing', boosts: 2 }]),
);

test('other text is taken for rows only when rows were asked for', () => {
  for (const text of ['nonsense', 'Dear all,\nSee you on Friday.', '{"a": 1}'])
    expect(readOutsideFile(text, games, false)).toBeNull();
  expect(readOutsideFile(saved(GEAR_ROWS), games, false).grid.rows).toHaveLength(3);
});

const KINDS = games.flatMap(({ game, importer }) =>
  importer.kinds.map((each) => ({ game, shelf: each, name: `${game.id} ${each.id}` })),
);
const bestFor = (grid, among = KINDS) =>
  among.toSorted((a, b) => fitOf(grid, b.shelf) - fitOf(grid, a.shelf))[0].name;

test('the headings and figures say which game and shelf rows are for', () => {
  expect([WEAPON_ROWS, GEAR_ROWS].map((rows) => bestFor(gridOf(saved(rows))))).toEqual([
    'twilight weapons',
    'alien gear',
  ]);
});

test.each(KINDS)(
  'the template of $name is known again, and its entries go on a sheet',
  ({ game, shelf: to, name }) => {
    const cells = to.columns.map(
      ({ id }) => ({ name: 'Thing', damage: '1', class: 'Melee', cargo: '2' })[id] ?? '',
    );
    const grid = gridOf(`${templateOf(to)}\n${cells.join('\t')}`);
    expect(
      bestFor(
        grid,
        KINDS.filter((each) => each.game === game),
      ),
    ).toBe(name);
    const [{ fields }] = readRows(grid, to).entries;
    const [owner, sheet] = to.isForGm ? [gm, { ...gm.blank(), game: game.id }] : [game, game.blank()];
    expect(JSON.stringify(owner.play(sheet, to.copyOf(fields).command(), noDice).sheet)).toContain('"Thing"');
  },
);

test('a mutated file is refused, or else each row is named or becomes an entry that a sheet takes', () => {
  const piece = fc.constantFrom(
    ...',;\t\n"-−/. x×0199½',
    '',
    '4-Jan',
    '999',
    'Name',
    '__proto__',
    '<b>',
    '\uFFFD',
  );
  const sample = fc.constantFrom(
    ...[WEAPON_ROWS, GEAR_ROWS].flatMap((rows) =>
      [',', ';', '\t'].map((separator) => saved(rows, { separator })),
    ),
  );
  let played = 0;
  fc.assert(
    fc.property(
      sample,
      fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { maxLength: 6 }),
      fc.constantFrom(...KINDS),
      (clean, edits, { game, shelf: to }) => {
        const text = edits.reduce(
          (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
          clean,
        );
        let grid;
        try {
          grid = gridOf(text);
        } catch (error) {
          if (error instanceof ImportRefusal) return;
          throw error;
        }
        const { entries, problems } = readRows(grid, to);
        expect(entries.length + problems.length).toBe(grid.rows.length);
        for (const { cause } of problems) expect(cause).toMatch(/^(?!.*(?:undefined|NaN)).*\.$/s);
        for (const { fields } of entries)
          expect(
            game.play(game.blank(), to.copyOf(fields).command({ anyway: true }), noDice).breach,
          ).toBeUndefined();
        played += entries.length;
      },
    ),
    { seed: 2026, numRuns: 400 },
  );
  expect(played).toBeGreaterThan(400);
});
