// The main story in WebKitGTK, outside CI: xvfb-run npm run webkit
import assert from 'node:assert/strict';
import { startHost } from '../host';
import { startWebKit, until } from './driver';

const host = await startHost();
const webkit = await startWebKit();
const { send, run, tap, sees } = webkit;

const momentum = (value) =>
  until(
    `Momentum ${value}`,
    async () =>
      (await run(() => document.querySelector('[aria-label="Momentum"]').ariaValueNow)) === String(value),
  );
const rolled = () =>
  until('a result', () => run(() => document.querySelector('[aria-label="Result"] svg') !== null));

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
    await sees('Critical');
    await tap('^Take back');
  },
  async 'make a mistake, undo it, and reload'() {
    await tap('^Increase Momentum', '^Increase Momentum', '^Undo');
    await send('/refresh');
    await momentum(3);
  },
  async 'close a tray with Back'() {
    await tap('^Menu', '^Share');
    await until('a QR code', () => run(() => document.querySelector('[aria-label="QR code"]') !== null));
    await run(() => history.back());
    await until('no tray', () => run(() => document.querySelector('dialog') === null));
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
    await send('/refresh');
    await momentum(3);
    for (const [game, roll] of [
      ['Alien', 'Wits'],
      ['Twilight: 2000', 'Agility'],
      ['Beam Saber', 'Hunt'],
      ['SOJOURNER', 'Might'],
    ]) {
      await tap('^Characters', '^New character', `^Quick start ${game}`, `^Roll ${roll}`, '^Roll$');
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
    console.log(`WebKitGTK ${webkit.version}: ${name}`);
  }
} finally {
  await webkit.stop();
  await host.stop();
}
