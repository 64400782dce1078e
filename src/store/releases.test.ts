import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { psiops } from '../rules/psiops/game';
import { STORAGE_FORMAT } from '../storage/format';
import { NATIVE_VERSION } from '../storage/opening';
import { TooNew } from '../storage/problems';
import { checkBackup } from '../transfer/check';
import { NEWER_DATA } from './status';
import { OLD_KEYS, oldDatabase } from './testing/old-tab';
import { Phone, stored } from './testing/phone';

// Tabs of two releases that share one device.

const rowsIn = (db) => Promise.all(db.tables.map((table) => table.toArray()));
const opened = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

describe.each([
  [1, 'format-1/psiops'],
  [2, 'format-2/phone'],
])('beside a tab of format %i', (format, file) => {
  const captured = JSON.parse(readFileSync(`e2e/releases/${file}.json`, 'utf8'));
  const { stores } = captured.database;
  const id = JSON.parse(captured.local['dogtag.preference.last sheet']);

  /** That release's phone, with its tab still open. */
  async function usedPhone() {
    const phone = new Phone();
    const old = oldDatabase(phone.indexedDB, format);
    for (const [name, { rows }] of Object.entries(stores)) await old.table(name).bulkPut(rows);
    Object.assign(phone.local, captured.local);
    return { phone, old };
  }

  test('the upgrade keeps every row, and the old tab can then change or delete none', async () => {
    const { phone, old } = await usedPhone();
    await phone.openTab().roster();
    for (const [name, { rows }] of Object.entries(stores)) {
      const table = old.table(name);
      for (const row of rows.slice(0, 1))
        await expect(table.put(row)).rejects.toMatchObject({ name: 'DataError' });
      await table.clear();
      expect(await phone.db[name].toArray()).toEqual(rows);
    }
    expect(old.backendDB().version).toBe(NATIVE_VERSION);
  });

  test('an upgrade that fails leaves all as it was', async () => {
    const { phone, old } = await usedPhone();
    const before = await rowsIn(old);
    const tab = phone.openTab();
    const open = phone.indexedDB.open.bind(phone.indexedDB);
    const opening = vi.spyOn(phone.indexedDB, 'open').mockImplementation((...parameters) => {
      const request = open(...parameters);
      request.addEventListener('upgradeneeded', () => {
        const { transaction } = request;
        transaction.objectStore('bin').count().onsuccess = () => transaction.abort();
      });
      return request;
    });
    expect((await tab.characters.roster.list()).reached).toBe(false);
    tab.kill();
    opening.mockRestore();
    expect(await rowsIn(old)).toEqual(before);
  });

  test('what the old tab writes ahead after the upgrade is stored at the next start', async () => {
    const { phone } = await usedPhone();
    await phone.openTab().roster();
    Object.assign(phone.local, captured.leftOver);
    const playing = await phone.restart().open(id);
    expect([playing.sheet.name, playing.shownAsSaved]).toEqual(['Half typ', true]);
    expect(playing.notes.notes).toMatch(/Zoë paid. Unsaved$/);
    expect(phone.writtenAhead()).toEqual([]);
  });

  test('its settings are taken over once, and nothing is then kept where it could reach', async () => {
    const { phone } = await usedPhone();
    const playing = await phone.openTab().open(id);
    const { lastBackup } = playing.tab.characters.backups;
    const at = Date.parse(JSON.parse(captured.local['dogtag.preference.last backup']));
    expect(lastBackup()).toBe(at);

    phone.fault = 'full';
    playing.adjust('momentum', 1);
    playing.state.draft('name', { type: 'rename', name: 'Half' });
    playing.open.memory.setState({ greeted: true });
    expect(Object.keys(phone.local).filter((key) => OLD_KEYS.test(key))).toEqual([]);
    phone.local['dogtag.preference.last backup'] = '"2030-01-01"';
    expect(phone.restart().characters.backups.lastBackup()).toBe(at);
  });
});

test('the first release’s backup of a long imported log comes in whole', async () => {
  const { tab, phone } = await stored();
  const { data } = await tab.backUp();
  const [character] = data.characters;
  const log = Array.from({ length: 2000 }, (_, index) => ({ ...character.log[0], id: `entry-${index}` }));
  await tab.import({ ...data, characters: [{ ...character, id: 'long', log }] });
  // That release filed each row of the log as one entry.
  const rows = (await phone.db.log.toArray()).flatMap(({ characterId, revision: _revision, ...row }) =>
    characterId === 'long' ? row : [],
  );
  expect(rows).toHaveLength(40);

  const file = JSON.stringify({ ...data, characters: [{ ...character, log: rows }] });
  const other = new Phone().openTab();
  await other.import(checkBackup(JSON.parse(file)));
  expect((await other.backUp()).data.characters[0].log).toEqual(log);
});

