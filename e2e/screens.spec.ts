import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

/** Targets under 44 px, and anything that scrolls sideways. */
function layoutFaults() {
  const label = (element) => element.getAttribute('aria-label') ?? element.textContent.slice(0, 40);
  const small = [...document.querySelectorAll('button, a, input, select, summary')].filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
  });
  const wide = [...document.querySelectorAll('html, div')].filter(
    (element) =>
      (element === document.documentElement || getComputedStyle(element).overflowX === 'auto') &&
      element.scrollWidth > element.clientWidth,
  );
  return [
    ...small.map((element) => `small: ${label(element)}`),
    ...wide.map((element) => `wide: ${label(element)}`),
  ];
}

const TRAYS = {
  Play: [
    /^Roll Assault rifle/,
    'Roll Defend',
    'Spend momentum',
    'Health and armor',
    'Stress and panic',
    'Rendezvous',
    'Menu',
  ],
  Talents: [/^Roll Pyrokinesis/, 'Edit Pyrokinesis'],
  Gear: [/^Handgun/, 'Use a supply'],
  Mission: ['End the mission', 'Add a clock', 'Dice roller'],
  Dossier: [],
  Log: [],
};

for (const colorScheme of ['dark', 'light']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 568 } });

    test('tabs and trays fit 320 px, keep their targets, and pass axe', async ({ player }) => {
      const check = async (where) => {
        const { violations } = await new AxeBuilder({ page: player.page }).setLegacyMode().analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
        expect.soft([...found, ...(await player.page.evaluate(layoutFaults))], String(where)).toEqual([]);
      };

      await expect(player.find('Quick start PSIOPS')).toBeVisible();
      await check('roster');
      await player.buildNightjar();
      await player.tap('Roll Defend');
      await player.myDice(1, 2);
      await check('result');
      await player.tap('Done');
      for (const [tab, openers] of Object.entries(TRAYS)) {
        await player.tab(tab);
        await check(tab);
        for (const opener of openers) {
          await player.tap(opener);
          await expect(player.page.getByRole('dialog')).toBeVisible();
          await check(opener);
          await player.tap('Close');
        }
      }
    });
  });
}
