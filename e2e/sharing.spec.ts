import { createHash } from 'node:crypto';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium';
import { expect, test } from './fixtures';
import { Player } from './player';

// Nothing here is offline, and precaching would slow every test.
test.use({ serviceWorkers: 'block' });

test.use({ permissions: ['clipboard-read', 'clipboard-write'], deviceScaleFactor: 2 });

async function linkFrom(player) {
  await player.tap('Menu', /^Share/);
  await player.choose('What to share', 'Whole sheet');
  await player.tap('Copy the link');
  await expect(player.find('Copied')).toBeVisible();
  await player.tap('Close');
  return player.page.evaluate(() => navigator.clipboard.readText());
}

async function otherPhone(browser, url) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(url);
  return new Player(page);
}

test('a link shows a preview, stores nothing until the player agrees, and then plays as their own', async ({
  player,
  browser,
  host,
}) => {
  await player.buildNightjar();
  const link = await linkFrom(player);
  const friend = await otherPhone(browser, link);
  await expect(friend.top).toContainText(/Nightjar.*Guardian.*HP6\/6/);
  await friend.page.goto(host.url);
  await expect(friend.find('Quick start PSIOPS')).toBeVisible();

  await friend.paste(link.slice(0, -20));
  await expect(friend.page.getByRole('alert')).toContainText('cut short or damaged');
  // The tray stays, with the text in it, so that it can be put right.
  await expect(friend.field('A link, or a backup’s text')).toHaveValue(link.slice(0, -20));
  await friend
    .field('A link, or a backup’s text')
    .fill(`this is me:\n> ${link.replaceAll(/.{70}/g, '$& \n> ')} !`);
  await friend.tap('Read it', 'Keep as my own');
  await friend.find(/^Nightjar/, 'link').click();
  await expect(friend.find('Roll Reflexes +2')).toBeVisible();
});

test('a teammate’s card follows newer snapshots only, and creation warns of their drive', async ({
  player,
  browser,
}) => {
  await player.buildNightjar();
  const older = await linkFrom(player);
  await player.tap('Decrease HP');
  const newer = await linkFrom(player);

  const gm = await otherPhone(browser, older);
  const card = gm.page.getByRole('article');
  await gm.tap('Keep as a teammate');
  for (const link of [newer, older]) {
    await gm.paste(link);
    await gm.tap('Keep as a teammate');
    await expect(gm.name).toHaveText('Squad');
    await expect(card).toContainText(/Nightjar.*HP5\/6.*As of/);
  }
  await expect(gm.page.getByRole('alert')).toContainText('newer snapshot');

  await gm.toRoster();
  await gm.tap('Step by step PSIOPS', ...Array(3).fill('Next'), 'Pick', /^Guardian/);
  await expect(gm.top).toContainText('Your teammate Nightjar already has Guardian.');
});

for (const [carries, notes, canBeOwn] of [
  ['the whole sheet', 'Short notes.', 1],
  [
    'only the card of a sheet that is too big',
    Array.from({ length: 40 }, (_, index) => createHash('sha256').update(String(index)).digest('hex')).join(
      ' ',
    ),
    0,
  ],
]) {
  test(`the camera reads a code that carries ${carries}`, async ({ player, host }) => {
    await player.buildNightjar();
    await player.tab('Dossier');
    await player.field('Notes').fill(notes);
    await player.tap('Menu', /^Share/);
    await player.choose('What to share', 'Whole sheet');
    await player.tap('Include notes');
    const frame = test.info().outputPath('camera.mjpeg');
    await player.find('QR code', 'img').screenshot({ path: frame, type: 'jpeg', quality: 70 });

    const args = [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${frame}`,
    ];
    const browser = await chromium.launch({ executablePath: findChromium(), channel: 'chromium', args });
    try {
      const friend = await otherPhone(browser, host.url);
      await friend.tap('Scan or paste', 'Scan a code');
      await expect(friend.page.getByRole('article')).toContainText('Nightjar');
      await expect(friend.find('Keep as my own')).toHaveCount(canBeOwn);
    } finally {
      await browser.close();
    }
  });
}

test('Share opens on the card, leaves notes behind until they are switched on, and offers a file for a link that a chat app would cut', async ({
  player,
  browser,
  host,
}) => {
  const name = await player.quickStart();
  await player.tab('Dossier');
  await player.field('Notes').fill('The secret.');
  await player.tap('Menu', /^Share/);
  await expect(player.find('Teammate card', 'radio')).toBeChecked();
  await expect(player.top).not.toContainText('1,000 characters');
  await player.choose('What to share', 'Whole sheet');
  for (const words of [
    /^Stays behind: journal, portrait, notes, drive’s answer and mission notes/,
    /over 1,000 characters/,
  ])
    await expect(player.top.getByText(words)).toBeInViewport({ ratio: 1 });
  await expect(player.find('QR code', 'img')).toBeInViewport({ ratio: 1 });
  const file = await player.download('Send as a file');
  expect(file).not.toContain('secret');
  await player.tap('Include notes');
  await expect(player.top).toContainText('Included: notes.');
  expect(JSON.parse(await player.download('Send as a file'))).toMatchObject({
    withoutPrivate: true,
    characters: [{ notes: 'The secret.' }],
  });
  await player.tap('Include private things');
  expect(await player.download('Send as a file')).not.toContain('withoutPrivate');

  // The file is a shared sheet as the link is, so it too makes a copy unless the player says that it is theirs.
  const ids = [];
  for (const keep of ['Keep as my own', /^This is mine/]) {
    const friend = await otherPhone(browser, host.url);
    await friend.importText(file);
    await friend.tap(keep);
    ids.push((await friend.find(new RegExp(`^${name}`), 'link').getAttribute('href')).split('/').at(-1));
  }
  const [{ id }] = JSON.parse(file).characters;
  expect(ids.map((each) => each === id)).toEqual([false, true]);
});

test('a link promises no separate copy on the phone that holds the original', async ({ player }) => {
  const name = await player.quickStart();
  const link = await linkFrom(player);
  await player.tap('Decrease HP');
  await player.saved();
  await player.page.goto(link);
  await expect(player.top).toContainText(`${name} is already on this device`);
  await expect(player.top).not.toContainText('separate copy');
  await player.tap('Keep as my own');
  await expect(player.top).toContainText('Already here');
});
