import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { DIST } from './host';
import { Player } from './player';

// What phones are documented to do, each played by a stand-in.

test.use({ serviceWorkers: 'block' });

const FIXTURE = readFileSync(new URL('../src/store/fixtures/psiops-1.json', import.meta.url), 'utf8');

test.describe('in an installed iOS app', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Mobile/15E148 Safari/604.1',
  });

  test('a backup goes through the share sheet, and counts only once that has taken it', async ({
    context,
    openTab,
  }) => {
    await context.addInitScript(() => {
      navigator.standalone = true;
      navigator.canShare = () => true;
      const refusals = ['NotAllowedError', 'AbortError', 'DataError'];
      navigator.share = async ({ files: [file] }) => {
        if (refusals.length > 0) throw new DOMException('Refused', refusals.shift());
        window.shared = JSON.parse(await file.text());
      };
      HTMLAnchorElement.prototype.click = () => {
        throw new Error('A download would trap the app.');
      };
    });
    const player = await openTab();
    await player.quickStart();
    await player.tap('Menu', 'Settings', 'Back up all');
    for (const [words, button] of [
      ['not yet saved', 'Save or send it'],
      ['not sent anywhere', 'Try again'],
      ['no file was saved', 'Try again'],
    ]) {
      await expect(player.page.getByRole('alert')).toContainText(words);
      await expect(player.top).toContainText('No backup yet');
      await player.tap(button);
    }
    await expect(player.top).toContainText(/Last backup: .*check that it arrived/);
    expect(await player.page.evaluate(() => window.shared.characters.length)).toBe(1);
  });
});

test('a wake lock that is refused or let go is asked for again on a tap, and only then', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(() => {
    window.requests = 0;
    if (!isSecureContext) return;
    navigator.wakeLock.request = async () => {
      window.requests += 1;
      if (window.event?.type !== 'click') throw new DOMException('No recent tap', 'NotAllowedError');
      return (window.held = Object.assign(new EventTarget(), { release: async () => undefined }));
    };
  });
  const player = await openTab();
  const requests = () => player.page.evaluate(() => window.requests);
  await player.quickStart();
  await player.tap('Increase Momentum', 'Increase Momentum');
  expect(await requests()).toBe(2);
  await player.page.evaluate(() => window.held.dispatchEvent(new Event('release')));
  await player.tap('Increase Momentum');
  expect(await requests()).toBe(3);
});

for (const [clicks, init] of [
  ['have no pointer type, and count 1', { detail: 1 }],
  ['say mouse, and count nothing', { detail: 0, pointerType: 'mouse' }],
]) {
  test(`the double-tap guard works where clicks ${clicks}`, async ({ player }) => {
    await player.quickStart();
    // Both halves are made before either is sent, so they are an instant apart however slow the machine is.
    const doubleTap = (name) =>
      player.find(name).evaluate(async (button, options) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const at = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
        const Click = options.pointerType ? PointerEvent : MouseEvent;
        for (const click of [0, 1].map(() => new Click('click', { ...at, ...options }))) {
          const target = document.elementFromPoint(at.clientX, at.clientY);
          target.dispatchEvent(new PointerEvent('pointerdown', { ...at, pointerType: 'touch' }));
          target.dispatchEvent(click);
          await Promise.resolve();
        }
      }, init);
    await doubleTap('Increase Momentum');
    await player.sees({ Momentum: 4 });
    await player.tap(/^Roll Strength/);
    await doubleTap('Use my dice');
    await expect(player.top).toContainText('2D6, die 1');
  });
}

