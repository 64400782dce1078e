import { expect, test } from './fixtures';
import { breakableStorage, burst, tamper } from './storage';

// Filling the precache takes longer than most of these tests do.
test.use({ serviceWorkers: 'block' });

for (const ending of ['reload', 'close']) {
  test(`ten quick taps and half a note are all there, once, after an immediate ${ending}`, async ({
    player,
    openTab,
  }) => {
    await player.quickStart();
    await player.tab('Dossier');
    await player.field('Notes').pressSequentially('Half a no');
    await player.field('Codename').fill('Nigh');
    const reloaded = ending === 'reload' && player.page.waitForEvent('load');
    await burst(player.page, 'Increase Momentum', 10, ending);
    await (reloaded || player.page.close());

    const back = reloaded ? player : await openTab();
    await back.sees({ Momentum: 12 });
    await expect(back.name).toHaveText('Nigh');
    await back.tab('Dossier');
    await expect(back.field('Notes')).toHaveValue('Half a no');
    await expect((await back.journal()).filter({ hasText: 'Momentum' })).toHaveCount(10);
    await back.toRoster();
    await expect(back.find(/PSIOPS/, 'link')).toHaveCount(1);
  });
}

test('two tabs make 100 changes each, and one types a note while the other rolls', async ({
  player,
  openTab,
}) => {
  await player.quickStart();
  await player.saved();
  const other = await openTab();
  await other.sees({ Momentum: 2 });
  await Promise.all([player, other].map(({ page }) => burst(page, 'Increase Momentum', 100)));
  for (const tab of [player, other]) await tab.sees({ Momentum: 202 });

  await other.tab('Dossier');
  await player.tap(/^Roll Strength/, 'More…', ...Array(9).fill('Increase GM’s modifier'));
  await Promise.all([other.field('Notes').pressSequentially('Written meanwhile'), player.myDice(6, 6)]);
  await player.tap('Done');
  await player.tab('Dossier');
  for (const tab of [player, other]) {
    await tab.sees({ Momentum: 205 });
    await expect(tab.field('Notes')).toHaveValue('Written meanwhile');
  }
});

test('undo in a tab that has not heard of the other’s change says so, and discards nothing', async ({
  player,
  context,
  openTab,
}) => {
  await player.quickStart();
  await player.tap('Increase Stress');
  await player.saved();
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const silent = await openTab();
  await silent.tap('Increase Momentum');
  await silent.saved();
  await player.tap('Undo');
  await expect(player.page.getByRole('alert')).toContainText('Another tab changed this character first');
  await player.sees({ Stress: 1, Momentum: 3 });
});

/** With saving failing: the notice stays, play goes on, and a backup holds it. Then `mend` lets saving resume. */
async function playThroughFault(player, words, mend) {
  await player.tap('Increase Momentum', 'Increase Momentum');
  await player.tab('Dossier');
  await player.field('Notes').fill('Unsaved');
  await expect(player.page.getByRole('alert')).toContainText(words);
  await expect(player.page.getByText('Not saved', { exact: true })).toBeVisible();
  const [character] = JSON.parse(await player.download('Back up now')).characters;
  expect([character.sheet.momentum, character.notes, character.log.at(-1).title]).toEqual([
    4,
    'Unsaved',
    'Momentum',
  ]);

  await mend();
  await player.saved();
  await expect(player.page.getByRole('alert')).toHaveCount(0);
  await player.page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.includes('preference') || localStorage.removeItem(key)),
  );
  await player.page.reload();
  await player.sees({ Momentum: 4 });
}

test('the disk is full', async ({ page, host, openTab }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: host.origin, quotaSize: 1 });
  const player = await openTab();
  await player.quickStart();
  await playThroughFault(player, 'out of space', () =>
    browser.send('Storage.overrideQuotaForOrigin', { origin: host.origin }),
  );
});

test('IndexedDB is unavailable from the start, and through a reload', async ({ context, openTab }) => {
  await context.addInitScript(
    `(${breakableStorage})(location.host && sessionStorage.mended ? null : 'SecurityError')`,
  );
  const player = await openTab();
  await player.quickStart();
  await player.page.reload();
  await playThroughFault(player, 'cannot be reached', () =>
    player.page.evaluate(() => (window.storageFault = !(sessionStorage.mended = 'yes'))),
  );
});

test('the connection to IndexedDB is lost, and comes back', async ({ context, openTab }) => {
  await context.addInitScript(breakableStorage, null);
  const player = await openTab();
  await player.quickStart();
  await player.saved();
  await player.page.evaluate(() => (window.storageFault = 'UnknownError'));
  await playThroughFault(player, 'lost touch', () =>
    player.page.evaluate(() => (window.storageFault = null)),
  );
});

test('a connection that only a reload can mend loses nothing by it', async ({ context, openTab }) => {
  await context.addInitScript(breakableStorage, null);
  const player = await openTab();
  await player.quickStart();
  await player.saved();
  await player.page.evaluate(() => (window.storageFault = 'UnknownError'));
  await playThroughFault(player, 'lost touch', () => player.tap('Reload'));
});

test('with the connection lost, looking away reloads once and stores what was waiting', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(breakableStorage, null);
  const player = await openTab();
  await player.quickStart();
  await player.saved();
  await player.page.evaluate(() => (window.storageFault = 'UnknownError'));
  await player.tap('Increase Momentum');
  await expect(player.page.getByRole('alert')).toContainText('lost touch');

  const reloaded = player.page.waitForEvent('load');
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await reloaded;
  await player.saved();
  await player.sees({ Momentum: 3 });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('site data cleared under the open app is noticed, and the character can be saved again', async ({
    player,
    host,
  }) => {
    const name = await player.quickStart();
    await player.tab('Dossier');
    await player.field('Notes').fill('Still here');
    await player.saved();
    await player.installed();
    await player.page.reload();
    await player.saved();
    const browser = await player.page.context().newCDPSession(player.page);
    await browser.send('Storage.clearDataForOrigin', { origin: host.origin, storageTypes: 'all' });
    await expect(player.page.getByRole('alert').filter({ hasText: 'erased from the device' })).toBeVisible();
    await expect(player.page.getByText('A new version')).toHaveCount(0);

    await player.tap('Increase Momentum', 'Save it again');
    await player.saved();
    await player.page.reload();
    await player.sees({ Momentum: 3 });
    await player.tab('Dossier');
    await expect(player.field('Notes')).toHaveValue('Still here');
    await player.toRoster();
    await expect(player.find(new RegExp(`^${name}`), 'link')).toHaveCount(1);
  });
});

for (const [fault, fields, words] of [
  ['has a damaged sheet', { sheet: { hp: 'lots' } }, 'damaged'],
  ['has lost its summary', { summary: 7 }, 'damaged'],
  ['comes from a newer version', { version: 99 }, 'newer Dogtag'],
]) {
  test(`a record that ${fault} is listed, left untouched and exported raw, and the others open`, async ({
    player,
  }) => {
    const unlucky = await player.quickStart();
    await player.toRoster();
    await player.tap('New character');
    const lucky = await player.quickStart();
    await player.saved();
    const record = await tamper(player.page, unlucky, fields);
    await player.page.reload();
    await expect(player.name).toHaveText(lucky);

    await player.toRoster();
    await player.find(new RegExp(`^(${unlucky}|Damaged)`), 'link').click();
    await expect(player.page.getByRole('alert')).toContainText(words);
    expect(JSON.parse(await player.download('Export raw')).characters).toMatchObject([record]);
  });
}
