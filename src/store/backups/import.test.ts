import { readdirSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { GAMES, loadGame } from '../../app/games';
import { versionOf } from '../../storage/migrate';
import { unpackLink } from '../../transfer/link';
import { readBackup } from '../../transfer/read';
import { ImportRefusal } from '../../transfer/refusal';
import { fixtureText } from '../testing/fixtures';
import { keptOf } from '../testing/format-1';
import { Phone, stored } from '../testing/phone';

const newTab = () => new Phone(loadGame).openTab();
const everything = ({ phone }) => Promise.all(phone.db.tables.map((table) => table.toArray()));
const momentums = async (tab) =>
  (await tab.roster())
    .map(({ record, binned }) => `${record.sheet.momentum}${binned ? ' binned' : ''}`)
    .toSorted();

const ID = 'psiops-format-1';
function fixtureWith(edit = () => undefined) {
  const data = JSON.parse(fixtureText());
  edit(data.characters[0], data);
  return data;
}
const withMomentum = (momentum) => fixtureWith(({ sheet }) => (sheet.momentum = momentum));

test('every format of every game has a fixture', async () => {
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  const wanted = games.flatMap((game) =>
    Array.from({ length: versionOf(game) }, (_, index) => `${game.id}-${index + 1}.json`),
  );
  expect(readdirSync('src/store/fixtures').toSorted()).toEqual(wanted.toSorted());
});

test.each(readdirSync('src/store/fixtures').map((file) => file.replace('.json', '')))(
  'the fixture %s opens whole, and exports as it came but for its migration',
  async (name) => {
    const tab = newTab();
    const file = readBackup(fixtureText(name));
    const [character] = file.characters;
    await tab.import(file);
    const { sheet, notes } = await tab.open(character.id);
    const version = versionOf(await loadGame(character.game));
    expect(sheet).toMatchObject(keptOf(character.sheet));
    expect(notes.notes).toBe(character.notes);
    const migrated = version === character.version ? character : { ...character, version, sheet };
    expect((await tab.backUp()).data).toEqual({ ...file, characters: [migrated] });
  },
);

test('export, wipe, import gives back the same data', async () => {
  const playing = await stored();
  playing.roll(3, 4);
  playing.state.undo();
  playing.notes.write('Zoë 🐦');
  playing.notes.setPortrait('data:image/jpeg;base64,AAAA');
  const before = (await playing.tab.backUp()).data;
  const tab = newTab();
  await tab.import(before);
  expect((await tab.backUp()).data).toEqual(before);
  expect(before.characters[0]).toMatchObject({
    notes: 'Zoë 🐦',
    portrait: expect.any(String),
    log: [{}, { struck: 'undone' }, {}],
  });
});

test('unknown fields are kept through import, play and export', async () => {
  const tab = newTab();
  await tab.import(
    fixtureWith(
      (character) =>
        (character.club =
          character.sheet.rank =
          character.sheet.items[0].serial =
          character.log[0].mood =
            'kept'),
    ),
  );
  (await tab.open(ID)).adjust('momentum', 1);
  const [{ club, sheet, log }] = (await tab.backUp()).data.characters;
  expect([club, sheet.rank, sheet.items[0].serial, log[0].mood]).toEqual(Array(4).fill('kept'));
});

test('an identical character is skipped, or comes back out of the bin', async () => {
  const tab = newTab();
  await tab.import(withMomentum(5));
  const before = await everything(tab);
  expect(await tab.import(withMomentum(5))).toEqual(['identical']);
  expect(await everything(tab)).toEqual(before);
  await tab.characters.roster.setBinned(ID, true);
  expect([await tab.import(withMomentum(5)), await momentums(tab)]).toEqual([['added'], ['5']]);
});

test('a character that differs is kept beside the stored one, replaces it and sends it to the bin, or is passed over', async () => {
  const tab = newTab();
  await tab.import(withMomentum(5));
  const open = await tab.open(ID);
  expect((await tab.plan(withMomentum(6))).arrivals[0].rival.sheet.momentum).toBe(5);
  await tab.import(withMomentum(6), { resolution: 'keep both' });
  await tab.import(withMomentum(7), { resolution: 'replace' });
  const withAnother = fixtureWith((character, { characters }) =>
    characters.push({ ...character, id: 'another' }),
  );
  expect(await tab.import(withAnother, { resolution: 'keep mine' })).toEqual(['kept mine', 'added']);
  expect([await momentums(tab), open.sheet.momentum]).toEqual([['4', '5 binned', '6', '7'], 7]);
});

test.each([
  ['identical to one in the bin, which is then emptied', 5, ['5']],
  ['different from one in the bin, which is then emptied', 6, ['6']],
])('a character that was %s while the player was asked, is still imported', async (_, momentum, expected) => {
  const tab = newTab();
  await tab.import(withMomentum(5));
  await tab.characters.roster.setBinned(ID, true);
  const plan = await tab.plan(withMomentum(momentum));
  await tab.characters.roster.emptyBin();
  expect(await (await tab.characters.importer()).apply(plan)).toMatchObject([{ outcome: 'added' }]);
  expect(await momentums(tab)).toEqual(expected);
});

test('a character that arrives while the player is being asked about others is not replaced unasked', async () => {
  const tab = newTab();
  const plan = await tab.plan(withMomentum(6));
  await tab.import(withMomentum(5));
  await (await tab.characters.importer()).apply(plan);
  expect(await momentums(tab)).toEqual(['5', '6']);
});

test('replacing from a partial backup keeps the parts that it lacks', async () => {
  const playing = await stored();
  const { phone, id } = playing;
  playing.notes.write('Old.');
  playing.notes.setPortrait('data:image/jpeg;base64,AAAA');
  await playing.settled();
  playing.adjust('momentum', 1);
  phone.fault = 'unavailable';
  const { data } = await phone.restart().backUp();
  for (const key of phone.writtenAhead()) delete phone.local[key];

  phone.fault = null;
  const tab = phone.restart();
  await tab.import(data, { resolution: 'replace' });
  expect(await tab.characters.whole(id)).toMatchObject({
    record: { sheet: { momentum: 3 } },
    log: [{ title: 'Created' }, { title: 'Momentum' }],
    notes: 'Old.',
    portrait: 'data:image/jpeg;base64,AAAA',
  });
});

test.each([
  [({ sheet }) => (sheet.stress = 7), /characters\.0\.sheet, at stress/],
  [({ sheet }) => (sheet.hp = 99), /hp and injuries/],
  [(character) => (character.version = 2), /newer version/],
  [(character) => (character.game = 'chess'), /chess/],
])('a sheet that its game cannot take is refused, naming the field (%#)', async (edit, cause) => {
  expect(await newTab().plan(fixtureWith(edit))).toMatchObject({
    arrivals: [],
    refusals: [expect.stringMatching(cause)],
  });
});

test('an import that fails halfway stores nothing', async () => {
  const tab = newTab();
  vi.spyOn(tab.db.teammates, 'put').mockRejectedValue(new Error('Out of space'));
  await expect(tab.import(fixtureWith())).rejects.toThrow('Out of space');
  expect((await everything(tab)).flat()).toEqual([]);
});

function pathsIn(value, path = []) {
  return typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])])
    : [];
}

