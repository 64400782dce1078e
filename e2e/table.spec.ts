import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { DIST } from './host';
import { Player } from './player';

// Nothing here is offline, and precaching would slow every test.
test.use({ serviceWorkers: 'block' });

function fakeHardware() {
  if (!isSecureContext) return;
  Object.assign(window, { locks: 0, ticks: 0 });
  navigator.vibrate = () => (window.ticks += 1) > 0;
  navigator.wakeLock.request = async () => {
    window.locks += 1;
    return Object.assign(new EventTarget(), { release: async () => void (window.locks -= 1) });
  };
}

test('the screen stays awake on a sheet, unless that is switched off', async ({ context, openTab }) => {
  await context.addInitScript(fakeHardware);
  const player = await openTab();
  const locks = () => expect.poll(() => player.page.evaluate(() => window.locks));
  await player.quickStart();
  await locks().toBe(1);
  await player.tap('Menu', 'Settings');
  await locks().toBe(0);
  await player.choose('While a sheet is open, the screen', 'May sleep');
  await player.page.goto(player.page.url().replace(/#.*/, ''));
  await player.sees({ HP: 6 });
  await locks().toBe(0);
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with reduced motion set to ${reducedMotion}, dice ${moves ? 'tumble and tick' : 'keep still'}`, async ({
    context,
    openTab,
  }) => {
    await context.addInitScript(fakeHardware);
    const player = await openTab();
    await player.page.emulateMedia({ reducedMotion });
    await player.quickStart();
    await player.tap(/^Roll Tactics/);
    // Read in the same task as the tap, so the result cannot have waited for anything.
    const seen = await player.find('Roll').evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      const result = document.querySelector('[aria-label="Result"]');
      return {
        shown: /=/.test(result.textContent),
        tumbles: result.getAnimations({ subtree: true }).length > 0,
        ticks: window.ticks,
      };
    });
    expect(seen).toEqual({ shown: true, tumbles: moves, ticks: Number(moves) });
  });
}

test('a roll, a counter, the tabs and Undo work by keyboard alone', async ({ player }) => {
  const { keyboard } = player.page;
  async function reach(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab never reached ${control}`);
  }
  const activate = (control) => reach(control).then(() => keyboard.press('Enter'));

  await activate(player.find('Quick start PSIOPS'));
  await reach(player.find('Momentum', 'spinbutton'));
  await keyboard.press('ArrowUp');
  await player.sees({ Momentum: 3 });
  await activate(player.find('Undo'));
  await player.sees({ Momentum: 2 });

  await activate(player.find(/^Roll Tactics/));
  await activate(player.find('Roll'));
  await expect(player.result).toContainText('=');
  await expect(player.top).toBeFocused();
  await keyboard.press('Escape');
  await expect(player.find(/^Roll Tactics/)).toBeFocused();

  await reach(player.find('Play', 'tab'));
  await keyboard.press('ArrowLeft');
  await expect(player.find('Entries', 'list')).toContainText('Tactics');
});

for (const [shape, width, height, left] of [
  ['upright', 390, 844, 480],
  ['on its side', 844, 390, 170],
]) {
  test(`${shape}, the field being typed in stays above the keyboard`, async ({ player }) => {
    await player.quickStart();
    for (const [steps, label] of [
      [['Dossier'], 'Notes'],
      [['Mission', 'Add a clock'], 'Name'],
    ]) {
      await player.page.setViewportSize({ width, height });
      await player.tab(steps[0]);
      await player.tap(...steps.slice(1));
      await player.field(label).focus();
      // The viewport tag has a keyboard shrink the page, as this does.
      await player.page.setViewportSize({ width, height: left });
      const firstLineShows = (field) => {
        const { x, y } = field.getBoundingClientRect();
        return [12, 36].every((down) => document.elementFromPoint(x + 20, y + down) === field);
      };
      await expect.poll(() => player.field(label).evaluate(firstLineShows)).toBe(true);
    }
  });
}

test('on plain http the sheet works, and says that installing needs HTTPS', async ({ browser, host }) => {
  // A name other than localhost is not a secure context. Every request is answered from the test's own host.
  const page = await browser.newPage();
  await page.route('**/*', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: host.origin + new URL(route.request().url()).pathname }),
    }),
  );
  await page.goto(host.url.replace(host.origin, 'http://dogtag.test'));
  const player = new Player(page);
  await expect(page.getByText('Installing needs HTTPS')).toBeVisible();
  await player.quickStart();
  await player.tap('Increase Momentum', /^Roll Tactics/, 'Roll', 'Close');
  await player.saved();
  await page.reload();
  await player.tab('Journal');
  await expect(player.find('Entries', 'list')).toContainText('Tactics');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.close();
});

test('the content security policy stops scripts and pictures from anywhere else', async ({
  browser,
  host,
}) => {
  const page = await browser.newPage();
  await page.route(
    (url) => url.origin !== host.origin,
    (route) => route.abort(),
  );
  await page.goto(host.url);
  const broken = await page.evaluate(() => {
    const violated = () =>
      new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective), {
          once: true,
        }),
      );
    const add = (tag, fields) => (
      document.body.append(Object.assign(document.createElement(tag), fields)),
      violated()
    );
    return add('script', { text: 'window.ran = true' }).then(async (first) => [
      first,
      await add('img', { src: 'http://elsewhere.test/a.png' }),
      window.ran,
    ]);
  });
  expect(broken).toEqual(['script-src-elem', 'img-src', undefined]);
  await page.close();
});

test('the manifest has narrow and wide screenshots, of the sizes that it says', () => {
  const { screenshots } = JSON.parse(readFileSync(join(DIST, 'manifest.webmanifest'), 'utf8'));
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of screenshots) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
