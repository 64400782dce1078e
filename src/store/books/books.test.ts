import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../app/games';
import { alien } from '../../rules/alien/game';
import { withoutWear } from '../../rules/core/book/kind';
import { noDice } from '../../rules/core/dice/dice';
import { readBackup } from '../../transfer/read';
import { fixtureText } from '../testing/fixtures';
import { Phone } from '../testing/phone';

const gear = (name, fields) => ({ shelf: 'gear', fields: { name, ...fields } });

async function owner() {
  const tab = new Phone(loadGame).openTab();
  const keeper = await tab.characters.bookKeeper();
  const fields = async () =>
    (await tab.characters.books('alien')).found.flatMap(({ entries }) =>
      entries.map((entry) => entry.fields),
    );
  return { tab, keeper, fields, change: (change) => keeper.change(alien, change) };
}

test('a second import updates what it gives, keeps the rest, and can be taken back', async () => {
  const { change, fields } = await owner();
  const before = [gear('Rope', { quarters: 4, note: 'Mine' }), gear('Tape')];
  await change({ merge: before });
  const second = await change({ merge: [gear('ROPE ', { quarters: 2 }), gear('Tape'), gear('Flare')] });
  expect(second).toMatchObject({ added: 1, updated: 1 });
  expect(await fields()).toEqual([
    { name: 'ROPE ', quarters: 2, note: 'Mine' },
    { name: 'Tape' },
    { name: 'Flare' },
  ]);
  await change(second.undo);
  expect(await fields()).toEqual(before.map((entry) => entry.fields));
});

test('a column that goes to the note replaces only its own line', async () => {
  const { change, fields } = await owner();
  for (const note of ['Ten metres\nCost: $4', 'Cost: $5', ''])
    await change({ merge: [gear('Rope', { note })] });
  expect(await fields()).toEqual([{ name: 'Rope', note: 'Ten metres\nCost: $5' }]);
});

test('an injury whose number is corrected is not doubled, and one that is on two rows stays on both', async () => {
  const { change, fields } = await owner();
  const injury = (name, more) => ({ shelf: 'injuries', fields: { name, ...more } });
  await change({
    merge: [injury('Torn lung', { row: 45 }), injury('Cut', { row: 11 }), injury('Cut', { row: 12 })],
  });
  expect(await change({ merge: [injury('Torn lung', { row: 54 })] })).toMatchObject({ added: 0, updated: 1 });
  await change({ merge: [injury('Torn lung', { days: 3 })] });
  expect((await fields()).map(Object.values)).toEqual([
    ['Cut', 11],
    ['Cut', 12],
    ['Torn lung', 54, 3],
  ]);
});

test('Twilight’s Quick start keeps its example vest beside a weapon from the book', async () => {
  const { tab, keeper } = await owner();
  const game = await loadGame('twilight');
  const entries = [{ shelf: 'weapons', fields: { name: 'Our own', magazine: 20 } }];
  const { sheet } = await tab.open(
    tab.characters.quickStart(game, await keeper.startingSheet(game, { entries })),
  );
  expect(sheet).toMatchObject({ weapons: [{ loaded: 20, spare: 40 }], gear: [{ armor: 1 }] });
});

test('a book holds 5,000 entries, and a change that would make more changes nothing', async () => {
  const { change, fields } = await owner();
  await change({ put: Array.from({ length: 5000 }, (_, index) => gear(`Thing ${index}`)) });
  await expect(change({ merge: [gear('Thing 0', { note: 'New' }), gear('One more')] })).rejects.toThrow(
    /5,001/,
  );
  expect((await fields())[0]).toEqual({ name: 'Thing 0' });
});

test('a book is in the backup of everyone, and restoring that undoes no later change', async () => {
  const [here, there] = [await owner(), await owner()];
  await here.change({ put: [gear('Rope: "long", <10 m>', { quarters: 4 }), gear('Zoë’s tape')] });
  const backup = readBackup((await here.tab.backUp()).text);
  there.tab.phone.time += 1000;
  await there.change({ put: [gear('Zoë’s tape', { note: 'Later' })] });
  await there.tab.import(backup);
  expect(await there.fields()).toEqual([
    { name: 'Zoë’s tape', note: 'Later' },
    { name: 'Rope: "long", <10 m>', quarters: 4 },
  ]);
});

test('a file whose book is damaged or newer is refused', async () => {
  const { tab } = await owner();
  const file = (book) => ({
    characters: [],
    teammates: [],
    books: [{ game: 'alien', version: 2, entries: [], ...book }],
  });
  await expect(
    tab.import(file({ entries: [{ ...gear('Rope', { quarters: 'some' }), at: 1 }] })),
  ).rejects.toThrow(/“Rope” is damaged/);
  await expect(tab.import(file({ version: 3 }))).rejects.toThrow(/newer version/);
});

test.each([
  ['alien', { shelf: 'weapons', fields: { name: 'Our own' } }],
  ['twilight', { shelf: 'weapons', fields: { name: 'Our own' } }],
  ['beam-saber', { shelf: 'quirks', fields: { name: 'Our own' } }],
  ['sojourner', { shelf: 'items', fields: { name: 'Our own', weapon: 'Heavy' } }],
])('Quick start of %s draws on the book in place of its example', async (id, entry) => {
  const { tab, keeper } = await owner();
  const game = await loadGame(id);
  const { sheet } = await tab.open(
    tab.characters.quickStart(game, await keeper.startingSheet(game, { entries: [entry] })),
  );
  expect(JSON.stringify(sheet)).toContain('Our own');
  expect(JSON.stringify(sheet)).not.toMatch(/Example (pistol|rifle|spear)/);
});

const LISTS = {
  'pilot gear': ({ pilot }) => pilot.gear,
  'vehicle gear': ({ vehicle }) => vehicle.gear,
  quirks: ({ vehicle }) => vehicle.quirks,
  'squad abilities': ({ squad }) => squad.abilities,
};

test.each(GAMES.map(({ id }) => id))(
  'every entry of a played %s sheet goes to the book and comes back as it was saved',
  async (id) => {
    const game = await loadGame(id);
    const [{ sheet }] = JSON.parse(fixtureText(`${id}-${game.migrations.length + 1}`)).characters;
    const pairs = (await game.importer()).kinds.flatMap((shelf) => {
      if (shelf.isForGm) return [];
      const listOf = LISTS[shelf.id] ?? ((whole) => whole[shelf.id]);
      return listOf(sheet).map((entry) => {
        const fields = withoutWear(shelf, entry);
        const outcome = game.play(game.blank(), shelf.copyOf(fields).command({ anyway: true }), noDice);
        return [withoutWear(shelf, listOf(outcome.sheet).at(-1)), fields];
      });
    });
    expect(pairs.length).toBeGreaterThan(1);
    expect(pairs.map(([back]) => back)).toEqual(pairs.map(([, fields]) => fields));
  },
);
