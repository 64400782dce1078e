import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from './fixtures';
import { breakableStorage, burst } from './storage';

// The store's own tests go through these faults in every combination. These check what the player is shown.

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ context }) => context.addInitScript(breakableStorage, null));

const FIXTURE = readFileSync(new URL('../src/store/fixtures/psiops-1.json', import.meta.url), 'utf8');
const PHOTO = fileURLToPath(new URL('../public/icon-192.png', import.meta.url));

const alertWith = ({ page }, words) => page.getByRole('alert').filter({ hasText: words });
const breakStorage = ({ page }, fault) => page.evaluate((name) => (window.storageFault = name), fault);

function backupOf(...names) {
  const data = JSON.parse(FIXTURE);
  const [character] = data.characters;
  data.characters = names.map((name) => ({ ...character, id: name, sheet: { ...character.sheet, name } }));
  return data;
}

async function importAll(player, data) {
  await player.importText(JSON.stringify(data));
  await expect(player.page.getByText(/^Imported/)).toBeVisible();
}

function lookAway({ page }) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

test('storage that disconnects with no save pending brings a notice, and a partial backup does not count', async ({
  player,
}) => {
  await importAll(player, backupOf('Ada', 'Bo', 'Cy'));
  await player.find(/^Ada/, 'link').click();
  await player.saved();
  await player.page.reload();
  await player.saved();
  await breakStorage(player, 'UnknownError');
  await player.toRoster();
  await expect(alertWith(player, 'lost touch')).toBeVisible();
  await expect(player.top).toContainText('characters may be missing');
  await expect(player.find('Quick start PSIOPS')).toHaveCount(0);

  expect(JSON.parse(await player.download('Back up all')).characters).toMatchObject([{ id: 'Ada' }]);
  await expect(alertWith(player, 'partial backup')).toContainText(/older log of Ada.*other characters/);
  await breakStorage(player, null);
  await expect(player.find(/PSIOPS/, 'link')).toHaveCount(3);
  await player.find('Settings', 'link').click();
  await expect(player.top).toContainText('No backup yet');
});

test('Settings show who is not backed up', async ({ player }) => {
  await importAll(player, backupOf('Ada', 'Bo', 'Cy'));
  await player.tap('Manage Bo');
  await player.download(/^Back up A file/);
  await player.tap('Close');
  await player.find('Settings', 'link').click();
  await expect(player.top).toContainText(/Not everyone is backed up.*Ada Not backed up.*Cy Not backed up/);
  await expect(player.top).not.toContainText('Bo Not');
  await player.download('Back up all');
  await expect(player.top).toContainText(/Last backup: .*Every character is in a backup/);
});

test('with site data cleared, a note, a tap and a reload bring the character back with notes and portrait', async ({
  player,
  host,
}) => {
  await player.quickStart();
  await player.tab('Dossier');
  await player.field('Choose a photo').setInputFiles(PHOTO);
  await expect(player.find('Portrait', 'img')).toBeVisible();
  await player.saved();
  const browser = await player.page.context().newCDPSession(player.page);
  await browser.send('Storage.clearDataForOrigin', { origin: host.origin, storageTypes: 'all' });
  await expect(alertWith(player, 'erased from the device')).toBeVisible();
  await player.field('Notes').fill('Typed after');
  await burst(player.page, 'Increase Momentum', 1, 'reload');

  await expect(alertWith(player, 'has been put back')).toBeVisible();
  await player.sees({ Momentum: 3 });
  await player.tab('Dossier');
  await expect(player.field('Notes')).toHaveValue('Typed after');
  await expect(player.find('Portrait', 'img')).toBeVisible();
});

test('two tabs that type at the end of one long note end with both edits, once', async ({
  player,
  openTab,
}) => {
  const start = 'The ferry leaves at dawn. '.repeat(40).slice(0, 990);
  await player.quickStart();
  await player.tab('Dossier');
  await player.field('Notes').fill(start);
  await player.saved();
  const other = await openTab();
  await other.tab('Dossier');
  await other.field('Notes').press('Control+End');

  const typed = ['ABCDEFGHIJKLMNOPQRST', '01234567899876543210'];
  await Promise.all([player, other].map(({ page }, index) => page.keyboard.type(typed[index])));
  const either = new RegExp(`^${start}(${typed.join('')}|${typed.toReversed().join('')})$`);
  for (const tab of [player, other]) await expect(tab.field('Notes')).toHaveValue(either);
});

