import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../src/app/games';
import { expect, test } from './fixtures';
import { DIST } from './host';

// These limits are alarms against a library arriving by accident. Speed itself is measured by the benchmark.
const START_UP_KB = 200;

test.describe(() => {
  // A wide screen shows the most at once.
  test.use({ serviceWorkers: 'block', viewport: { width: 1280, height: 800 } });

  for (const { title: game } of GAMES) {
    test(`start-up JavaScript up to a visible ${game} sheet is at most ${START_UP_KB} kB gzipped`, async ({
      page,
      host,
    }) => {
      const scripts = new Set();
      page.on(
        'request',
        (request) => request.url().endsWith('.js') && scripts.add(request.url().slice(host.url.length)),
      );
      // The app preloads its trays on a timer, once the sheet is up. Without long timers, only what start-up needs is fetched.
      await page.addInitScript(() => {
        const real = window.setTimeout;
        window.setTimeout = (work, delay, ...rest) => (delay >= 200 ? 0 : real(work, delay, ...rest));
      });
      await page.goto(host.url);
      await page.getByRole('button', { name: `Quick start ${game}` }).click();
      await expect(page.getByRole('button', { name: /^Roll / }).first()).toBeVisible();

      const bytes = [...scripts].reduce(
        (total, script) => total + gzipSync(readFileSync(join(DIST, script))).length,
        0,
      );
      console.log(`${game} start-up JavaScript: ${bytes} bytes gzipped, in ${scripts.size} files`);
      expect(scripts.size).toBeGreaterThan(1);
      expect(bytes).toBeLessThanOrEqual(START_UP_KB * 1000);
    });
  }
});

test('every file of the build but the screenshots is precached, in at most 3 MB', () => {
  const worker = readFileSync(join(DIST, 'sw.js'), 'utf8');
  const files = readdirSync(DIST, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.includes('.') && !/^(sw|workbox-\w+)\.js$/.test(file));
  const precached = files.filter((file) => worker.includes(`"${file}"`));
  expect(precached).toEqual(files.filter((file) => !file.startsWith('screenshots/')));

  const bytes = precached.reduce((total, file) => total + statSync(join(DIST, file)).size, 0);
  console.log(`Precache: ${bytes} bytes, in ${precached.length} files`);
  expect(precached.length).toBeGreaterThan(10);
  expect(bytes).toBeLessThanOrEqual(3_000_000);
});