const spliced = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(30), fc.string({ maxLength: 3 }))
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));

test.each(GAMES.map(({ id }) => id))(
  'mutated %s backups and links are imported whole or refused, and what is imported opens',
  async (game) => {
    const original = JSON.parse(fixtureText(`${game}-1`));
    const [character] = original.characters;
    original.characters = [
      { ...character, id: 'first', log: [] },
      { ...character, log: character.log.slice(-3) },
    ];
    const text = JSON.stringify(original);
    const pack = (json) => deflateSync(json).toString('base64url');

    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, -1, 0.5, 1e300, '', [], {}),
    );
    const revalued = fc.tuple(fc.constantFrom(...pathsIn(original)), values).map(([path, value]) => {
      const copy = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    });
    const inputs = fc.oneof(
      fc.record({
        file: fc.oneof(
          revalued,
          spliced(text),
          fc.nat(text.length).map((end) => text.slice(0, end)),
        ),
      }),
      fc.record({ link: fc.oneof(revalued.map(pack), spliced(pack(text))) }),
    );

    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(inputs, async ({ file, link }) => {
        const tab = newTab();
        let expected = [];
        try {
          const backup = link === undefined ? readBackup(file) : await unpackLink(link);
          if ((await tab.plan(backup)).refusals.length === 0) {
            await tab.import(backup);
            expected = backup.characters.map(({ id }) => id).toSorted();
          }
        } catch (error) {
          if (!(error instanceof ImportRefusal)) throw error;
        }
        outcomes.add(expected.length > 0);
        expect(await tab.phone.db.characters.toCollection().primaryKeys()).toEqual(expected);
        for (const id of expected) expect(await tab.open(id)).not.toHaveProperty('problem');
        tab.kill();
      }),
      { seed: 11, numRuns: 250 },
    );
    expect(outcomes.size).toBe(2);
  },
);

test('importing a partial backup says what it lacked', async () => {
  const tab = newTab();
  const plan = await tab.plan(fixtureWith((character) => (character.lacks = ['log', 'notes'])));
  expect(await (await tab.characters.importer()).apply(plan)).toMatchObject([{ without: ['log', 'notes'] }]);
});
