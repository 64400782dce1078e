import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'block' });

/** Runs in another page: keeps a write transaction open until that page is closed. */
function holdStorage() {
  return new Promise((resolve) => {
    indexedDB.open('dogtag').onsuccess = ({ target: { result: db } }) => {
      const names = [...db.objectStoreNames];
      const store = db.transaction(names, 'readwrite').objectStore(names[0]);
      const keepAlive = () => (store.get('').onsuccess = () => resolve(void keepAlive()));
      keepAlive();
    };
  });
}

test('while another page holds storage, the sheet says so, shows nothing as empty, backs up and survives a reload', async ({
  player,
  context,
  host,
}) => {
  const { page } = player;
  const name = await player.quickStart();
  await player.tap('Decrease HP');
  await player.tab('Dossier');
  await player.field('Notes').fill('Earlier.');
  await player.saved();
  const sheet = page.url();
  const other = await context.newPage();
  await other.goto(`${host.url}icon.svg`);
  await other.evaluate(holdStorage);

  await page.bringToFront();
  await page.reload();
  await player.tab('Play');
  await player.find('Undo').click({ force: true });
  await expect(player.top).toContainText('Your earlier moves are still loading');
  await player.tap('Increase Momentum');
  await expect(page.getByRole('alert').filter({ hasText: 'storage is not answering' })).toBeVisible();
  expect(JSON.parse(await player.download('Back up now')).characters).toMatchObject([
    { sheet: { hp: 5, momentum: 3 }, lacks: ['log', 'notes', 'portrait'] },
  ]);
  await expect(player.top).toContainText(`lacks the older log, notes and portrait of ${name}`);

  await page.reload();
  await player.sees({ HP: 5, Momentum: 3 });
  await player.tab('Dossier');
  for (const what of ['your earlier notes', 'your portrait'])
    await expect(player.top).toContainText(`Loading ${what}`);
  await player.tab('Journal');
  await expect(player.top).toContainText('Loading the journal');
  for (const [route, what] of [
    ['#/squad', 'your teammates'],
    ['#/book/psiops', 'your book'],
    ['#/sheet/another', 'your character'],
  ]) {
    await page.goto(host.url + route);
    await expect(player.top).toContainText(`Loading ${what}…`);
  }

  // The page that is waiting for a character finds out by itself that there is no such one.
  await other.close();
  await expect(player.top).toContainText('That character is not on this device');
  await page.goto(sheet);
  await player.saved();
  await player.tab('Dossier');
  await expect(player.field('Notes')).toHaveValue('Earlier.');
  await player.tab('Play');
  await player.sees({ HP: 5, Momentum: 3 });
});
