import { expect } from '@playwright/test';
import { test } from './fixtures';
import { addFoe, REVEALED, tableOf, tapOn } from './gm';

/** The tray names the foe in its header, and has nothing to scroll to. */
async function expectFit({ top }, foe) {
  await expect(top.getByRole('heading').first().locator('..')).toContainText(foe);
  const hidden = await top.evaluate((tray) =>
    [...tray.querySelectorAll('*')]
      .filter((each) => getComputedStyle(each).overflowY === 'auto')
      .map(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight),
  );
  expect(Math.max(...hidden)).toBe(0);
}

async function facingFourFoes(phones, dogtag, game) {
  const [gm, ann] = await tableOf(phones, dogtag, game, 'Ann');
  await ann.page.setViewportSize({ width: 390, height: 760 });
  await addFoe(gm, 'Sergeant', REVEALED);
  await addFoe(gm, 'Border guard', { ...REVEALED, 'How many': '3' });
  await expect(ann.top).toContainText('4 foes');
  return [gm, ann];
}

test('PSIOPS’s attack and Defend fit a phone at a table, and name the foe', async ({ phones, dogtag }) => {
  const [gm, ann] = await facingFourFoes(phones, dogtag, 'PSIOPS');
  // Quick start rolls one of these.
  await ann
    .find(/^Roll (Assault rifle|Shotgun|Sniper rifle)/)
    .first()
    .click();
  await ann.field('Target').selectOption({ label: 'Border guard 2' });
  await expectFit(ann, 'Border guard 2: armor 0');
  await ann.tap('Close', 'Roll Defend');
  await expectFit(ann, 'Defend');
  await ann.tap('Close');

  await tapOn(gm, 'Sergeant', 'Attack…');
  await gm.tap('Ignores armor', 'At Ann');
  await ann.tap('Roll for it');
  await expectFit(ann, 'against Sergeant');
  await expect(ann.find('Ignores armor')).toHaveAttribute('aria-pressed', 'true');
  await ann.myDice(6, 6);
  await expect(ann.result).toContainText('Sergeant does not touch you.');
});

test('Twilight’s attack, the tallest of the other games’, fits too', async ({ phones, dogtag }) => {
  const [, ann] = await facingFourFoes(phones, dogtag, 'Twilight: 2000');
  await ann.tap(/^Roll Example rifle/);
  await expectFit(ann, 'Sergeant: no armor');
});
