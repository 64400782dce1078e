import { expect } from '@playwright/test';
import { check, test } from './fixtures';
import { cardOf, copied, join, openCard } from './phones';

const CAMERA = 'Camera 7 at 52N';

/** A JPEG of 3000 by 2000 whose Exif names its camera, and says to turn it on its side. */
async function photo({ page }) {
  const url = await page.evaluate(() => {
    const context = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 }).getContext(
      '2d',
    );
    Object.assign(context, { fillStyle: '#17333b', strokeStyle: '#bfe8ee', lineWidth: 30 });
    context.fillRect(0, 0, 3000, 2000);
    for (const room of [
      [200, 200, 2600, 1600],
      [200, 200, 1100, 800],
      [2000, 200, 800, 900],
    ])
      context.strokeRect(...room);
    return context.canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  const turned = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), turned, Buffer.from(CAMERA)]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.of(0xff, 0xe1, 0, exif.length + 2),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: 'plan.jpg', mimeType: 'image/jpeg', buffer };
}

const hidden = (name, text) => ({ id: name.length, name, text, isPrivate: true });
const SCENE = {
  id: 1,
  name: 'Cable room',
  readAloud: 'Frost furs every cable.',
  secret: '',
  foes: [],
  people: [],
  clocks: [],
  tables: [],
  handouts: [hidden('Orders', 'Bring one headset home, whatever it costs.')],
  // It takes one slot. A Quick start operative does not always have two free.
  loot: [{ id: 2, shelf: 'items', fields: { name: 'M18 claymore' }, count: 1 }],
};

/** A GM who has a prepared mission, and an operative of their own. */
async function prepared(phones, url) {
  const gm = await phones.character(url, 'PSIOPS', 'Wren');
  await gm.toRoster();
  const briefing =
    'A listening post on the ice went quiet nine days ago. Last night it began to send again.\nFind out who is talking.';
  const fields = {
    key: 'salt',
    name: 'Salt Harbor',
    game: 'psiops',
    briefing,
    secret: '',
    scenes: [SCENE],
    ready: [],
  };
  const books = [{ game: 'gm', version: 2, entries: [{ shelf: 'missions', fields, at: 1 }] }];
  const backup = { format: 'dogtag', formatVersion: 1, characters: [], teammates: [], books };
  await gm.field('Import').setInputFiles({
    name: 'salt.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect(gm.top).toContainText('under Prepare');
  await gm.tap('Run a table', 'Start the table');
  return gm;
}

const topOfPlay = async (player) => (await player.find(/^Roll Strength/).boundingBox()).y;

test('the GM offers a character, shows, tells, gives and reads a sheet', async ({ phones, dogtag }) => {
  const [gm, ann] = await Promise.all([
    prepared(phones, dogtag.url),
    phones.character(dogtag.url, 'PSIOPS', 'Ann'),
  ]);
  const invite = await copied(gm, 'Copy the invite');
  await join(ann, invite);
  await gm.tap(
    'Everyone is here',
    'Start Salt Harbor',
    'Ready characters',
    'Add one of yours',
    /^Add Wren/,
    'Offer Wren',
  );
  const wren = await phones.open(invite);
  await expect(wren.find('Play Wren')).toBeVisible();
  await check(wren, 'ready to play');
  await wren.tap('Play Wren');
  await expect(wren.name).toHaveText('Wren');
  await expect(gm.top).toContainText('Taken by a player');
  await gm.tap('Done');
  await expect(wren.find(/Briefing A listening post/)).toBeVisible();

  await ann.tap('Accept', /Briefing/, 'Close');
  const top = await topOfPlay(ann);

  await gm.tap('Send');
  await gm.field('Title, if it needs one').fill('Floor plan');
  await gm.field('Choose a picture').setInputFiles(await photo(gm));
  await expect(gm.find('Show it full screen')).toBeVisible();
  await check(gm, 'Send');
  await gm.tap('Send', 'Send Orders');
  await gm.find('Ann', 'checkbox').check();
  await gm.tap('Send');

  await expect(ann.find(/For you alone/)).toBeVisible();
  expect(await topOfPlay(ann)).toBe(top);
  await check(ann, 'new handouts');
  await expect(ann.top).not.toContainText(/headset|Orders/);
  await ann.tap(/For you alone/);
  await expect(ann.top).toContainText('Bring one headset home');
  await ann.tap('Answer the GM in private');
  await ann.field('Message').fill('I will try.');
  await ann.tap('Send');
  await expect(gm.find(/For you alone from Ann/)).toBeVisible();
  await gm.tap(/For you alone from Ann/);
  await expect(gm.top).toContainText('I will try.');
  await gm.tap('Close');

  expect(await gm.tapsIn(() => gm.tap('Send M18 claymore', 'Give it to Ann'))).toBe(2);
  await ann.tab('Mission');
  await expect(ann.top).toContainText('The GM gives you M18 claymore');
  await expect(ann.find('Enlarge Floor plan')).toBeVisible();
  await check(ann, 'handouts');
  expect(await ann.tapsIn(() => ann.tap('Accept'))).toBe(1);
  await expect(gm.top).toContainText('With Ann');

  await ann.tap('Enlarge Floor plan', 'Zoom in');
  const picture = await ann
    .find('Floor plan', 'img')
    .evaluate(({ naturalWidth, naturalHeight, width, src }) => ({
      size: [naturalWidth, naturalHeight],
      width,
      bytes: atob(src.split(',')[1]),
    }));
  expect(picture).toEqual({ size: [1067, 1600], width: 2 * 390, bytes: expect.not.stringContaining(CAMERA) });

  await gm.tap('Compare');
  await expect(gm.find(/^M18 claymore/, 'row')).toBeVisible();
  await check(gm, 'Compare');
  await gm.tap('Close');
  await expect(cardOf(gm, 'Wren')).toBeVisible();
  await openCard(gm, 'Ann');
  await gm.tap('Read the sheet');
  await expect(gm.top).toContainText('M18 claymore');

  await ann.tap('Close');
  await ann.tab('Play');
  await ann.tap(/^The table/, 'The GM can read my sheet');
  await expect(gm.top).toContainText('Ann is not showing you their sheet');
  await ann.page.goto(invite);
  await expect(ann.find('Let the GM read it')).toBeVisible();
});
