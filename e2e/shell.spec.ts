import { expect, test } from './fixtures';

// Nothing here is offline, and precaching would slow every test.
test.use({ serviceWorkers: 'block' });

test('a half-made operative survives a reload, and the rest can be rolled', async ({ player }) => {
  await player.tap('Step by step PSIOPS');
  await player.myDice(5, 1, 2, 6, 3, 4, 1, 4);
  await player.tap('Done', 'Strength', 'Reflexes', 'Next');
  await player.myDice(1, 4);
  await player.page.reload();
  await expect(player.find(/Psionic talents/, 'heading')).toBeVisible();
  await player.myDice(1, 4);
  await player.tap('Choose', 'Keep it as improved', 'Close', 'Roll the rest', 'Roll', 'Done');
  for (const name of ['Roll Strength −1', 'Roll Reflexes +3', 'Roll Blink'])
    await expect(player.find(name)).toBeVisible();
});

test('the roster renames, duplicates, deletes and restores', async ({ player }) => {
  const name = await player.quickStart();
  await player.tap('Increase Momentum');
  await player.toRoster();
  await player.tap(`Manage ${name}`);
  await player.field('Name').fill('Wren');
  await player.tap('Rename', 'Manage Wren', 'Duplicate');
  await player.find(/^Wren \(copy\)/, 'link').click();
  await player.tap('Increase Momentum');
  await player.sees({ Momentum: 4 });

  await player.toRoster();
  await player.tap('Manage Wren', /^Delete/);
  await expect(player.find(/^Wren/, 'link')).toHaveCount(1);
  await player.page.reload();
  await player.tap('Restore Wren');
  await expect(player.find(/^Wren PSIOPS.*Momentum 3/, 'link')).toBeVisible();
  await player.tap('Manage Wren (copy)', /^Delete/, 'Empty the bin', 'Erase for good');
  await expect(player.page.getByText('Wren (copy)')).toHaveCount(0);
});

for (const [route, words] of [
  ['#/no/such/page', 'leads nowhere'],
  ['#/sheet/nobody', 'not on this device'],
  ['#/sheet/%E0%A4%A', 'not on this device'],
]) {
  test(`${route} leads back to the roster with a word of explanation`, async ({ openTab }) => {
    const player = await openTab(route);
    await expect(player.page.getByRole('alert')).toContainText(words);
    await expect(player.find('Quick start PSIOPS')).toBeVisible();
  });
}

test('a double tap on Roll rolls once and leaves the result up', async ({ player }) => {
  await player.quickStart();
  await player.tap(/^Roll Strength/);
  const { x, y, width, height } = await player.find('Roll').boundingBox();
  for (let tap = 0; tap < 2; tap++) await player.page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(player.result).toContainText('Strength');
  await player.page.keyboard.press('Escape');
  await expect(player.find(/^Roll Strength/)).toBeFocused();
  await expect(await player.journal()).toHaveText(['Strength', 'Created']);
});

test('a double tap does not press what appears under the finger, and still counts twice on a counter', async ({
  player,
}) => {
  await player.quickStart();
  await player.find('Increase Momentum').dblclick();
  await player.sees({ Momentum: 4 });
  await player.tap(/^Roll Strength/);
  await player.find('Use my dice').dblclick();
  await expect(player.top).toContainText('2D6, die 1');
});

test('Back closes trays one at a time before it leaves the sheet', async ({ player }) => {
  await player.quickStart();
  const trays = player.page.locator('dialog[open]');
  await player.tap(/^Roll Strength/, /^Strength/);
  await expect(trays).toHaveCount(2);
  await player.page.goBack();
  await expect(trays).toHaveCount(1);
  await player.page.goBack();
  await expect(trays).toHaveCount(0);

  // A tray that was closed some other way costs no extra Back.
  await player.tap(/^Roll Strength/, 'Close');
  await player.page.evaluate(() => history.back());
  await expect(player.name).toHaveText('Dogtag');
});

test('the theme follows the system until the player chooses', async ({ player }) => {
  const body = player.page.locator('body');
  await player.page.emulateMedia({ colorScheme: 'dark' });
  await expect(body).toHaveCSS('background-color', 'rgb(16, 21, 19)');
  await player.find('Settings', 'link').click();
  await player.choose('Theme', 'Light');
  await player.page.reload();
  await expect(body).toHaveCSS('background-color', 'rgb(241, 239, 230)');
  await player.tap('Credits and licences');
  await expect(player.top).toContainText(/Zachary Taylor.*ShareAlike 4\.0.*HECATONCHEIRES/s);
});

test('a wide screen shows the first tab beside another', async ({ player }) => {
  await player.page.setViewportSize({ width: 1280, height: 800 });
  await player.quickStart();
  await expect(player.find('Gear', 'tabpanel')).toContainText('Backpack');
  await player.tab('Journal');
  await expect(player.find('Journal', 'tabpanel')).toContainText('Created');
  await expect(player.find(/^Roll Strength/)).toBeVisible();
});

test('looking into Step by step and going straight back makes nobody', async ({ player }) => {
  const { page } = player;
  await player.tap('Step by step Alien');
  await player.saved();
  await player.toRoster();
  await expect(player.find('Quick start Alien')).toBeVisible();
  await player.tap('Step by step PSIOPS');
  await player.saved();
  await page.goBack();
  await expect(player.find('Quick start Alien')).toBeVisible();
  await expect(page.getByText('Unnamed')).toHaveCount(0);
});