test('with the connection lost, the app does not reload while a photo is being chosen, and keeps the photo when it does', async ({
  player,
}) => {
  await player.quickStart();
  await player.tab('Dossier');
  await player.saved();
  await breakStorage(player, 'UnknownError');
  await player.find('Momentum', 'spinbutton').press('ArrowUp');
  await expect(alertWith(player, 'lost touch')).toBeVisible();

  // The picker hides the page. If that reloaded it, the photo would have no field to come back to.
  const [picker] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.field('Choose a photo').click(),
  ]);
  await lookAway(player);
  await picker.setFiles(PHOTO);
  await expect(player.find('Portrait', 'img')).toBeVisible();
  await expect(alertWith(player, 'lost touch')).toBeVisible();

  await Promise.all([player.page.waitForEvent('load'), lookAway(player)]);
  await player.saved();
  await player.tab('Dossier');
  await expect(player.find('Portrait', 'img')).toBeVisible();
});

test('with localStorage denied, a half-typed field is not called saved, and Reload warns of what it would lose', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  const player = await openTab();
  await player.quickStart();
  await player.tab('Dossier');
  await player.field('Codename').fill('Wren');
  await expect(player.page.getByRole('banner')).toContainText('Typing');
  await player.field('Codename').blur();
  await player.saved();
  await player.page.reload();
  await expect(player.name).toHaveText('Wren');

  await breakStorage(player, 'UnknownError');
  await player.tap('Increase Momentum', 'Reload');
  await expect(alertWith(player, 'A reload would lose')).toBeVisible();
  await player.sees({ Momentum: 3 });
});

test('when no more code can be loaded, notices still show and a backup of a game never opened is still made', async ({
  player,
}) => {
  const alien = readFileSync(new URL('../src/store/fixtures/alien-1.json', import.meta.url), 'utf8');
  await importAll(player, JSON.parse(alien));
  await player.page.route(/assets\/(?!start|index|rolldown|renderer|database|psiops)[^/]*\.js$/, (route) =>
    route.abort(),
  );
  await player.page.reload();
  await player.tap('New character');
  await player.quickStart();
  await player.saved();
  await breakStorage(player, 'QuotaExceededError');
  await player.tap('Increase Momentum');
  await expect(alertWith(player, 'out of space')).toBeVisible();
  const { characters } = JSON.parse(await player.download('Back up now'));
  expect(characters.map(({ game }) => game).toSorted()).toEqual(['alien', 'psiops']);
});

test('a character that another tab deletes is not called saved, and can be restored', async ({
  player,
  openTab,
}) => {
  const name = await player.quickStart();
  const other = await openTab('#/characters');
  await other.tap(`Manage ${name}`, /^Delete/);
  await player.tap('Increase Momentum');
  await expect(alertWith(player, 'deleted in another tab')).toBeVisible();
  await expect(player.page.getByRole('banner')).toContainText('In the bin');
  await player.tap('Restore');
  await player.saved();
  await expect(other.find(/PSIOPS.*Momentum 3/, 'link')).toBeVisible();
});

test('importing five, of which one is newer here, can keep that one and take the rest', async ({
  player,
}) => {
  await importAll(player, backupOf('Ada'));
  await player.find(/^Ada/, 'link').click();
  await player.tap('Increase Momentum');
  await player.toRoster();
  await player.importText(JSON.stringify(backupOf('Ada', 'Bo', 'Cy', 'Di', 'Ed')));
  await expect(player.page.getByRole('dialog')).toContainText(/On this device.*Newer.*Being imported.*Older/);
  await player.tap('Keep mine');
  await expect(player.page.getByRole('status')).toHaveText(
    'Imported 4 characters. Kept your own copy of Ada.',
  );
  await expect(player.find(/^Ada.*Momentum 5/, 'link')).toHaveCount(1);
});

test('a file with one unreadable character changes nothing, and offers the others', async ({ player }) => {
  const data = backupOf('Ada', 'Bo', 'Cy');
  data.characters[1].sheet.hp = 'lots';
  await player.importText(JSON.stringify(data));
  await expect(alertWith(player, 'Nothing was changed')).toBeVisible();
  await expect(player.find(/PSIOPS ·/, 'link')).toHaveCount(0);
  await player.tap('Import the other 2');
  await expect(player.find(/PSIOPS ·/, 'link')).toHaveCount(2);
});

test('log entries that share an id are each listed once', async ({ player }) => {
  const data = backupOf('Ada');
  const [character] = data.characters;
  character.log = character.log.map((entry) => ({ ...entry, id: 'same' }));
  await importAll(player, data);
  await player.find(/^Ada/, 'link').click();
  const rows = await player.journal();
  await expect(rows).toHaveCount(character.log.length);
  await player.tap('Menu', 'Dice roller', 'Roll', 'Done');
  await expect(rows).toHaveText([/D6/, ...character.log.map(({ title }) => title).toReversed()]);
});
