import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { DIST } from './host';
import { breakableStorage, burst } from './storage';

/** The same build with every script renamed, as a real release would have them, and a new title to know it by. */
function nextVersion() {
  const folder = test.info().outputPath('next');
  cpSync(DIST, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((file) => file.endsWith('.js'));
  const renamed = (script) => `next-${script}`;
  for (const file of ['index.html', 'sw.js', ...scripts.map((script) => join('assets', script))]) {
    const text = scripts.reduce(
      (all, script) => all.replaceAll(script, renamed(script)),
      readFileSync(join(folder, file), 'utf8'),
    );
    writeFileSync(
      join(folder, file),
      text.replace('<title>Dogtag', '<title>Dogtag 2').replace(/(url:"index.html",revision:")/, '$1next'),
    );
  }
  for (const script of scripts)
    renameSync(join(folder, 'assets', script), join(folder, 'assets', renamed(script)));
  return folder;
}

async function deploy(host, player) {
  await player.installed();
  host.deploy(nextVersion());
  // Coming back to the app is what makes it look.
  await player.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(player.page.getByText('A new version is ready.')).toBeVisible();
}

test('a new version waits for the player, then reloads every tab with the data intact, all offline', async ({
  player,
  host,
  openTab,
}) => {
  await player.installed();
  const other = await openTab();
  await deploy(host, player);
  await player.loseNetwork(host);

  // No game has been opened yet, so the old version's files must still be in the cache.
  await player.quickStart();
  await expect(player.page).toHaveTitle('Dogtag');
  await burst(player.page, 'Increase Momentum', 10, 'at once');
  await player.tap('Update');

  for (const { page } of [player, other]) await expect(page).toHaveTitle('Dogtag 2');
  await player.sees({ Momentum: 12 });
  await player.tap('Menu', 'Rules reference');
  await expect(player.field('Search the rules')).toBeVisible();
});

test('while saving is failing, an update offers a backup first', async ({ context, host, openTab }) => {
  await context.addInitScript(breakableStorage, null);
  const player = await openTab();
  await player.quickStart();
  await deploy(host, player);
  await player.page.evaluate(() => (window.storageFault = 'QuotaExceededError'));
  await player.tap('Increase Momentum');
  await expect(player.page.getByText('make a backup first')).toBeVisible();
  expect(JSON.parse(await player.download('Back up now')).characters[0].sheet.momentum).toBe(3);
  await player.tap('Update anyway');
  await expect(player.page).toHaveTitle('Dogtag 2');
  await player.sees({ Momentum: 3 });
});
