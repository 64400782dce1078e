import { describe, expect, test } from 'vitest';
import { changesFrom } from '../../rules/core/importer/review';
import { importRows } from '../testing/importing';
import { workbook } from '../testing/workbook';
import { GEAR_ROWS, saved, WEAPON_ROWS } from '../testing/samples';

const kindsOf = ({ entries }) => entries.map(({ kind }) => kind.id);
const entry = (shelf, name, fields) => ({ shelf, fields: { name, ...fields } });

describe('the game and the kind', () => {
  test.each([
    [saved(WEAPON_ROWS), 'twilight', 'weapons'],
    [saved(GEAR_ROWS), 'alien', 'gear'],
    ['Item,Weight,Effect\nFault finder,1,Comtech +2', 'alien', 'gear'],
    ['Name,Bonus,Damage,Weight,Range\nPistol,0,2,0.5,3\nSignal gun,1,1,1,2', 'alien', 'weapons'],
    ['M16A2, ROF 3, damage 2, mag 30', 'twilight', 'weapons'],
  ])('of %j are plain from its figures', async (text, game, kind) => {
    const read = await importRows(text);
    expect([read.games, read.inDoubt, kindsOf(read)[0]]).toEqual([[game], [], kind]);
  });

  test('are asked where the figures suit several', async () => {
    expect((await importRows('Item,Weight\nRope,1')).games).toEqual(['alien', 'twilight', 'beam-saber']);
    expect((await importRows('Name,Weight\nKnife,1', 'alien')).inDoubt).toEqual(['gear', 'weapons']);
    expect((await importRows('Steady hands', 'alien')).inDoubt).toContain('talents');
  });

  test('of each typed line are its own', async () => {
    const read = await importRows(
      'M16A2, ROF 3, damage 2, mag 30\nRope x2\nAxe, melee\nTruck, travel 8/3',
      'twilight',
    );
    expect(kindsOf(read)).toEqual(['weapons', 'gear', 'weapons', 'vehicles']);
  });
});

describe('a correction', () => {
  const rifle = { kind: 'rifle', damage: 2, crit: 4, magazine: 20, quarters: 4, note: 'Mine\nCost: $4' };
  const book = [entry('weapons', 'M16A2', rifle), entry('gear', 'Rope', { quarters: 4 })];

  test.each(['M16A2, weight 2', 'Name,Weight\nm16a2,2', 'Item,Weight\nRope,1\nM16A2,2'])(
    'such as %j finds its weapon',
    async (text) => {
      const { plan } = await importRows(text, 'twilight', { book });
      expect(plan.put.at(-1)).toEqual({
        shelf: 'weapons',
        fields: { ...rifle, name: expect.any(String), quarters: 8 },
      });
    },
  );

  test('shows before and after from the stored entry, and a blank cell changes nothing', async () => {
    const { entries } = await importRows(
      'Weapon,Damage,Crit,Mag,Range,Type,Note\nM16A2,3,,,5,,',
      'twilight',
      { book },
    );
    expect(entries[0].fields).toEqual({ ...rifle, name: 'M16A2', damage: 3, range: 5 });
    expect(changesFrom(entries[0].base, entries[0])).toEqual([
      { before: 'damage 2', after: 'damage 3' },
      { before: null, after: 'range 5' },
    ]);
  });

  test('with a dash takes a figure away', async () => {
    expect((await importRows('Weapon,Damage,Mag\nM16A2,2,–', 'twilight', { book })).fields[0].magazine).toBe(
      0,
    );
  });

  test('guesses nothing for an entry that is already stored', async () => {
    const stored = [entry('weapons', 'Frag grenade', { damage: 2 })];
    const [{ whole, questions }] = (await importRows('Frag grenade, damage 3', 'twilight', { book: stored }))
      .entries;
    expect([whole.kind, whole.damage, questions]).toEqual(['thrown', 3, []]);
  });

  test('in a column that goes to the note replaces only its own line', async () => {
    expect((await importRows('Weapon,Cost\nM16A2,$5', 'twilight', { book })).fields[0].note).toBe(
      'Mine\nCost: $5',
    );
  });

  test('to an injury’s number moves it, and one that is on two rows stays on both', async () => {
    const injuries = [
      entry('injuries', 'Torn lung', { row: 45 }),
      entry('injuries', 'Cut', { row: 11 }),
      entry('injuries', 'Cut', { row: 12 }),
    ];
    const { plan } = await importRows('Injury,D66\nTorn lung,54\nCut,13', 'alien', { book: injuries });
    expect([plan.put.map(({ fields }) => fields.row), plan.remove]).toEqual([[54, 13], [injuries[0]]]);
  });
});

test('what the player corrects in the preview is given, and settles a cell that was not read', async () => {
  const text = 'Item,Weight\nRope,4-Jan';
  expect((await importRows(text, 'alien')).entries).toMatchObject([
    { assumed: ['weight 1'], unread: [expect.any(String)] },
  ]);
  const { entries } = await importRows(text, 'alien', { corrections: { 2: { quarters: 1 } } });
  expect(entries.map(({ fields, assumed, unread }) => [fields, assumed, unread])).toEqual([
    [{ name: 'Rope', quarters: 1 }, [], []],
  ]);
});

