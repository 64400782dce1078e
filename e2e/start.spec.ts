import { expect, test } from './fixtures';

test.use({ serviceWorkers: 'block' });

/** Reloads with the app's scripts held back. Gives the function that lets them through. */
async function reloadSlowly({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  return release;
}

test('the last sheet’s name and vitals show before the app has loaded, as text and with no control', async ({
  player,
}) => {
  await player.quickStart();
  await player.tab('Dossier');
  await player.field('Codename').fill('<i>Wren</i>');
  await player.tab('Play');
  await player.tap('Decrease HP');
  await player.saved();

  const release = await reloadSlowly(player);
  await expect(player.name).toHaveText('<i>Wren</i>');
  await expect(player.page.locator('#root p')).toHaveText(['HP 5/6', 'Momentum 2', 'Stress 0/6']);
  await expect(player.page.locator('button, a, [tabindex]')).toHaveCount(0);
  release();
  await player.saved();
  await player.tap('Undo');
  await player.sees({ HP: 6 });
});

test('a character in the bin is not drawn early', async ({ player, host }) => {
  const name = await player.quickStart();
  await player.saved();
  await player.toRoster();
  await player.tap(`Manage ${name}`, /^Delete/);
  await expect(player.find(`Restore ${name}`)).toBeVisible();
  await player.page.evaluate((url) => history.replaceState(null, '', url), host.url);

  const release = await reloadSlowly(player);
  await player.page.waitForFunction(() => document.readyState === 'interactive');
  await expect(player.page.locator('#root')).toBeEmpty();
  release();
  await expect(player.find(`Restore ${name}`)).toBeVisible();
});
