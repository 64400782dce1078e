import { expect } from '@playwright/test';
import { check, test } from './fixtures';
import { HOSTS, thoroughUnless } from './hosts';
import { copied, expectMeter, join } from './phones';

const header = ({ page }) => page.locator('header').first();
const standing = ({ page }) => page.getByRole('status', { name: 'Safe copy' });
const open = (player, name) => player.find(name, 'link').click();

async function upToDate(player) {
  await player.toRoster();
  await expect(standing(player)).toContainText('Up to date');
}

/** Ends on the tray with the words, and gives them. */
async function turnOn(player) {
  expect(await player.tapsIn(() => player.tap('Keep a safe copy', 'Turn it on'))).toBe(2);
  return copied(player, 'Copy the words');
}

async function bringBack(player, words) {
  const typed = words.split(' ').map((word, index) => `${index + 1}. ${word.toUpperCase()}`);
  await player.tap('From my other phone');
  await player.field('Your words').fill(typed.join('\n'));
  await player.tap('Bring them back');
  await expect(standing(player)).toContainText('Up to date');
}

for (const [name, start] of Object.entries(HOSTS))
  test(
    `a lost phone and a lost GM’s screen come back through ${name}`,
    thoroughUnless(name, 'Worker'),
    async ({ phones }) => {
      const host = await start();
      try {
        const [gm, phone] = await Promise.all([
          phones.open(host.url),
          phones.character(host.url, 'PSIOPS', 'Ann'),
        ]);
        await gm.tap('Run a table', 'Start the table');
        await join(phone, await copied(gm, 'Copy the invite'));
        // The offer at a table waits for a tab that has room for it.
        await phone.tab('Dossier');
        const words = await turnOn(phone);
        await phone.tap('Close');
        await phone.tab('Play');
        await phone.tap('Decrease HP', /^Roll Tactics/, 'Roll', 'Done');
        await phone.tab('Dossier');
        await phone.field('Notes').fill('Trust nobody.');
        await phone
          .field('Choose a photo')
          .setInputFiles(new URL('../../public/icon-192.png', import.meta.url).pathname);
        await expect(phone.find('Portrait', 'img')).toBeVisible();
        await phone.page.goto(`${host.url}#/book/alien`);
        await phone.tap('Paste rows');
        await phone.field('Rows').fill('D66\tInjury\tTime limit\n54\tTorn lung\tOne shift');
        await phone.tap('Read it', 'Add');
        await expect(phone.page.getByRole('dialog')).toHaveCount(0);
        await gm.toRoster();
        const gmWords = await turnOn(gm);
        await expect(standing(gm)).toContainText('Up to date');
        await upToDate(phone);
        await Promise.all([phone, gm].map(({ page }) => page.context().close()));

        const [newGm, newPhone] = await Promise.all([phones.open(host.url), phones.open(host.url)]);
        await Promise.all([bringBack(newGm, gmWords), bringBack(newPhone, words)]);
        await newGm.page.locator('main a').first().click();
        await open(newPhone, /Ann/);
        await newPhone.sees({ HP: 5 });
        for (const player of [newGm, newPhone]) {
          await expect(player.top).toContainText('Your safe copy brings its changes here');
          await player.tap('Play here');
          await expect(header(player)).toContainText('Live');
        }
        await newPhone.tap('Decrease HP');
        await expectMeter(newGm, 'Ann', 'HP', 4);
        await expect((await newPhone.journal()).filter({ hasText: 'Tactics' })).toHaveCount(1);
        await newPhone.tab('Dossier');
        await expect(newPhone.field('Notes')).toHaveValue('Trust nobody.');
        await expect(newPhone.find('Portrait', 'img')).toBeVisible();
        await newPhone.page.goto(`${host.url}#/book/alien`);
        await expect(newPhone.top).toContainText('Torn lung');
      } finally {
        await (host.remove ?? host.stop)();
      }
    },
  );

test('nothing of it loads unasked, two devices stay in step, and the player picks if both were played', async ({
  phones,
  dogtag,
}) => {
  const phone = await phones.character(dogtag.url, 'PSIOPS', 'Ann');
  await phone.tab('Mission');
  await phone.tap('End the mission', 'End mission', 'Done');
  await expect(phone.find('Keep a safe copy')).toBeVisible();
  await check(phone, 'the offer');
  await phone.toRoster();
  await expect(phone.top).toContainText('Only on this device');
  const asked = () =>
    phone.page.evaluate(() => [
      ...new Set(
        performance
          .getEntriesByType('resource')
          .flatMap(({ name }) => /\/(SafeCopyTrays|controls|store)\b/.exec(name)?.[1] ?? []),
      ),
    ]);
  expect(await asked()).toEqual([]);
  await phone.tap('Keep a safe copy');
  await check(phone, 'turning it on');
  await phone.tap('Turn it on');
  await expect(standing(phone)).toContainText('Up to date');
  expect(await asked()).toEqual(expect.arrayContaining(['SafeCopyTrays', 'controls', 'store']));
  await check(phone, 'the words');
  await phone.tap('Add a device');
  const link = await copied(phone, 'Copy the link');
  await phone.tap('Close', 'Close', /^Safe copy/);
  await check(phone, 'managing it');
  await phone.tap('Close');

  const tablet = await phones.open(dogtag.url + new URL(link).hash);
  await expect(tablet.find('Bring them back')).toBeVisible();
  await expect(tablet.page).toHaveURL(/#\/characters$/);
  await check(tablet, 'an opened link');
  await tablet.tap('Bring them back');
  await Promise.all([open(tablet, /Ann/), open(phone, /Ann/)]);
  // A device that regains its network asks the host at once, which saves waiting for its next poll.
  const setOnline = (player, isOnline) => player.page.context().setOffline(!isOnline);
  await tablet.sees({ HP: 6 });
  await setOnline(tablet, false);
  await phone.tap('Decrease HP');
  await upToDate(phone);
  await setOnline(tablet, true);
  await tablet.sees({ HP: 5 });

  await setOnline(tablet, false);
  await tablet.tap('Increase Stress');
  await open(phone, /Ann/);
  await phone.tap('Decrease HP');
  await upToDate(phone);
  await setOnline(tablet, true);
  await tablet.tap('Compare');
  await expect(tablet.find('HP 5 4', 'row')).toBeVisible();
  await check(tablet, 'two sheets');
  await tablet.tap('Play the other’s');
  await tablet.sees({ HP: 4, Stress: 0 });
  await upToDate(tablet);
  await expect(tablet.find(/Ann.*The copy you did not pick.*Stress 1/, 'link')).toBeVisible();
  await tablet.tap('From my other phone');
  await check(tablet, 'typing the words');
});
