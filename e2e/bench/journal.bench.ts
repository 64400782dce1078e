import { expect, test } from '@playwright/test';
import { VETERAN, writeRoster } from '../large-roster';
import { Phone } from './phone';

/** Runs in the page: milliseconds from putting a query in the field until its results are up. */
async function timeSearch(query) {
  const panel = document.querySelector('[role="tabpanel"]');
  const input = panel.querySelector('input');
  const frame = () => new Promise(requestAnimationFrame);
  const from = performance.now();
  Reflect.set(HTMLInputElement.prototype, 'value', query, input);
  input.dispatchEvent(new Event('input', { bubbles: true }));
  do await frame();
  while (panel.textContent.includes('Searching…'));
  await frame();
  return Math.round(performance.now() - from);
}

test('searching and exporting a journal of 50,000 entries', async () => {
  const phone = await Phone.start(test.info().outputPath('profile'));
  const player = await phone.open({ throttled: false });
  await player.field('Import').setInputFiles(writeRoster(test.info().outputPath('roster.json'), 1, 50_000));
  await player.find(new RegExp(VETERAN), 'link').click({ timeout: 120_000 });
  await player.tab('Journal');
  await player.find('Last time', 'region').waitFor();
  await phone.throttle();
  await player.tap('Search the journal');

  const times = {};
  for (const [name, query] of [
    ['A common word, at once', 'tactics'],
    ['A word that is nowhere, the first time', 'zeppelin'],
    ['The same, from then on', 'airship'],
    ['A common word, from then on', 'momentum'],
  ])
    times[name] = await phone.page.evaluate(timeSearch, query);

  await player.tap('Stop searching', 'Export the journal');
  const from = performance.now();
  const downloaded = phone.page.waitForEvent('download', { timeout: 300_000 });
  await player.tap('Export The whole journal');
  expect((await downloaded).suggestedFilename()).toMatch(/\.md$/);
  times['Exporting it all'] = Math.round(performance.now() - from);
  await phone.stop();
  console.table(times);
});
