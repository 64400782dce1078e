import { statSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DIST } from '../host';
import { writeRoster } from '../large-roster';
import { median } from './percentile';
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
      resolve({ ms: performance.now() - from, sawBar, longestTask: window.longestTask });
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

const ROUNDS = 3;
/** RELEASED names the folder of another build, which takes turns with this one. */
const BUILDS = { 'this build': DIST, ...(process.env.RELEASED && { released: process.env.RELEASED }) };

test('importing and backing up 100 characters and 50,000 entries', async () => {
  const file = writeRoster(test.info().outputPath('roster.json'), 100, 50_000);
  const runs = {};
  for (let round = 0; round < ROUNDS; round++)
    for (const [build, folder] of Object.entries(BUILDS)) {
      const phone = await Phone.start(test.info().outputPath(`${build} ${round}`), folder);
      const player = await phone.open();
      await player.installed();
      const importIt = () => player.field('Import').setInputFiles(file);
      for (const [name, outcome, act] of [
        ['Import', 'Imported', importIt],
        ['Back up', 'A backup of', () => player.tap('Back up all')],
        ['Import again', 'Skipped', importIt],
      ].slice(0, folder === DIST ? undefined : 1)) {
        await phone.page.evaluate(watchFor, outcome);
        await act();
        (runs[`${name}, ${build}`] ??= []).push(await phone.page.evaluate(() => window.finished));
      }
      await phone.stop();
    }
  console.log(`The file is ${(statSync(file).size / 1e6).toFixed(1)} MB.`);
  const row = (found) => ({
    ms: median(found.map(({ ms }) => ms)),
    'longest task, ms': Math.max(...found.map(({ longestTask }) => longestTask)),
  });
  console.table(Object.fromEntries(Object.entries(runs).map(([name, found]) => [name, row(found)])));
  expect(
    Object.values(runs)
      .flat()
      .every(({ sawBar }) => sawBar),
  ).toBe(true);
});
