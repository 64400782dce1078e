import { readFileSync } from 'node:fs';
import { Player } from '../player';

/** Runs in the page: every object store of the database, with its keys, indexes and rows. */
export async function dumpDatabase() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await done(indexedDB.open('dogtag'));
  const stores = {};
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
    stores[name] = { keyPath: store.keyPath, indexes, rows: await done(store.getAll()) };
  }
  db.close();
  return { version: db.version, stores };
}

/** Runs in the page: makes the database and localStorage exactly what a release left behind. */
async function restoreDevice({ database, local }) {
  const request = indexedDB.open('dogtag', database.version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows }] of Object.entries(database.stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [index, path] of indexes) store.createIndex(index, path);
      for (const row of rows) store.put(row);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
}

/** The first character of a backup that is made now. It starts and ends on that character's sheet. */
export async function backedUp(player) {
  const sheet = player.page.url();
  await player.toRoster();
  const text = await player.download('Back up all');
  await player.page.goto(sheet);
  await player.saved();
  return { text, character: JSON.parse(text).characters[0] };
}

export const captured = (format, game) =>
  JSON.parse(readFileSync(new URL(`./${format}/${game}.json`, import.meta.url), 'utf8'));

const startingWith = (text) => new RegExp(`^${text.replaceAll(/[^\w ]/g, '\\$&')}`);

/** Reopens the latest result and amends it, with dice that fall the same way every time. */
export async function takeOffer(player, taps) {
  await player.page.evaluate(() => window.resetDice());
  await player.tap(/^Reopen/, ...taps.map(startingWith), 'Close');
}

/** Starts the app on a device that a release has used. */
export async function upgrade(page, host, device) {
  await page.goto(`${host.url}icon.svg`);
  await page.evaluate(restoreDevice, device);
  await page.goto(host.url);
  const player = new Player(page);
  await player.saved();
  return player;
}
