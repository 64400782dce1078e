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

test('a change adds, replaces and removes entries, and can be taken back', async () => {
  const { change, fields } = await owner();
  const before = [gear('Rope', { quarters: 4, note: 'Mine' }), gear('Tape')];
  await change({ put: before });
  const second = await change({
    put: [gear('ROPE ', { quarters: 2 }), gear('Flare')],
    remove: [gear('Tape')],
  });
  expect(await fields()).toEqual([{ name: 'ROPE ', quarters: 2 }, { name: 'Flare' }]);
  await change(second.undo);
  expect(await fields()).toEqual(before.map((entry) => entry.fields));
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
  await expect(change({ put: [gear('Thing 0', { note: 'New' }), gear('One more')] })).rejects.toThrow(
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
    const pairs = (await game.importer()).kinds.flatMap((kind) => {
      if (kind.isForGm) return [];
      const listOf = LISTS[kind.id] ?? ((whole) => whole[kind.id]);
      return listOf(sheet).map((entry) => {
        const fields = withoutWear(kind, entry);
        const outcome = game.play(game.blank(), kind.copyOf(fields).command({ anyway: true }), noDice);
        return [withoutWear(kind, listOf(outcome.sheet).at(-1)), fields];
      });
    });
    expect(pairs.length).toBeGreaterThan(1);
    expect(pairs.map(([back]) => back)).toEqual(pairs.map(([, fields]) => fields));
  },
);
