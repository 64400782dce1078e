import { expect } from '@playwright/test';
import { check, test } from './fixtures';
import { cardOf, copied, expectMeter, join } from './phones';

const header = ({ page }) => page.locator('header').first();

test('a tablet and a second tab only watch, until the player plays there', async ({ phones, dogtag }) => {
  const [gm, phone] = await Promise.all([
    phones.open(dogtag.url),
    phones.character(dogtag.url, 'PSIOPS', 'Ann'),
  ]);
  await gm.tap('Run a table', 'Start the table');
  await join(phone, await copied(gm, 'Copy the invite'));
  await expect(header(phone)).toContainText('Live');
  await phone.toRoster();
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('Back up all')]);
  await phone.find(/Ann/, 'link').click();

  const tablet = await phones.open(dogtag.url, { viewport: { width: 320, height: 568 } });
  await tablet.page.getByLabel('Import').setInputFiles(await download.path());
  await tablet.find(/Ann/, 'link').click();
  await expect(tablet.top).toContainText('last played on another device');
  await check(tablet, 'a character that is played elsewhere');
  await phone.tap('Decrease HP');
  await expectMeter(gm, 'Ann', 'HP', 5);
  await expect(header(tablet)).not.toContainText('Live');

  await tablet.tap('Play here');
  await expectMeter(gm, 'Ann', 'HP', 6);
  await expect(header(tablet)).toContainText('Live');
  await phone.tap('Play here');
  await expectMeter(gm, 'Ann', 'HP', 5);

  const second = await phone.page.context().newPage();
  await second.goto(phone.page.url());
  await expect(header({ page: second })).toContainText('Live');
  await expect(phone.top).toContainText('last played in another tab');

  await phone.find('Momentum', 'spinbutton').focus();
  for (let point = 2; point < 20; point++) await phone.page.keyboard.press('ArrowUp');
  await expectMeter(gm, 'Ann', 'Momentum', 20);
  const overflowing = (meters) => meters.filter((meter) => meter.scrollWidth > meter.clientWidth).length;
  expect(await cardOf(gm, 'Ann').getByRole('meter').evaluateAll(overflowing)).toBe(0);
  const labelHeight = async (name) =>
    (await cardOf(gm, 'Ann').getByRole('meter', { name }).locator('p').boundingBox()).height;
  expect(await labelHeight('Momentum')).toBe(await labelHeight('HP'));
});

test('with no relay, a player scans the GM’s code and sees the foes', async ({ phones, dogtag }) => {
  const [gm, ann] = await Promise.all([
    phones.open(dogtag.url),
    phones.character(dogtag.url, 'PSIOPS', 'Ann'),
  ]);
  await gm.tap('Run a table', 'Advanced');
  await gm.field('Relay').selectOption({ label: 'None: codes and links' });
  await gm.tap('Start the table', 'Add a foe');
  await gm.field('Name').fill('Sergeant');
  await gm.tap('Add', /^Reveal/);
  await ann.tap('Menu', /^The table/, /^Show my code/);
  await gm.page.goto(await copied(ann, 'Copy the link'));
  await gm.tap(/^Open it as/, 'Open Ann’s card', 'Show them a code');
  await ann.page.goto(await copied(gm, 'Copy the link'));
  await ann.tap('Open it as Ann');
  await expect(ann.top).toContainText('Sergeant');
});

test('a table whose code fails to load comes back by itself', async ({ phones, dogtag }) => {
  const [gm, ann] = await Promise.all([
    phones.open(dogtag.url),
    phones.character(dogtag.url, 'PSIOPS', 'Ann'),
  ]);
  await gm.tap('Run a table', 'Start the table');
  await join(ann, await copied(gm, 'Copy the invite'));
  await ann.saved();
  const failed = [];
  await ann.page.route(/\/assets\/table-/, (route) => {
    const url = route.request().url();
    return failed.includes(url) ? route.continue() : (failed.push(url), route.abort());
  });
  await ann.page.reload();
  await expect(header(ann)).toContainText('Live');
  expect(failed).not.toEqual([]);
});
