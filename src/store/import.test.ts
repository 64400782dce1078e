import { readdirSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { GAMES, loadGame } from '../app/games';
import { unpackLink } from '../transfer/link';
import { readBackup } from '../transfer/read';
import { ImportRefusal } from '../transfer/refusal';
import { backupText } from '../transfer/write';
import { db } from '../storage/database';
import { versionOf } from '../storage/migrate';
import { backupOfAll } from './export';
import { applyImport, planImport } from './import';
import { binCharacter } from './roster-actions';
import { useRoster } from './roster-store';
import { flush } from './save-queue';
import { openCharacter, sessions } from './sessions';
import { fixtureText } from './testing/fixtures';
import { stored } from './testing/tabs';

const planOf = async (text) => planImport(readBackup(text).backup, loadGame);
const importText = async (text, resolutions) => applyImport(await planOf(text), resolutions);
const exported = async () => JSON.parse(backupText((await backupOfAll(loadGame)).backup));
const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
const roster = () =>
  useRoster
    .getState()
    .entries.map(({ record, binned }) => `${record.sheet.momentum}${binned ? ' binned' : ''}`)
    .toSorted();

const ID = 'psiops-format-1';
function fixtureWith(edit) {
  const data = JSON.parse(fixtureText());
  edit(data.characters[0], data);
  return JSON.stringify(data);
}
const withMomentum = (momentum) => fixtureWith(({ sheet }) => (sheet.momentum = momentum));

test('every format of every game has a fixture', async () => {
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  const wanted = games.flatMap((game) =>
    Array.from({ length: versionOf(game) }, (_, index) => `${game.id}-${index + 1}.json`),
  );
  expect(readdirSync('src/store/fixtures').toSorted()).toEqual(wanted.toSorted());
});

test.each(GAMES.map(({ id }) => id))(
  'the format 1 fixture of %s opens whole, and exports as it came',
  async (game) => {
    const text = fixtureText(`${game}-1`);
    const [character] = JSON.parse(text).characters;
    await importText(text);
    const { store, papers } = await openCharacter(character.id, loadGame);
    expect([store.getState().sheet, papers.getState().notes]).toEqual([character.sheet, character.notes]);
    expect(await exported()).toEqual(JSON.parse(text));
  },
);

test('export, wipe, import gives back the same data', async () => {
  const tab = await stored();
  tab.roll(3, 4);
  tab.state.undo();
  tab.papers.write('Zoë 🐦');
  tab.papers.setPortrait('data:image/jpeg;base64,AAAA');
  const before = await exported();
  sessions.clear();
  await Promise.all(db.tables.map((table) => table.clear()));
  await importText(JSON.stringify(before));
  expect(await exported()).toEqual(before);
  expect(before.characters[0]).toMatchObject({
    notes: 'Zoë 🐦',
    portrait: expect.any(String),
    log: [{}, { struck: 'undone' }, {}],
  });
});

test('unknown fields are kept through import, play and export', async () => {
  await importText(
    fixtureWith(
      (character) =>
        (character.club =
          character.sheet.rank =
          character.sheet.items[0].serial =
          character.log[0].mood =
            'kept'),
    ),
  );
  (await openCharacter(ID, loadGame)).store
    .getState()
    .dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
  const [{ club, sheet, log }] = (await exported()).characters;
  expect([club, sheet.rank, sheet.items[0].serial, log[0].mood]).toEqual(Array(4).fill('kept'));
});

test('an identical character is skipped, or comes back out of the bin', async () => {
  await importText(withMomentum(5));
  const before = await everything();
  await importText(withMomentum(5));
  expect(await everything()).toEqual(before);
  await binCharacter(ID, true);
  await importText(withMomentum(5));
  expect(roster()).toEqual(['5']);
});

test('a character that differs is kept beside the stored one, or replaces it and sends it to the bin', async () => {
  await importText(withMomentum(5));
  const { store } = await openCharacter(ID, loadGame);
  expect((await planOf(withMomentum(6))).arrivals[0].standing).toBe('differs');
  await importText(withMomentum(6), { [ID]: 'keep both' });
  await importText(withMomentum(7), { [ID]: 'replace' });
  await flush();
  expect([roster(), store.getState().sheet.momentum]).toEqual([['5 binned', '6', '7'], 7]);
});

test('an older snapshot of a teammate does not replace a newer one', async () => {
  await importText(fixtureWith((_, { teammates }) => (teammates[0].at = 200)));
  await importText(fixtureWith((_, { teammates }) => (teammates[0].at = 100)));
  expect((await exported()).teammates[0].at).toBe(200);
});

test.each([
  [({ sheet }) => (sheet.stress = 7), /characters\.0\.sheet, at stress/],
  [({ sheet }) => (sheet.hp = 99), /hp and injuries/],
  [(character) => (character.version = 2), /newer version/],
  [(character) => (character.game = 'chess'), /chess/],
])('a sheet that its game cannot take is refused, naming the field (%#)', async (edit, cause) => {
  await expect(planOf(fixtureWith(edit))).rejects.toThrow(cause);
});

test('an import that fails halfway stores nothing', async () => {
  const plan = await planOf(fixtureText());
  vi.spyOn(db.teammates, 'put').mockRejectedValue(new Error('Out of space'));
  await expect(applyImport(plan)).rejects.toThrow('Out of space');
  expect((await everything()).flat()).toEqual([]);
});

test('a character that cannot be read is left out of a backup, and counted', async () => {
  await importText(fixtureText());
  await db.characters.put({ id: 'broken', game: 'psiops' });
  const { backup, leftOut } = await backupOfAll(loadGame);
  expect([backup.characters.length, leftOut]).toEqual([1, 1]);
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
        sessions.clear();
        await Promise.all(db.tables.map((table) => table.clear()));
        let expected = [];
        try {
          const backup = link === undefined ? readBackup(file).backup : await unpackLink(link);
          await applyImport(await planImport(backup, loadGame));
          expected = backup.characters.map(({ id }) => id).toSorted();
        } catch (error) {
          if (!(error instanceof ImportRefusal)) throw error;
        }
        outcomes.add(expected.length > 0);
        expect(await db.characters.toCollection().primaryKeys()).toEqual(expected);
        for (const id of expected) expect(await openCharacter(id, loadGame)).not.toHaveProperty('problem');
        await flush();
      }),
      { seed: 11, numRuns: 250 },
    );
    expect(outcomes.size).toBe(2);
  },
);
