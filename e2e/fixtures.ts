import { test as base, expect } from '@playwright/test';
import { startHost } from './host';
import { Player } from './player';

/** The app's dice ask for 32-bit words, and ids for bytes. Seeding only the first makes every run alike. */
function seedDice() {
  const real = crypto.getRandomValues.bind(crypto);
  let state = 2026;
  window.resetDice = () => (state = 2026);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return real(array);
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return array.fill(state >>> 8);
  };
}

export const test = base.extend({
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },

  // Every test also checks that nothing throws or breaks the content security policy, and that nothing is asked of another origin.
  context: async ({ context, host }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(request.url());
    });
    await context.addInitScript(seedDice);
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        throw new Error(`${violatedDirective} blocked ${blockedURI}`);
      }),
    );
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens the app in a new tab. */
  openTab: async ({ context, host }, use) => {
    await use(async (route = '') => {
      const page = await context.newPage();
      await page.goto(host.url + route);
      return new Player(page);
    });
  },

  player: async ({ openTab }, use) => use(await openTab()),
});

export { expect };
