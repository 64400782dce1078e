import { expect, test } from '@playwright/test';
import { median } from './percentile';
import { Phone } from './phone';

const WORDS = ['rifle', 'carbine', 'pistol', 'shotgun', 'launcher'];
const ROWS = Array.from(
  { length: 5000 },
  (_, index) => `Model ${index} ${WORDS[index % 5]},2,3,30,1,Made up for this table`,
);
const QUERIES = ['m', 'model 4', 'model 4999', 'zeppelin', 'rifle', 'carb 12', '', 'pistol 7', '3'];

/** Runs in the page: milliseconds from putting a query in the field to the frame that shows what it finds. */
async function timeSearch(query) {
  const input = document.querySelector('dialog[open] input');
  await new Promise((resolve) => setTimeout(resolve, 300));
  const from = performance.now();
  Reflect.set(HTMLInputElement.prototype, 'value', query, input);
  input.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Math.round(performance.now() - from);
}

test('a book of 5,000 entries', async () => {
  const phone = await Phone.start(test.info().outputPath('profile'));
  const player = await phone.open({ throttled: false });
  await player.importText(['Weapon,Damage,Crit,Mag,Weight,Note', ...ROWS].join('\n'), 'book.csv');
  await player.tap('Add');
  await expect(player.top).toContainText('5000 new');
  await player.tap('Quick start Twilight: 2000');
  await player.tab('Gear');
  await player.installed();
  await phone.throttle();
  await player.tap('Add a weapon');
  await expect(player.top).toContainText('From your book');
  const searches = [];
  for (const query of [...QUERIES, ...QUERIES]) searches.push(await phone.page.evaluate(timeSearch, query));
  await phone.stop();
  console.table({ 'Search, median': median(searches), 'Search, slowest': Math.max(...searches) });
});
