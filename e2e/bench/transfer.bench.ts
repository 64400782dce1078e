import { statSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { writeRoster } from '../large-roster';
import { Phone } from './phone';

/** Waits without Playwright's polling, which would itself keep the page busy. */
function watchFor(text) {
  window.longestTask = 0;
  const from = performance.now();
  let sawBar = false;
  window.finished = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      sawBar ||= document.querySelector('progress') !== null;
      if (
        ![...document.querySelectorAll('[role="status"]')].some(({ textContent }) =>
          textContent.startsWith(text),
        )
      )
        return;
      observer.disconnect();
      resolve({ seconds: (performance.now() - from) / 1000, sawBar });
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

test('importing and backing up a large roster', async () => {
  const rows = {};
  for (const [characters, entries] of [
    [25, 12_500],
    [50, 25_000],
    [100, 50_000],
  ]) {
    const file = writeRoster(test.info().outputPath(`${entries}.json`), characters, entries);
    const phone = await Phone.start(test.info().outputPath(`profile-${entries}`));
    const player = await phone.open();
    await player.installed();
    const importIt = () => player.field('Import').setInputFiles(file);
    for (const [name, outcome, act] of [
      ['Import', 'Imported', importIt],
      ['Back up', 'A backup of', () => player.tap('Back up all')],
      ['Import again', 'Skipped', importIt],
    ]) {
      await phone.page.evaluate(watchFor, outcome);
      await act();
      const { seconds, sawBar } = await phone.page.evaluate(() => window.finished);
      rows[`${name}, ${entries} entries`] = {
        MB: Number((statSync(file).size / 1e6).toFixed(1)),
        seconds: Number(seconds.toFixed(1)),
        'longest task, ms': await phone.page.evaluate(() => window.longestTask),
        bar: sawBar,
      };
    }
    await phone.stop();
  }
  console.table(Object.fromEntries(Object.entries(rows).toSorted()));
  expect(Object.values(rows).every(({ bar }) => bar)).toBe(true);
});
