import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { GAMES } from '../../src/app/games';
import { alienActor, GEAR_ROWS, saved } from '../../src/transfer/testing/samples';
import { expect, test } from '../fixtures';
import { crawl } from './crawl';
import { installInspector } from './inspect';

/** A few of the trays that lie deepest, which show that the walk got there. */
const DEEPEST = {
  psiops: ['Share', 'Rules', 'House rules'],
  alien: ['Hardship'],
  twilight: ['Forage'],
  'beam-saber': ['Reward', 'Trust', 'Entanglement'],
  sojourner: ['Table settings', 'Absorb Impact'],
};

const fixture = (id) =>
  readFileSync(new URL(`../../src/store/fixtures/${id}-1.json`, import.meta.url), 'utf8');

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });

test.beforeEach(async ({ player: { page } }) => {
  await page.evaluate(axe.source);
  await page.evaluate(installInspector);
  await page.exposeFunction('resize', (width, height) => page.setViewportSize({ width, height }));
});

async function check({ page }, where) {
  await expect(page.locator('[data-loading]')).toHaveCount(0);
  expect.soft(await page.evaluate(() => window.inspect()), where).toEqual([]);
}

for (const { id, title: game } of GAMES) {
  test(`every tab and tray of ${game}`, { tag: id === 'psiops' ? [] : '@thorough' }, async ({ player }) => {
    test.slow();
    await player.tap(`Quick start ${game}`);
    await player.saved();
    const fresh = await player.page.evaluate(crawl);
    await player.page.evaluate(() => (location.hash = '/characters'));
    await player.importText(fixture(id));
    await expect(player.page.getByText(/^Imported/)).toBeVisible();
    await player.page.evaluate(
      (played) => (location.hash = `/sheet/${played}`),
      JSON.parse(fixture(id)).characters[0].id,
    );
    await player.saved();
    const { faults, titles, views } = await player.page.evaluate(crawl);
    console.log(`${game}: ${views} views of ${titles.length} trays`);
    expect.soft([...fresh.faults, ...faults]).toEqual([]);
    expect(titles).toEqual(expect.arrayContaining(DEEPEST[id] ?? ['Share']));
  });

  test(`the creation steps and the print page of ${game}`, async ({ player }) => {
    await player.tap(`Step by step ${game}`);
    const [next, finish] = [player.find('Next'), player.find('Finish')];
    for (let step = 1; ; step++) {
      await expect(next.or(finish)).toBeVisible();
      await check(player, `step ${step}`);
      if (await finish.isVisible()) break;
      await next.click();
    }
    await player.tap('Roll the rest', 'Roll', 'Close', 'Menu', 'Print');
    await expect(player.page.getByRole('heading', { level: 2 }).first()).toBeVisible();
    await check(player, 'print');
  });
}

test('the screens around the sheets', async ({ player }) => {
  const visit = async (where, shown) => {
    await expect(player.top.getByText(shown).first()).toBeVisible();
    await check(player, where);
  };
  await visit('empty roster', 'Quick start');
  await player.importText('nonsense');
  await visit('refused import', 'not a Dogtag backup');
  await player.importText(fixture('psiops'));
  await visit('roster', /^Imported/);
  await player.importText(fixture('psiops').replace(/"notes": "/, '"notes": "More. '));
  await visit('conflict', 'Keep both');
  await player.tap('Replace');
  await visit('bin', 'Empty the bin');
  for (const [opener, shown] of [
    ['Empty the bin', 'Erase for good'],
    ['New character', 'Quick start'],
    [/^Manage/, 'Duplicate'],
    ['Scan or paste', 'Read it'],
  ]) {
    await player.tap(opener);
    await visit(String(opener), shown);
    await player.tap('Close');
  }
  await player.find('Squad', 'link').click();
  await visit('squad', /^As of/);
  await player.toRoster();
  await player.find('Settings', 'link').click();
  await visit('settings', 'Theme');
  await player.tap('Credits and licences');
  await visit('credits', 'Zachary Taylor');
  await player.toRoster();
  await player.find(/PSIOPS/, 'link').click();
  await player.page.evaluate(
    () => (navigator.clipboard.writeText = async (link) => void (location.href = link)),
  );
  await player.tap('Menu', /^Share/);
  await player.choose('What to share', 'Whole sheet');
  await player.tap('Copy the link');
  await visit('a shared link', 'Keep as my own');
});

test('the screens that import', async ({ player }) => {
  const visit = async (where, shown) => {
    await expect(player.top.getByText(shown).first()).toBeVisible();
    await check(player, where);
  };
  await player.importText(JSON.stringify(alienActor()));
  await visit('a Foundry actor', 'With no place here');
  await player.tap('Close');
  await player.importText(`${saved(GEAR_ROWS)}\nRope,some\n,1`, 'gear.csv');
  await visit('rows', '1 row cannot be read');
  await player.tap('Change what each column is', /^Edit Rope/);
  await visit('an entry of a preview', 'Add a modifier');
  await player.tap('Done', 'Add', 'My book');
  await visit('the choice of game', 'Each game has a book');
  await player.tap(/^Alien/);
  await visit('a book', 'Glow stick');
  await player.tap('Templates');
  await visit('templates', 'Injuries');
  await player.tap('Close');
  await player.toRoster();
  await player.tap('I have a character', /^Alien/);
  await player.type('Gear', 'Glow stick x2');
  await player.type('Weapons', 'Maintenance jack');
  await visit('the paper page', 'from your book');
  await player.tap('Check this character');
  await visit('a paper character', 'What kind of weapon is it?');
});
