// Records what this build stores on a phone that has used everything, for phone.spec.ts to open in every later one.
// It is run once, on a release: FORMAT=format-4 npx playwright test -c e2e/releases/capture.config.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../src/app/games';
import { FIRST_ROLLS } from '../first-rolls';
import { expect, test } from '../fixtures';
import { VETERAN, writeRoster } from '../large-roster';
import { copied, join } from '../live/phones';
import { breakableStorage } from '../storage';
import { dumpDatabase } from './device';

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

async function runTable(gm) {
  await gm.tap('Run a table', 'Advanced');
  await gm.field('Relay').selectOption({ label: 'None: codes and links' });
  await gm.tap('Start the table', 'Add a card');
  await gm.field('Name').fill('Wren');
  await gm.tap('Add', 'Add a foe');
  await gm.field('Name').fill('Guard');
  await gm.tap('Add', /^Guard/, 'Save to my book', 'Take a hit…', 'Apply', 'Add a clock');
  await gm.field('Name').fill('Alarm');
  await gm.tap('Add', 'Start a fight', 'Increase Alarm', 'Increase Alarm', 'Undo', 'Menu', /^Invite/);
  const invite = await copied(gm, 'Copy the invite');
  await gm.tap('Close');
  return invite;
}

/** The example mission in its second scene, and a Twilight party's day. */
async function runOtherTables(gm) {
  for (const [game, taps] of [
    ['PSIOPS', ['Run the example mission', 'Next scene']],
    ['Twilight: 2000', ['Next shift', 'Next shift']],
  ]) {
    await gm.toRoster();
    await gm.tap('Run a table', 'Advanced');
    await gm.field('Game').selectOption({ label: game });
    await gm.field('Relay').selectOption({ label: 'None: codes and links' });
    await gm.tap('Start the table', ...taps);
  }
}

async function debrief(player, id) {
  await player.tab(id === 'psiops' ? 'Mission' : 'Dossier');
  await player.tap(id === 'psiops' ? 'End the mission' : 'End the session');
  await player.field('Who else was there').fill('Wren');
  await player.tap(/^(End mission|End it|Mark XP)$/);
  await player.field('For the record').fill('A long night.');
  await player.tap('Done');
  await player.tab('Play');
}

async function share(player, what) {
  await player.tap('Menu', /^Share/);
  await player.choose('What to share', what);
  const link = await copied(player, 'Copy the link');
  await player.tap('Close');
  return new URL(link).hash;
}

test('a phone', async ({ context, openTab }) => {
  await context.addInitScript(breakableStorage, null);
  const player = await openTab();
  const { page } = player;
  await player.field('Import').setInputFiles(writeRoster(test.info().outputPath('veteran.json'), 1, 260));
  await expect(page.getByText(/^Imported/)).toBeVisible();
  const invite = await runTable(player);
  await runOtherTables(player);

  const links = {};
  for (const { id, title } of GAMES) {
    await player.toRoster();
    await player.tap('New character', `Quick start ${title}`, 'Increase Stress', 'Undo');
    await debrief(player, id);
    await player.tap(new RegExp(`^Roll ${FIRST_ROLLS[id]}`), 'Roll', 'Close');
    links[await player.name.textContent()] = await share(player, 'Whole sheet');
  }

  await player.toRoster();
  await player.find(new RegExp(VETERAN), 'link').click();
  await player.saved();
  await join(player, invite);
  await page.keyboard.press('Escape');
  await player.tab('Dossier');
  await player.field('Notes').fill('Smith & Wesson <3\nZoë owes us “one” 🐦');
  await player.field('Choose a photo').setInputFiles('public/icon-192.png');
  await expect(player.find('Portrait', 'img')).toBeVisible();
  await player.tab('Journal');
  await player.tap('Add a note');
  await page.keyboard.type('The dam is mined');
  await player.tab('Play');
  await player.tap('Increase Momentum');
  await player.saved();
  const sheet = page.url();
  await player.toRoster();
  const backup = await player.download('Back up all');
  await page.goto(sheet);
  await player.saved();
  const database = await page.evaluate(dumpDatabase);
  const local = () => page.evaluate(() => ({ ...localStorage }));
  const atRest = await local();

  // With storage broken, all of this stays in localStorage. The name is left half typed.
  await page.evaluate(() => (window.storageFault = 'QuotaExceededError'));
  await player.tap('Decrease HP', 'Decrease HP');
  await player.tab('Dossier');
  await player.field('Notes').fill('Zoë paid. Unsaved');
  await player.field('Codename').fill('Half typ');
  const leftOver = await local();

  const folder = new URL(`./${process.env.FORMAT}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  const text = JSON.stringify({
    database,
    local: atRest,
    leftOver,
    backup,
    links,
    invite: new URL(invite).hash,
  });
  writeFileSync(new URL('phone.json', folder), `${text}\n`, { flag: 'wx' });
});
