import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { writeRoster } from './large-roster';

const largeBackup = () => readFileSync(writeRoster(test.info().outputPath('roster.json'), 3, 3000), 'utf8');

function noteProgress() {
  window.stages = new Set();
  new MutationObserver(() => {
    const bar = document.querySelector('progress');
    if (bar) window.stages.add(bar.labels[0].textContent);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test('a large backup is read in a worker, under a progress bar, and comes out as it went in', async ({
  player,
}) => {
  const text = largeBackup();
  await player.page.evaluate(noteProgress);
  await Promise.all([player.page.waitForEvent('worker'), player.importText(text)]);
  await expect(player.page.getByText('Imported 3 characters.')).toBeVisible();
  expect(JSON.parse(await player.download('Back up all'))).toEqual(JSON.parse(text));
  expect(await player.page.evaluate(() => [...window.stages])).toEqual(
    expect.arrayContaining(['Importing…', 'Gathering the logs…']),
  );
  await expect(player.page.getByRole('progressbar')).toBeHidden();

  await player.importText(text);
  await expect(player.page.getByText(/^Skipped 3 characters/)).toBeVisible();
  await player.importText(text.replace('"id":"e2999"', '"id":"other"'));
  await expect(player.find('Keep both')).toBeVisible();
});

test('a large backup that is cut short is refused with the cause', async ({ player }) => {
  await player.importText(largeBackup().slice(0, -50));
  await expect(player.page.getByRole('alert')).toContainText('cut short');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a large backup is still imported when the worker cannot be fetched', async ({ player }) => {
    await player.page.route('**/reader.worker-*.js', (route) => route.abort());
    await player.importText(largeBackup());
    await expect(player.page.getByText('Imported 3 characters.')).toBeVisible();
  });
});