test('the page’s first script reads this format’s keys', () => {
  expect(readFileSync('index.html', 'utf8')).toContain(`dogtag.${STORAGE_FORMAT}.`);
});

describe('beside a later release', () => {
  /** Upgrades the database as a later format might, with one store fewer. Gives the connection. */
  function upgrade({ indexedDB }) {
    const request = indexedDB.open('dogtag', NATIVE_VERSION + 10);
    request.onupgradeneeded = () => request.result.deleteObjectStore('seats3');
    return opened(request);
  }
  const sheetIn = async (later, id) =>
    (await opened(later.transaction('characters3').objectStore('characters3').get(id))).sheet;

  test('an open tab stops writing as the database is upgraded, and keeps its taps for the next page', async () => {
    const playing = await stored();
    const { phone, tab, id } = playing;
    tab.characters.setInSight(false);
    const later = await upgrade(phone);
    expect(tab.status.problem).toBe('outdated');
    playing.adjust('momentum', 1);
    expect(await playing.settled()).toBe(true);
    expect([playing.shownAsSaved, (await sheetIn(later, id)).momentum]).toEqual([false, 2]);
    expect((await phone.restart().open(id)).sheet.momentum).toBe(3);
  });

  test('a tab that starts afterwards neither writes to the database nor mends it', async () => {
    const { phone, tab, id } = await stored();
    tab.kill();
    const later = await upgrade(phone);
    const onChange = vi.fn<() => void>(() => later.close());
    later.onversionchange = onChange;
    const next = phone.openTab();
    const open = await next.characters.openEarly(id);
    open.store.getState().dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
    await next.settled();
    expect([next.status.problem, onChange.mock.calls]).toEqual(['outdated', []]);
    expect((await sheetIn(later, id)).momentum).toBe(2);
  });

  test('a tab stops at localStorage that is a later format’s, whatever the database is', async () => {
    const { phone } = await stored();
    phone.local['dogtag.format'] = String(STORAGE_FORMAT + 1);
    const tab = phone.restart();
    await tab.create();
    expect([tab.status.problem, await phone.db.characters.count()]).toEqual(['outdated', 1]);
  });

  test.each([
    ['a tap', (playing) => playing.adjust('momentum', 1), { sheet: { momentum: 3 } }],
    ['a note', (playing) => playing.notes.write('Typed.'), { notes: 'Typed.' }],
  ])(
    '%s is not stored on a later format’s sheet, and waits for the release that can',
    async (_, play, kept) => {
      const playing = await stored();
      const { phone, id } = playing;
      await phone.db.characters.update(id, { version: 2 });
      const before = await rowsIn(phone.db);
      play(playing);
      await playing.settled();
      expect(playing.safety.problem).toBe('too new');

      const same = phone.restart();
      await same.settled();
      expect([same.status.recovered, await rowsIn(phone.db)]).toEqual([[NEWER_DATA], before]);

      const later = phone.restart(async () => ({ ...psiops, migrations: [(sheet) => sheet] }));
      expect((await later.backUp()).data.characters).toMatchObject([kept]);
      expect(phone.writtenAhead()).toEqual([]);
    },
  );

  test('a later format’s changes and last copy are left in localStorage', async () => {
    const { phone, id } = await stored();
    const playing = await phone.restart(async () => ({ ...psiops, migrations: [(sheet) => sheet] })).open(id);
    phone.fault = 'full';
    playing.adjust('momentum', 1);
    await playing.settled();
    playing.tab.kill();
    phone.fault = null;
    const [local, rows] = [{ ...phone.local }, await rowsIn(phone.db)];

    const tab = phone.openTab();
    expect(await tab.characters.openEarly(id)).toEqual({ problem: 'too new' });
    await tab.settled();
    expect([tab.status.recovered, { ...phone.local }, await rowsIn(phone.db)]).toEqual([
      [NEWER_DATA],
      local,
      rows,
    ]);
  });

  test('a later format’s book is not changed, and its character is not replaced', async () => {
    const { phone, tab, id } = await stored();
    const { data } = await tab.backUp();
    await phone.db.books.put({ game: 'psiops', version: 2, entries: [] });
    await phone.db.characters.update(id, { version: 2 });
    const before = await rowsIn(phone.db);

    const change = { put: [{ shelf: 'items', fields: { name: 'Rope' } }] };
    await expect((await tab.characters.bookKeeper()).change(psiops, change)).rejects.toThrow(TooNew);
    expect(tab.status.recovered).toEqual([NEWER_DATA]);
    expect(await tab.import(data, { resolution: 'replace' })).toEqual([]);
    expect(await rowsIn(phone.db)).toEqual(before);
  });
});
