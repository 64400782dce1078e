import { readdirSync } from 'node:fs';
import { keptOf } from '../../src/store/testing/format-1';
import { expect, test } from '../fixtures';
import { backedUp, captured, takeOffer, upgrade } from './device';

// What the first release stored or exported for a played character of each game opens, whole, in this version.

test.use({ serviceWorkers: 'block' });

const FORMAT = 'format-1';
for (const file of readdirSync(new URL(FORMAT, import.meta.url))) {
  const game = file.replace('.json', '');
  const { database, local, offer, leftOver, backup, links } = captured(FORMAT, game);
  const [asStored] = JSON.parse(backup).characters;
  const { version: _migrated, ...character } = keptOf(asStored);
  const [{ summary }] = database.stores.characters.rows;
  const steps = keptOf(database.stores.steps.rows);
  const changes = Object.entries(leftOver)
    .flatMap(([key, value]) => (key.startsWith('dogtag.change.') ? keptOf(JSON.parse(value)) : []))
    .toSorted((a, b) => a.entry.revision - b.entry.revision);

  test(`${game}: the database opens whole, and its steps undo, redo and take their open offer`, async ({
    page,
    host,
  }) => {
    const player = await upgrade(page, host, { database, local });
    const sheet = async () => (await backedUp(player)).character.sheet;
    expect((await backedUp(player)).character).toMatchObject(asStored);

    const standing = steps.filter(({ undone }) => !undone);
    await player.tap(...standing.map(() => 'Undo'));
    expect(await sheet()).toMatchObject(standing[0].sheet);
    await player.tap(...steps.map(() => 'Redo'));
    expect(await sheet()).toMatchObject(steps.at(-1).sheet);

    await player.tap('Undo');
    await takeOffer(player, offer);
    expect(await sheet()).toMatchObject(changes[0].record.sheet);
  });

  test(`${game}: changes, notes and a name that were left unsaved are stored`, async ({ page, host }) => {
    const player = await upgrade(page, host, { database, local: leftOver });
    await expect(player.name).toHaveText('Half typ');
    const { text, character: stored } = await backedUp(player);
    expect(JSON.parse(text).characters).toHaveLength(1);
    expect(stored).toMatchObject({
      sheet: { ...changes.at(-1).record.sheet, name: 'Half typ' },
      notes: 'Smith & Wesson <3\nZoë paid. Unsaved',
      portrait: character.portrait,
    });
    expect(stored.log.slice(0, -1).map(({ id }) => id)).toEqual(
      [...character.log, ...changes.map(({ entry }) => entry)].map(({ id }) => id),
    );
  });

  test(`${game}: both kinds of link and the backup open`, async ({ openTab, host }) => {
    const player = await openTab(links.card);
    const [{ label, value }] = summary.vitals;
    await player.tap('Keep as a teammate');
    await expect(player.name).toHaveText('Squad');
    await expect(player.top).toContainText(summary.name);
    await expect(player.top).toContainText(`${label}${value}`);

    await player.page.goto(host.url + links.whole);
    await player.tap('Keep as my own');
    await expect(player.page.getByText(/^Imported/)).toBeVisible();
    const [linked] = JSON.parse(await player.download('Back up all')).characters;
    expect(linked).toMatchObject({ sheet: character.sheet, notes: character.notes });

    await player.tap(/^Manage/, /^Delete/, 'Empty the bin', 'Erase for good');
    await expect(player.find('Empty the bin')).toBeHidden();
    await player.importText(backup);
    await expect(player.page.getByText(/^Imported/)).toBeVisible();
    expect(JSON.parse(await player.download('Back up all')).characters).toMatchObject([character]);
  });
}
