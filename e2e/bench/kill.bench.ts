import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { chromium, expect, test } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium';
import { startHost } from '../host';
import { Player } from '../player';

const TRIALS = 20;

/** A browser that is ours to kill, with all of its processes, on a profile that outlives it. */
async function launch(profile) {
  const flags = [
    '--headless',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const child = spawn(findChromium() ?? chromium.executablePath(), flags, {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const endpoint = await new Promise((resolve) =>
    child.stderr.on('data', (text) => /ws:\/\/\S+/.test(text) && resolve(/ws:\/\/\S+/.exec(text)[0])),
  );
  const browser = await chromium.connectOverCDP(endpoint);
  const kill = () => Promise.all([once(child, 'exit'), process.kill(-child.pid, 'SIGKILL')]);
  return { page: await browser.contexts()[0].newPage(), kill };
}

/** Taps for ever, and reports the momentum each time that the header says it is saved. */
function playOn() {
  const momentum = document.querySelector('[aria-label="Momentum"]');
  const header = document.querySelector('header');
  const report = () =>
    header.textContent.includes('Saved') && console.log(momentum.getAttribute('aria-valuenow'));
  new MutationObserver(report).observe(header, { subtree: true, childList: true, characterData: true });
  const tap = () => {
    document.querySelector('[aria-label="Increase Momentum"]').click();
    setTimeout(tap, Math.random() * 40);
  };
  tap();
}

test(`the browser is killed in mid-play, ${TRIALS} times`, async () => {
  const host = await startHost();
  const profile = test.info().outputPath('profile');
  let shownAsSaved = 2;
  const faults = { lost: 0, disagreed: 0 };

  for (let trial = 0; trial <= TRIALS; trial++) {
    const { page, kill } = await launch(profile);
    try {
      const player = new Player(page);
      await page.goto(`${host.url}#/characters`);
      if (trial === 0) {
        await player.quickStart();
      } else {
        await page.evaluate(() => {
          // The backup is read as it is made, since this browser has nowhere to download to.
          URL.createObjectURL = (blob) => ((window.backup = blob.text()), '#/characters');
          HTMLAnchorElement.prototype.click = () => undefined;
        });
        await player.tap('Back up all');
        const { characters } = JSON.parse(
          await (await page.waitForFunction(() => window.backup)).jsonValue(),
        );
        const [{ sheet, log }] = characters;
        if (sheet.momentum < shownAsSaved) faults.lost += 1;
        if (
          characters.length !== 1 ||
          sheet.momentum !== 2 + log.filter(({ title }) => title === 'Momentum').length
        )
          faults.disagreed += 1;
        await player.find(/PSIOPS/, 'link').click();
      }
      await player.saved();
      page.on('console', (message) => (shownAsSaved = Number(message.text()) || shownAsSaved));
      await page.evaluate(playOn);
      await wait(500 + Math.random() * 1500);
    } finally {
      await kill();
    }
  }
  await host.stop();

  console.log(
    `${TRIALS} kills over ${shownAsSaved - 2} taps: ${faults.lost} lost a saved tap, ${faults.disagreed} left sheet and log disagreeing`,
  );
  expect(shownAsSaved).toBeGreaterThan(TRIALS);
  expect(faults).toEqual({ lost: 0, disagreed: 0 });
});