test('trays and search results stay above a keyboard that shrinks only the visual viewport', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(() => {
    const view = Object.assign(new EventTarget(), { height: 844, offsetTop: 0, scale: 1 });
    Object.defineProperty(window, 'visualViewport', { value: view });
    window.setView = (fields) => Object.assign(view, fields).dispatchEvent(new Event('resize'));
  });
  const player = await openTab();
  const setView = (fields) => player.page.evaluate((view) => window.setView(view), fields);
  async function expectWithin(locator, top, bottom) {
    const { y, height } = await locator.boundingBox();
    expect([y >= top, y + height <= bottom + 1]).toEqual([true, true]);
  }
  await player.quickStart();
  await player.tap('Menu', 'Rules reference');
  await player.field('Search the rules').fill('stress');
  // The second time, Safari has also panned the page.
  for (const offsetTop of [0, 200]) {
    await setView({ height: 480, offsetTop });
    for (const part of [player.top, player.field('Search the rules'), player.top.locator('summary').first()])
      await expectWithin(part, offsetTop, offsetTop + 480);
  }

  await player.tap('Close');
  await setView({ height: 844, offsetTop: 0 });
  await player.tab('Dossier');
  await player.field('Notes').focus();
  await setView({ height: 480 });
  await expectWithin(player.field('Notes'), 0, 480);
  // Zooming in shrinks the same viewport, and must move nothing.
  await setView({ height: 422, scale: 2 });
  expect((await player.find('Play', 'tab').boundingBox()).y).toBeGreaterThan(700);
});

test('pulling down does not reload, and the browser’s bars follow the chosen theme', async ({ player }) => {
  const { page } = player;
  const barColour = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll('meta[name="theme-color"]')].find(
          ({ media }) => matchMedia(media).matches,
        ).content,
    );
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  await page.emulateMedia({ colorScheme: 'light' });
  await player.find('Settings', 'link').click();
  for (const [theme, colour] of [
    ['Dark', '#101513'],
    ['System', '#f1efe6'],
  ]) {
    await player.choose('Theme', theme);
    expect(await barColour()).toBe(colour);
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  await player.choose('Theme', 'Light');
  await page.reload();
  await expect(player.name).toHaveText('Settings');
  expect(await barColour()).toBe('#f1efe6');
});

test('Back is never a dead press, even on the page that the app was launched on', async ({
  player,
  host,
  context,
}) => {
  const name = await player.quickStart();
  await player.saved();
  // An installed app starts with nothing behind it, so Back leaves it only if no entry lies beneath.
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    player.page.evaluate((url) => void open(url), host.url),
  ]);
  const app = new Player(page);
  const entriesBeneath = () => expect.poll(() => page.evaluate(() => navigation.currentEntry.index));
  const back = () => page.evaluate(() => history.back());

  await app.tap(/^Roll Strength/);
  await entriesBeneath().toBe(1);
  await app.tap('Close');
  await entriesBeneath().toBe(0);
  await app.tap(/^Roll Strength/);
  await page.reload();
  await entriesBeneath().toBe(0);
  await app.tap('Menu', 'Print', 'Back to the sheet');
  await entriesBeneath().toBe(0);
  await app.tap('Menu', 'Settings');
  await back();
  await expect(app.name).toHaveText(name);
  await entriesBeneath().toBe(0);

  await app.toRoster();
  await expect(app.name).toHaveText('Dogtag');
  await page.evaluate(() => (location.hash = '/sheet/nobody'));
  await expect(page.getByRole('alert')).toContainText('not on this device');
  await entriesBeneath().toBe(1);
  await back();
  await expect(app.name).toHaveText(name);
});

test('a browser that is too old is told so plainly, and its storage is left alone', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(() => delete Array.prototype.toSorted);
  const { page } = await openTab();
  await expect(page.getByRole('alert')).toHaveText(/too old for Dogtag.*16\.4.*111.*121/);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the manifest has an id, and a backup that is shared to the app opens with no network', async ({
    player,
    host,
    context,
  }) => {
    const { id, share_target: target } = JSON.parse(readFileSync(join(DIST, 'manifest.webmanifest'), 'utf8'));
    expect(id).toBe('/');
    await player.loseNetwork(host);
    // The system's share sheet posts a form to the manifest's address, as this blank page does.
    const page = await context.newPage();
    await page.setContent(
      `<form method="${target.method}" enctype="${target.enctype}" action="${new URL(target.action, host.url)}">
        <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`,
    );
    await page
      .locator('input')
      .setInputFiles({ name: 'Zoë.txt', mimeType: 'text/plain', buffer: Buffer.from(FIXTURE) });
    await page.getByRole('button', { name: 'Share' }).click();
    const app = new Player(page);
    await expect(app.top).toContainText(/Zoë\.txt.*Nothing has been stored/);
    await app.tap('Add');
    await expect(app.find(/^Zoë/, 'link')).toBeVisible();
  });
});
