import { setTimeout as wait } from 'node:timers/promises';
import { chromium, expect, test } from '@playwright/test';
import { startHost } from '../host';
import { Player } from '../player';
import { launchChromium } from './launch';

const TRIALS = 20;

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
    const { endpoint, kill } = await launchChromium(profile);
    try {
      const page = await (await chromium.connectOverCDP(endpoint)).contexts()[0].newPage();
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
