import { expect } from '@playwright/test';
import { check, expectPlayFits, test } from './fixtures';
import { cardOf, copied, expectMeter, join, openCard, startDogtag } from './phones';

async function hostedBy(host, guest) {
  await host.tap('Menu', /^The table/, /^Start a table/, 'Start the table');
  await join(guest, await copied(host, 'Copy the invite'));
  await host.tap('Close');
}

test('two pilots share a squad, which holds what each of them adds', async ({ phones, dogtag }) => {
  const [ito, sato] = [
    await phones.character(dogtag.url, 'Beam Saber', 'Ito'),
    await phones.character(dogtag.url, 'Beam Saber', 'Sato'),
  ];
  await hostedBy(ito, sato);
  await ito.tap(/^The table/, 'Share my squad', 'Close');
  await sato.tap('Join it', 'Join the squad');
  for (const pilot of [ito, sato]) await pilot.tab('Squad');
  await Promise.all([ito, sato].map((pilot) => pilot.tap('Increase Squad XP')));
  for (const pilot of [ito, sato]) await pilot.sees({ 'Squad XP': 2 });
  await sato.tap('Undo');
  for (const pilot of [ito, sato]) await pilot.sees({ 'Squad XP': 1 });

  for (const pilot of [ito, sato]) await pilot.tab('Play');
  await openCard(ito, 'Sato');
  await ito.tap(/^Lead a group action/, 'Battle');
  await sato.tap('Accept');
  for (const pilot of [ito, sato]) {
    await expect(pilot.find(/^Group Battle/)).toBeVisible();
    await expectPlayFits(pilot);
  }
  await check(sato, 'Play in a group action');
});

test('first aid is offered in its result, and shows what it will change', async ({ phones, dogtag }) => {
  const [doc, hicks] = [
    await phones.character(dogtag.url, 'Twilight: 2000', 'Doc'),
    await phones.character(dogtag.url, 'Twilight: 2000', 'Hicks'),
  ];
  await hostedBy(doc, hicks);
  await hicks.tap('Increase Damage', 'Increase Damage');
  await expectMeter(doc, 'Hicks', 'Damage', 2);
  await doc.tap(/^Roll Medical Aid/, 'Use my dice');
  while (!(await doc.find('Done').isVisible())) await doc.faces(6);
  await doc.find('Send to Hicks').first().click();
  await expect(hicks.top).toContainText(
    'Doc gives you first aid. That is only for those whom damage has incapacitated.',
  );
  await hicks.tap('Decline');
  await expect(doc.find('Hicks: declined')).toBeVisible();
});

test('with no relay, a gift goes by link, and comes back by link when it is declined', async ({ phones }) => {
  const dogtag = await startDogtag('--no-relay');
  try {
    expect((await fetch(`${dogtag.url}relay`)).status).toBe(404);
    const [ripley, dallas] = [
      await phones.character(dogtag.url, 'Alien', 'Ripley'),
      await phones.character(dogtag.url, 'Alien', 'Dallas'),
    ];
    await dallas.tap('Menu', /^The table/, /^Show my code/);
    await ripley.page.goto(await copied(dallas, 'Copy the link'));
    await dallas.tap('Close', 'Close');
    await ripley.tap('Open it as Ripley');
    await openCard(ripley, 'Dallas');
    await ripley.tap('Give something', /^Give Example pistol/);
    const gift = await copied(ripley, 'Copy the link');
    await ripley.tap('Close');
    await expect(ripley.find(/^Roll Example pistol/)).toHaveCount(0);

    await dallas.page.goto(gift);
    await expect(dallas.top).toContainText('Ripley gives you Example pistol');
    await dallas.tap('Decline', 'Show the code');
    await ripley.page.goto(await copied(dallas, 'Copy the link'));
    await expect(ripley.find(/^Roll Example pistol/)).toHaveCount(1);

    await openCard(ripley, 'Dallas');
    await ripley.tap(/^Show my code/);
    await dallas.tap('Close');
    await dallas.page.goto(await copied(ripley, 'Copy the link'));
    await expect(dallas.name).toHaveText('Dallas');
    await dallas.page.goto(gift);
    await expect(dallas.top).toContainText('That link is old');
    expect(phones.wire).toEqual([]);
  } finally {
    await dogtag.stop();
  }
});

test('away from a table, none of its code is loaded and no socket is opened', async ({ phones, dogtag }) => {
  const player = await phones.open('about:blank');
  const scripts = [];
  player.page.on('request', (request) => scripts.push(request.url()));
  await player.page.goto(dogtag.url);
  await player.quickStart();
  await player.tap(/^Roll Tactics/, 'Roll', 'Done', 'Menu', 'Close');
  await player.tab('Journal');
  const sources = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
  expect(sources.filter((source) => /dogtagRelay|pingreq|Left \$\{/.test(source))).toEqual([]);
  expect(phones.wire).toEqual([]);
});

test('the table’s screens fit a small phone, and can be read out', async ({ phones, dogtag }) => {
  phones.options = { viewport: { width: 320, height: 568 } };
  const gm = await phones.open(dogtag.url);
  await gm.tap('Run a table', 'Advanced');
  await expect(gm.field('Relay')).toContainText('The host');
  await check(gm, 'a new table');
  await gm.tap('Start the table');
  const invite = await copied(gm, 'Copy the invite');
  await check(gm, 'the invite');
  const ann = await phones.character(dogtag.url, 'PSIOPS', 'Ann');
  const bo = await phones.character(dogtag.url, 'PSIOPS', 'Bo');
  await ann.page.goto(invite);
  await expect(ann.find('Join as Ann')).toBeVisible();
  await expect(ann.top).toContainText('The GM is here');
  await check(ann, 'joining');
  await ann.tap('Join as Ann');
  await join(bo, invite);
  await bo.tap(/^Roll Tactics/, 'Roll', 'Done');
  await openCard(bo, 'Ann');
  await check(bo, 'a teammate');
  await bo.tap('Give something', 'Give Helmet');
  await expect(ann.find('Accept')).toBeVisible();
  await check(ann, 'a request');
  await bo.tap(/^The table/);
  await check(bo, 'the table');
  await ann.toRoster();
  await expect(ann.find('Answer')).toBeVisible();
  await check(ann, 'a request on the roster');
  await ann.tap('Manage Ann', /^Delete/);
  await expect(cardOf(gm, 'Ann')).toContainText('away');
  await check(gm, 'the GM’s screen');
});