test('a blank cell of a new entry is none, and is marked', async () => {
  expect((await importRows('Item,Weight\nRope,', 'alien')).entries).toMatchObject([
    { fields: { quarters: 0 }, assumed: ['weight 0'] },
  ]);
});

test('of two different rows with one name the second waits for another name, and an exact repeat is passed over', async () => {
  const text = 'Item,Qty\nFlare,1\nFLARE,2\nFlare,1';
  const { entries, fields } = await importRows(text, 'alien');
  expect([fields.length, entries.map(({ problem }) => problem)]).toEqual([
    1,
    [undefined, expect.stringMatching(/same name/)],
  ]);
  expect(
    (await importRows(text, 'alien', { corrections: { 3: { name: 'Red flare' } } })).fields,
  ).toHaveLength(2);
});

describe('an Alien table', () => {
  const wholes = async (text) => (await importRows(text, 'alien')).entries.map(({ whole }) => whole);

  test('has its features in the comments', async () => {
    expect(
      await wholes(
        'Weapon,Ammo,Comment\nCarbine,3,"Armor piercing, full auto"\nRivet gun,–,"Single-shot. Loud."',
      ),
    ).toMatchObject([
      { piercing: true, fullAuto: true, note: '' },
      { feed: 'single shot', piercing: false, note: 'Single-shot. Loud.' },
    ]);
  });

  test('has its modifiers under Effect, and prose there changes no score', async () => {
    expect(
      await wholes(
        'Item,Effect\nFinder,Comtech +2\nBoots,+1 to MOBILITY on ice\nTonic,+1 Health a turn\nCord,Lasts 2-3 days',
      ),
    ).toMatchObject([
      { modifiers: [{ on: 'Comtech', amount: 2, always: true }], note: '' },
      { modifiers: [{ on: 'Mobility', amount: 1, always: false }], note: '+1 to MOBILITY on ice' },
      { modifiers: [], note: '+1 Health a turn' },
      { modifiers: [], note: 'Lasts 2-3 days' },
    ]);
  });

  test('may number its ranges as Foundry does, which is marked', async () => {
    const [{ whole, assumed }] = (await importRows('Weapon,Bonus,Range\nPistol,1,3', 'alien')).entries;
    expect([whole.maxRange, assumed]).toEqual([2, expect.arrayContaining(['range medium'])]);
  });

  test('says which injuries are fatal', async () => {
    const text =
      'Injury,Fatal,Time limit,Healing time\nGash,"Yes, -1",One turn,2D6 days\nBrow,No,–,3\nSkull,Yes,–,–\nFever,Yes,One day,–';
    expect(await wholes(text)).toMatchObject([
      { limit: 'stretch', deathModifier: -1, note: 'Healing time: 2D6 days' },
      { limit: null, days: 3 },
      { limit: 'shift' },
      { limit: 'shift', note: 'Time limit: one day' },
    ]);
  });
});

test('a dash alone takes a figure from an entry of the book', async () => {
  const book = [entry('weapons', 'Bow', { kind: 'rifle', minRange: 1, bonus: 2 })];
  const { fields } = await importRows('Weapon,Bonus,Min range\nBow,-,-', 'alien', { book });
  expect(fields).toMatchObject([{ name: 'Bow', bonus: 0, minRange: 0 }]);
});

test('a title with a colon gives the kind of the typed lines under it', async () => {
  const read = await importRows('Weapons:\nJack\nGear:\nRope x2\nGrenades:\nFrag, damage 2', 'alien');
  expect(kindsOf(read)).toEqual(['weapons', 'gear', 'weapons']);
  expect(read.fields).toMatchObject([{ name: 'Jack' }, { name: 'Rope' }, { name: 'Frag', kind: 'thrown' }]);
});

test('a heading above titled lines is no entry', async () => {
  const { fields } = await importRows('Item\nWeapons:\nJack\nGear:\nRope', 'alien');
  expect(fields.map(({ name }) => name)).toEqual(['Jack', 'Rope']);
});

test('a workbook’s number is read as the spreadsheet shows it', async () => {
  const file = workbook({
    Gear: [
      ['Item', 'Weight'],
      ['Rope', 0.35 - 0.1],
    ],
  });
  expect((await importRows(file, 'alien', { name: 'gear.xlsx' })).fields).toEqual([
    { name: 'Rope', quarters: 1 },
  ]);
});

test('a figure in a unit that the game does not have is assumed', async () => {
  const { entries } = await importRows('Weapon,Range (m),Weight (lbs),Damage\nM4,50,7,2', 'twilight');
  expect(entries[0].assumed).toEqual(expect.arrayContaining(['range 50', 'weight 7']));
});

test.each(['alien', 'twilight'])('a melee weapon of %s that can be thrown is not used up', async (game) => {
  const [spear] = (await importRows('Weapon,Type,Damage\nSpear,Melee/Thrown,2', game)).entries;
  expect([spear.whole.kind, spear.questions.length]).toEqual(['melee', 1]);
});

test('a skill that an effect only mentions gets no modifier', async () => {
  const { fields } = await importRows(
    'Injury,Effect\nSprain,Mobility -2 until a Medical Aid roll is made',
    'alien',
  );
  expect(fields[0].modifiers).toEqual([{ on: 'Mobility', amount: -2, always: false }]);
});
