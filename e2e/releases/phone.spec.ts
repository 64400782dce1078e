import { readdirSync } from 'node:fs';
import { withParsedSheet } from '../../src/storage/steps';
import { expect, test } from '../fixtures';
import { backedUp, captured, upgrade } from './device';

// What a release stored or exported opens, whole, in this version. release.capture.ts recorded it.

test.use({ serviceWorkers: 'block' });

const byId = (a, b) => a.id.localeCompare(b.id);

/** Table state is upgraded, so only the place that it stands for is compared. `store/table/tests/format.test.ts` checks the rest. */
function withPlace({ table, ...character }) {
  if (!table) return character;
  const { invite, isHost, isOrganizer = isHost } = table.at;
  return { ...character, place: { owner: table.owner, invite, isOrganizer } };
}

function contentsOf(backup) {
  const { characters, books } = JSON.parse(backup);
  return { characters: characters.map(withPlace).toSorted(byId), books };
}

const folders = readdirSync(new URL('.', import.meta.url));
for (const format of folders.filter((name) => /^format-(?!1$)/.test(name))) {
  const { database, local, leftOver, backup, links, invite } = captured(format, 'phone');
  const [characters, steps] = ['characters', 'steps'].map(
    (name) => database.stores[`${name}3`] ?? database.stores[name],
  );

  test(`${format}: the database opens whole, and every sheet’s last step undoes`, async ({ page, host }) => {
    const player = await upgrade(page, host, { database, local });
    expect(contentsOf((await backedUp(player)).text)).toMatchObject(contentsOf(backup));

    const earlier = [];
    for (const { id, summary } of characters.rows) {
      await page.goto(`${host.url}#/sheet/${id}`);
      await expect(player.name).toHaveText(summary.name);
      await player.tap('Undo');
      const step = steps.rows.findLast(({ characterId, undone }) => characterId === id && !undone);
      earlier.push({ id, sheet: withParsedSheet(step).sheet });
    }
    expect(contentsOf((await backedUp(player)).text).characters).toMatchObject(earlier.toSorted(byId));
  });

  test(`${format}: changes, notes and a name that were left unsaved are stored`, async ({ page, host }) => {
    const player = await upgrade(page, host, { database, local: leftOver });
    await expect(player.name).toHaveText('Half typ');
    const { characters: stored } = contentsOf((await backedUp(player)).text);
    expect(stored).toHaveLength(characters.rows.length);
    expect(stored.find(({ sheet }) => sheet.name === 'Half typ')).toMatchObject({
      sheet: { hp: 4, momentum: 3 },
      notes: 'Zoë paid. Unsaved',
    });
  });

  test(`${format}: the backup, the links and the invite open`, async ({ player, host }) => {
    await player.importText(backup);
    await expect(player.page.getByText(/^Imported/)).toBeVisible();
    expect(contentsOf(await player.download('Back up all'))).toMatchObject(contentsOf(backup));
    for (const [name, link] of Object.entries(links)) {
      await player.page.goto(host.url + link);
      await expect(player.find('Keep as my own')).toBeVisible();
      await expect(player.top).toContainText(name);
    }
    await player.page.goto(host.url + invite);
    await expect(player.find('Join as Veteran')).toBeVisible();
  });
}
