// The main story in another engine, outside CI: `xvfb-run npm run webkit`, or `npm run firefox`.
import assert from 'node:assert/strict';
import { GAMES } from '../../src/app/games';
import { FIRST_ROLLS } from '../first-rolls';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium';
import { copied, expectMeter, Phones, startDogtag } from '../live/phones';
import { startEngine, until } from './driver';

const host = await startDogtag('--folder', '/any/folder');
// The GM and the player's second device are in Chromium, so that what one engine seals, another has to open.
const others = await chromium.launch({ executablePath: findChromium() });
const phones = new Phones(others);
const engine = process.argv[2];
const browser = await startEngine(engine);
const { send, run, tap, sees } = browser;

const momentum = (value) =>
  until(
    `Momentum ${value}`,
    async () =>
      (await run(() => document.querySelector('[aria-label="Momentum"]').ariaValueNow)) === String(value),
  );
const rolled = () =>
  until('a result', () => run(() => document.querySelector('[aria-label="Result"] svg') !== null));

/** Firefox's driver has a refresh of its own, which bypasses the service worker as no player's does. */
async function reload() {
  await run(() => void ((window.leaving = true), location.reload()));
  await until('a new page', () => run(() => !window.leaving));
}

const counter = (name) =>
  run((label) => Number(document.querySelector(`[aria-label="${label}"]`).ariaValueNow), name);

/** What a button puts on the clipboard, which no driver can read. */
async function copiedBy(pattern) {
  await run(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await tap(pattern);
  return run(() => window.copied);
}

const STEPS = {
  async 'make a character'() {
    await send('/window/rect', { width: 450, height: 900 });
    await send('/url', { url: host.url });
    await tap('^Quick start PSIOPS');
    await momentum(2);
  },
  async 'roll with app dice and real ones'() {
    await tap('^Roll Handgun', '^Roll$');
    await rolled();
    await tap('^Take back', '^Roll Tactics', '^Use my dice', '^6$', '^6$');
    await until('two sixes', () =>
      run(() => document.querySelectorAll('[aria-label="Result"] [aria-label="6"]').length === 2),
    );
    await tap('^Take back');
  },
  async 'make a mistake, undo it, and reload'() {
    await tap('^Increase Momentum', '^Increase Momentum', '^Undo');
    await reload();
    await momentum(3);
  },
  async 'close a tray with Back'() {
    await tap('^Menu', '^Share');
    await until('a QR code', () => run(() => document.querySelector('[aria-label="QR code"]') !== null));
    await run(() => history.back());
    await until('no tray', () => run(() => document.querySelector('dialog') === null));
  },
  async 'share the sheet, and read its link back'() {
    await tap('^Menu', '^Share');
    await until('a QR code', () => run(() => document.querySelector('[aria-label="QR code"]') !== null));
    await run(() => document.querySelectorAll('dialog input[type="radio"]')[1].click());
    const link = await copiedBy('^Copy the link');
    await tap('^Close');
    await run((to) => (location.href = to), link);
    await tap('^Keep as my own');
    await sees('already here, and identical');
    await tap('PSIOPS ·');
  },
  async 'back up, erase and restore'() {
    await tap('^Characters');
    await run(() => {
      URL.createObjectURL = (blob) => ((window.backup = blob), '#/characters');
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await tap('^Back up all', '^Manage', '^Delete', '^Empty the bin', '^Erase for good');
    await run(() => {
      // Padded, so that it is read in the worker as a large file is.
      const transfer = new DataTransfer();
      transfer.items.add(new File([window.backup, ' '.repeat(600_000)], 'backup.json'));
      const input = document.querySelector('input[type="file"]');
      input.files = transfer.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    });
    await sees('Imported');
    await tap('PSIOPS ·');
    await momentum(3);
  },
  async 'join a table, be seen there, and come back to it after a reload'() {
    const gm = await phones.open(host.url);
    await gm.tap('Run a table', 'Start the table');
    const name = await run(() => document.querySelector('h1').textContent);
    await run((to) => (location.href = to), await copied(gm, 'Copy the invite'));
    await tap('^Join as', '^Decrease HP');
    await expectMeter(gm, name, 'HP', await counter('HP'));
    await reload();
    await tap('^Decrease HP', '^Roll Tactics', '^Roll$', '^Done');
    await expectMeter(gm, name, 'HP', await counter('HP'));
    await gm.find('Rolls', 'list').getByText(`${name}: Tactics`).waitFor();
    await tap('^Undo');
  },
  async 'keep a safe copy, and stay in step with a second device'() {
    const hp = await counter('HP');
    await tap('^The table', '^Leave the table', '^Close', '^Characters', '^Keep a safe copy', '^Turn it on');
    const words = await copiedBy('^Copy the words');
    await tap('^Close');
    await sees('Up to date');
    const tablet = await phones.open(host.url);
    await tablet.tap('From my other phone');
    await tablet.field('Your words').fill(words);
    await tablet.tap('Bring them back');
    await tablet.find(/PSIOPS ·/, 'link').click();
    await tablet.sees({ HP: hp, Momentum: 3 });
    await tablet.tap('Increase HP');
    await tablet.toRoster();
    await tablet.page.getByText('Up to date').waitFor();
    await tap('PSIOPS ·');
    await reload();
    await until('the other device’s change', async () => (await counter('HP')) === hp + 1);
    assert.deepEqual(phones.faults, []);
  },
  async 'read the file, and end a mission with a picture of the debrief'() {
    await tap('^Dossier');
    await sees('Service record');
    await tap('^Mission', '^End the mission', '^End mission');
    await run(() => {
      URL.createObjectURL = (blob) => ((window.picture = blob), '#');
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await tap('^Share', '^As a picture');
    await until('a picture', () =>
      run(() => window.picture?.type === 'image/png' && window.picture.size > 5000),
    );
    await tap('^Close', '^Done', '^Undo', '^Play');
  },
  async 'start with the host gone, and roll in every other game'() {
    await until('the service worker', () => run(() => navigator.serviceWorker.controller !== null));
    await host.stop();
    await reload();
    await momentum(3);
    for (const { id, title } of GAMES.filter((game) => game.id !== 'psiops')) {
      await tap(
        '^Characters',
        '^New character',
        `^Quick start ${title}`,
        `^Roll ${FIRST_ROLLS[id]}`,
        '^Roll$',
      );
      await rolled();
      await tap('^Close');
      await sees('Saved');
      assert.equal(await run(() => document.documentElement.scrollWidth <= innerWidth), true);
    }
  },
};

try {
  for (const [name, step] of Object.entries(STEPS)) {
    await step();
    console.log(`${engine} ${browser.version}: ${name}`);
  }
} finally {
  await browser.stop();
  await others.close();
  await host.stop();
}
