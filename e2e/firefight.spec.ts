import { expect, test } from './fixtures';

test('make an operative, install, lose the network, fight, close, and find it all as it was left', async ({
  player,
  host,
  openTab,
}) => {
  await player.buildNightjar();
  await player.loseNetwork(host);
  await player.page.reload();

  await player.tap('Roll Initiative');
  await player.myDice(4, 5);
  await expect(player.result).toContainText('You act before the enemy');
  await player.tap('Done');

  // 2 + 4, +2 Reflexes, −1 at far range: a partial hit for the lower die +2. Then the 2 becomes a 6.
  await player.tap(/^Roll Assault rifle/);
  await player.choose('Range', 'Far');
  await player.myDice(2, 4);
  await expect(player.result).toContainText(/Partial success.*Damage dealt.*4.*ammo.*6 → 5/);
  await player.tap('Re-roll a die · Gun combat, rifle', 'Re-roll die 1, showing 2', '6');
  await expect(player.result).toContainText(/Success.*higher die 6, weapon \+2 8/);
  await player.tap('Done', /^Roll Assault rifle/, '2nd attack');
  await player.myDice(6, 1, 2);
  await player.tap('Done');
  await player.sees({ Momentum: 6 });

  // The helmet stops the first hit. The second, 3 + 5 less armor 1, goes 1 past zero.
  await player.tap(/Next round/, 'Roll Defend');
  await player.choose('Enemy’s damage', '+5');
  await player.myDice(1, 2);
  await player.tap('Destroy Helmet to block', 'Done', /Next round/, 'Roll Defend');
  await player.myDice(1, 3);
  await player.tap('Take 1 stress · damage', 'Wound roll');
  await expect(player.find('Modifiers', 'list')).toContainText('Damage past zero −1');
  await player.myDice(4, 4);
  await player.tap('Done');
  await player.tab('Dossier');
  await player.field('Notes').fill('The courier got away.');
  await player.page.close();

  const back = await openTab();
  await expect(back.name).toHaveText('Nightjar');
  await back.sees({ HP: 1, Momentum: 6, Stress: 1 });
  for (const name of [/^Armor 1/, '1 injury', 'Stay conscious', /^Roll Assault rifle.*5 ammo/])
    await expect(back.find(name)).toBeVisible();
  await back.tab('Dossier');
  await expect(back.field('Notes')).toHaveValue('The courier got away.');
  await back.tap('Undo');
  await back.sees({ HP: 0 });
  await expect((await back.journal()).locator('s').first()).toHaveText('Wound roll');
  await back.tap('Redo', 'Skip');
  await expect(back.page.getByRole('button', { name: 'Round 3 Next round' })).toBeVisible();
});

/** WebKit can fire `load` before any of the app has run. To the app, this makes Chromium look the same. */
function loadBeforeTheApp() {
  addEventListener('load', (event) => event.stopImmediatePropagation());
  Object.defineProperty(document, 'readyState', { value: 'complete' });
}

test('the app installs with every icon cached, even if it never hears the load event', async ({
  context,
  openTab,
  host,
}) => {
  await context.addInitScript(loadBeforeTheApp);
  const player = await openTab();
  await player.installed();
  const session = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser context is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await player.loseNetwork(host);
  const icons = await player.page.evaluate(async () => {
    const manifest = await (await fetch(document.querySelector('link[rel=manifest]').href)).json();
    const all = [
      ...manifest.icons,
      { src: document.querySelector('link[rel=apple-touch-icon]').href, purpose: 'apple' },
    ];
    return Promise.all(
      all.map(
        async ({ src, purpose = 'any' }) =>
          `${purpose} ${(await createImageBitmap(await (await fetch(src)).blob())).width}`,
      ),
    );
  });
  expect(icons).toEqual(['any 192', 'any 512', 'maskable 512', 'apple 180']);
});
