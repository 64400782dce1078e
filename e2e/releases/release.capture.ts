// Records what this build stores, for releases.spec.ts to open in every later one. It is run once, on a release:
// FORMAT=format-2 npx playwright test -c e2e/releases/capture.config.ts
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '../fixtures';
import { breakableStorage } from '../storage';
import { backedUp, dumpDatabase, startingWith, takeOffer } from './device';

const GAMES = {
  psiops: { rolls: ['Tactics', 'Strength', 'Reflexes'], counter: 'Momentum', nameField: 'Codename' },
  alien: { rolls: ['Wits', 'Agility', 'Strength'], counter: 'Stress' },
  twilight: { rolls: ['Agility', 'Strength', 'Empathy'], counter: 'Stress' },
  'beam-saber': { rolls: ['Hunt', 'Survey', 'Sway'], counter: 'Stress' },
  sojourner: { rolls: ['Might', 'Endurance', 'Might'], counter: 'Stress' },
};

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

/** The taps that take the first offer of the latest step. */
async function firstOffer(player) {
  await player.saved();
  const { steps } = (await player.page.evaluate(dumpDatabase)).stores;
  const [offer] = steps.rows.findLast(({ undone }) => !undone).offers.filter(({ owed }) => !owed);
  return offer && [offer.label, ...(offer.choices ? [offer.choices[0].label] : [])];
}

/** Rolls until a result offers something, and leaves its tray open. */
async function rollForOffer(player, rolls) {
  for (const roll of [...rolls, ...rolls]) {
    if (await player.find('Skip').isVisible()) await player.tap('Skip');
    await player.tap(new RegExp(`^Roll ${roll}`), 'Roll');
    const offer = await firstOffer(player);
    if (offer) return offer;
    await player.tap('Close');
  }
  throw new Error('No roll made an offer.');
}

for (const [game, { rolls, counter, nameField = 'Character’s name' }] of Object.entries(GAMES)) {
  test(game, async ({ context, openTab }) => {
    await context.addInitScript(breakableStorage, null);
    const player = await openTab();
    const { page } = player;
    const local = () => page.evaluate(() => ({ ...localStorage }));
    const played = readFileSync(new URL(`../../src/store/fixtures/${game}-1.json`, import.meta.url), 'utf8');
    const file = JSON.parse(played);
    const [{ id, sheet }] = file.characters;
    // The fixtures stop with a roll owed, which would refuse any other.
    if (game === 'psiops') Object.assign(sheet, { hp: 4, owed: { ...sheet.owed, wound: null } });
    if (game === 'alien') Object.assign(sheet, { damage: 0, stress: 0, owed: [] });
    if (game === 'twilight') sheet.owed = [];
    await player.importText(JSON.stringify(file));
    await expect(page.getByText(/^Imported/)).toBeVisible();
    await page.goto(`${page.url().split('#')[0]}#/sheet/${id}`);

    await player.tab('Dossier');
    await player.field('Notes').fill('Smith & Wesson <3\nZoë owes us “one” 🐦');
    await player.field('Choose a photo').setInputFiles('public/icon-192.png');
    await expect(player.find('Portrait', 'img')).toBeVisible();
    await player.tab('Play');
    await player.tap(...(await rollForOffer(player, rolls)).map(startingWith), 'Close');
    const offer = await rollForOffer(player, rolls.toReversed());
    await player.tap('Close', `Increase ${counter}`, 'Undo');

    const links = {};
    for (const [kind, label] of [
      ['whole', 'Whole sheet'],
      ['card', 'Teammate card'],
    ]) {
      await player.tap('Menu', /^Share/);
      await player.choose('What to share', label);
      await player.tap('Copy the link');
      await expect(player.find('Copied')).toBeVisible();
      await player.tap('Close');
      links[kind] = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
    }
    const { text: backup } = await backedUp(player);
    const atRest = { database: await page.evaluate(dumpDatabase), local: await local() };

    // With storage broken, all of this stays in localStorage. The name is left half typed.
    await page.evaluate(() => (window.storageFault = 'QuotaExceededError'));
    await takeOffer(player, offer);
    await player.tap('Undo', 'Redo');
    await player.tab('Dossier');
    await player.field('Notes').fill('Smith & Wesson <3\nZoë paid. Unsaved');
    await player.field(nameField).fill('Half typ');
    const leftOver = await local();
    await page.evaluate(() => (window.storageFault = null));

    const folder = new URL(`./${process.env.FORMAT}/`, import.meta.url);
    mkdirSync(folder, { recursive: true });
    const text = JSON.stringify({ ...atRest, offer, leftOver, backup, links });
    writeFileSync(new URL(`${game}.json`, folder), `${text}\n`, { flag: 'wx' });
  });
}
