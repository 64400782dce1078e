// The main story in another engine, outside CI: `xvfb-run npm run webkit`, or `npm run firefox`.
import assert from 'node:assert/strict';
import { GAMES } from '../../src/app/games';
import { FIRST_ROLLS } from '../first-rolls';
import { startHost } from '../host';
import { startEngine, until } from './driver';

const host = await startHost();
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
    await run(() => (navigator.clipboard.writeText = async (link) => void (window.link = link)));
    await tap('^Menu', '^Share');
    await run(() => document.querySelectorAll('dialog input[type="radio"]')[1].click());
    await tap('^Copy the link', '^Close');
    await run(() => (location.href = window.link));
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
  await host.stop();
}
