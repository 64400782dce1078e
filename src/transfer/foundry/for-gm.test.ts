import { describe, expect, test } from 'vitest';
import { reviewEntry } from '../../rules/core/importer/review';
import { lookUp } from '../../rules/core/rollable/rows';
import { importItem, importRows, readFile, readJson, shown } from '../testing/importing';
import { alienActor, twilightActor } from '../testing/samples';

const reviewed = (entry) => shown({ reviewed: reviewEntry(entry) });
const _stats = { systemId: 'alienrpg', systemVersion: '4.0.0' };

describe('a roll table', () => {
  const read = async (data) =>
    reviewed((await readFile(JSON.stringify({ name: 'Noises', ...data }), 'table.json')).rollTable);

  test.each([
    ['12', (text) => ({ type: 0, text: `<b>Hiss</b><br>${text}` })],
    ['13', (text) => ({ type: 'text', name: 'Hiss', description: `<p>${text}</p>` })],
  ])('from Foundry %s, of any game, keeps its dice and its rows as text', async (_, result) => {
    const results = [
      { range: [41, 66], ...result('Far off') },
      { range: [11, 36], ...result('2 vents, for [[/r 1d6]] rounds') },
    ];
    const { fields, figures } = await read({ formula: '10*1d6+1d6', results, _stats: { systemId: 'other' } });
    expect([fields.dice, figures.at(-1).text]).toEqual(['D66', '2 rows.']);
    expect([lookUp(fields, 12), lookUp(fields, 41)]).toEqual([
      'Hiss\n2 vents, for 1d6 rounds',
      'Hiss\nFar off',
    ]);
  });

  test('whose formula has a modifier says so, and its dice are assumed', async () => {
    const { assumed, unread } = await read({
      formula: '1d6+@stress',
      results: [{ range: [1, 6], text: 'Calm' }],
    });
    expect([assumed, unread]).toEqual([['D6'], [expect.stringContaining('1d6+@stress')]]);
  });
});

describe('a creature', () => {
  const creature = (notes = '') => ({
    name: 'Crawler',
    type: 'creature',
    _stats,
    system: {
      header: { health: { value: 7, max: 0 } },
      attributes: { speed: { value: 2 }, armorrating: { value: '8' }, armorvfire: { value: 4 } },
      general: {
        observation: { value: 7 },
        mobility: { value: '9' },
        acidSplash: { value: '-' },
        special: { value: notes },
      },
      rTables: 'Crawler attacks',
      cTables: 'None',
    },
  });

  test('is a foe, with its table of attacks attached and the rest in its note', async () => {
    const { kind, fields, assumed } = await importItem(creature());
    expect([kind.id, fields]).toMatchObject(['foes', { health: 7, armor: 8, table: 'Crawler attacks' }]);
    expect(fields.note).toBe('Mobility: 9');
    expect(fields).toMatchObject({ speed: 2, weakToFire: 4, observation: 7 });
    expect(assumed).toContain('Attack dice 6');
  });

  test('is a foe from a spreadsheet too, with the name of its table', async () => {
    const { fields } = await importRows(
      'Creature,Speed,Health,Acid,Table\nCrawler,2,5,4,Crawler attacks',
      'alien',
    );
    expect(fields).toMatchObject([
      { name: 'Crawler', speed: 2, health: 5, acid: 4, table: 'Crawler attacks' },
    ]);
  });

  test.each(['-', 0])('whose Speed is %s is still a creature', async (value) => {
    const file = creature();
    file.system.attributes.speed.value = value;
    const { whole, assumed } = await importItem(file);
    expect(whole).toMatchObject({ speed: 0, isStill: 1 });
    expect(assumed).toContain('A creature of Speed 0');
    expect(assumed).not.toContain('Speed 0, so no creature');
  });

  test.each(['', 'n/a'])(
    'whose Speed in a spreadsheet is “%s” is said to play as no creature',
    async (cell) => {
      const { entries } = await importRows(`Creature,Speed,Health\nCrawler,${cell},5`, 'alien');
      expect(entries[0].assumed).toContain('Speed 0, so no creature');
    },
  );

  test('with a long text is taken, and says that the end is left out', async () => {
    const { problem, unread, fields } = await importItem(creature('It waits. '.repeat(2000)));
    expect([problem, unread, fields.note]).toEqual([
      undefined,
      [expect.stringContaining('left out')],
      expect.stringContaining('Mobility: 9'),
    ]);
  });
});

test('an agenda is a handout for one player', async () => {
  const system = { general: { comment: { value: '<p>Get the sample home.</p>' } } };
  const { kind, whole } = await importItem({ name: 'Act I', type: 'agenda', _stats, system });
  expect([kind.id, whole]).toEqual([
    'handouts',
    { name: 'Act I', text: 'Get the sample home.', isPrivate: true },
  ]);
});

test('an Alien NPC fights with its ratings and its best weapon', async () => {
  const data = alienActor();
  data.system.header.npc = true;
  const { actor } = await readJson(data);
  // Agility 4, Ranged Combat 3 and the rifle's +2. Health is half of Strength 4 and Agility 4.
  expect([actor.isNpc, reviewed(actor.foe()).fields]).toMatchObject([
    true,
    {
      health: 4,
      armor: 1,
      attack: 9,
      damage: 2,
      note: expect.stringContaining('Weapons: Ward rifle, Wrench'),
    },
  ]);
});

test('so does a Twilight NPC', async () => {
  const { actor } = await readJson({ ...twilightActor(), type: 'npc' });
  // Hit capacity is a quarter of D12 and D8. The rifle is fired with Agility C and Ranged Combat B.
  expect([actor.isNpc, reviewed(actor.foe()).fields]).toMatchObject([
    true,
    {
      hits: 5,
      attribute: 2,
      skill: 3,
      damage: 3,
      crit: 4,
      armorModifier: -1,
      rateOfFire: 3,
      torso: 2,
      head: 0,
    },
  ]);
});
