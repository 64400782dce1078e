import { expect, test } from '@playwright/test';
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

const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

test('a book of 5,000 entries', async () => {
  const [full, empty] = await Promise.all(
    ['full', 'empty'].map((name) => Phone.start(test.info().outputPath(name))),
  );
  let player = await full.open({ throttled: false });
  await player.importText(['Weapon,Damage,Crit,Mag,Weight,Note', ...ROWS].join('\n'), 'book.csv');
  await player.tap('Add');
  await expect(player.top).toContainText('5000 new');
  await player.tap('Quick start Twilight: 2000');
  await player.tab('Gear');
  await player.installed();
  await full.throttle();
  await player.tap('Add a weapon');
  await expect(player.top).toContainText('From your book');
  const searches = [];
  for (const query of [...QUERIES, ...QUERIES]) searches.push(await full.page.evaluate(timeSearch, query));
  await player.tap('Close');
  await player.toRoster();
  await player.tap('New character');

  // The operative's own book is the one that could slow its start.
  await full.throttle(1);
  await player.quickStart();
  await player.tap('Menu', /^My book/);
  await player.importText(['Item', ...ROWS.map((row) => row.split(',')[0])].join('\n'), 'book.csv');
  await player.tap('Add');
  await expect(player.top).toContainText('5000 new');
  player = await empty.open({ throttled: false });
  await player.quickStart();
  await player.installed();
  await player.saved();
  const starts = { full: [], empty: [] };
  for (let round = 0; round < 11; round++)
    for (const [name, phone] of Object.entries({ full, empty })) {
      starts[name].push((await phone.timeStart()).play);
      await phone.rest();
    }
  await Promise.all([full.stop(), empty.stop()]);
  console.table({
    'Search, median': median(searches),
    'Search, slowest': Math.max(...searches),
    'Start with full books': median(starts.full),
    'Start with none': median(starts.empty),
  });
});
