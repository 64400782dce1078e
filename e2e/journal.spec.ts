import { expect, test } from './fixtures';
import { VETERAN, writeRoster } from './large-roster';

test.use({ serviceWorkers: 'block' });

test('the first screen’s roll can be tried, and makes no character', async ({ player }) => {
  await player.tap(/^Try a roll/);
  await expect(player.find(/^Try another roll.*(Failure|uccess)/)).toBeFocused();
  await player.page.reload();
  await expect(player.find('Quick start PSIOPS')).toBeVisible();
  for (const way of [player.field('Import'), player.find('Scan or paste')])
    await expect(way).toBeInViewport();
});

test('a long journal is searched to its first entry, keeps its place and filter, and is exported whole', async ({
  player,
}) => {
  await player.field('Import').setInputFiles(writeRoster(test.info().outputPath('roster.json'), 1, 2000));
  await player.find(new RegExp(VETERAN), 'link').click();
  await player.tab('Journal');
  await player.tap('Search the journal');
  await player.page.keyboard.type('tactics');
  const lines = player.find('Entries', 'list').locator('[aria-expanded]');
  await expect(lines.filter({ hasText: /^Momentum/ })).toHaveCount(0);
  await expect(lines).toHaveCount(100);
  const panel = player.page.getByRole('tabpanel');
  await panel.evaluate((element) => element.scrollTo(0, 900));
  await player.tab('Gear');
  await player.tab('Journal');
  await expect(player.field('Search the journal')).toHaveValue('tactics');
  await expect(panel).toHaveJSProperty('scrollTop', 900);

  await player.field('Search the journal').fill('zeppelin');
  await expect(panel).toContainText('Nothing in the journal, the notes or the handouts has those words.');
  await player.tap('Stop searching', 'Export the journal');
  const text = await player.download('Export The whole journal');
  expect(text.match(/^- \*\*Tactics/gm)).toHaveLength(1000);
});

test('a tablet shows three tabs at once, and the chosen one takes the last column', async ({ player }) => {
  await player.page.setViewportSize({ width: 1024, height: 768 });
  await player.tap('Quick start Beam Saber');
  const shown = (name) => expect(player.find(name, 'tabpanel')).toBeInViewport();
  for (const name of ['Play', 'Pilot', 'Vehicle']) await shown(name);
  await player.tab('Journal');
  for (const name of ['Play', 'Pilot', 'Journal']) await shown(name);
  await expect(player.page.getByRole('tabpanel')).toHaveCount(3);
});

test('a tall photo keeps its head, and its crop can be moved', async ({ player }) => {
  await player.quickStart();
  await player.tab('Dossier');
  const photo = await player.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 1200 });
    const pen = canvas.getContext('2d');
    ['red', 'lime', 'blue'].forEach((colour, third) => {
      pen.fillStyle = colour;
      pen.fillRect(0, third * 400, 400, 400);
    });
    return canvas.toDataURL().split(',')[1];
  });
  await player
    .field('Choose a photo')
    .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: Buffer.from(photo, 'base64') });
  const middle = () =>
    player.find('Portrait', 'img').evaluate(async ({ src }) => {
      // The page's own image may be given a new crop while it is being decoded.
      const image = Object.assign(new Image(), { src });
      const pen = new OffscreenCanvas(3, 3).getContext('2d');
      await image.decode();
      pen.drawImage(image, 0, 0, 3, 3);
      const [red, green, blue] = pen.getImageData(1, 1, 1, 1).data;
      return ['red', 'green', 'blue'][[red, green, blue].indexOf(Math.max(red, green, blue))];
    });
  expect(await middle()).toBe('red');
  await player.choose('Move the crop', 'End');
  await expect.poll(middle).toBe('blue');
});
