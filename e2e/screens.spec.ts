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
  PSIOPS: {
    Play: [
      /^Roll Handgun/,
      'Roll Defend',
      'Spend momentum',
      'Health and armor',
      'Stress and panic',
      'Rendezvous',
      'Menu',
    ],
    Talents: [/^Roll /, /^Edit /],
    Gear: [/^Handgun/, 'Use a supply'],
    Mission: ['End the mission', 'Add a clock', 'Dice roller'],
    Dossier: [],
    Log: [],
  },
  Alien: {
    Play: [/^Roll Example pistol/, 'Take damage', 'Rest, or pass time'],
    State: ['Roll Hardship'],
    Gear: [/^Example pistol/],
    Dossier: ['End the session'],
    Log: [],
  },
  'Twilight: 2000': {
    Play: [/^Roll Example rifle/, 'Take a hit', 'Take an action', 'Line of sight'],
    State: [],
    Gear: [/^Example rifle/, /^Example vest/],
    Shifts: ['Forage'],
    Dossier: ['Learn a specialty'],
    Log: [],
  },
};

for (const colorScheme of ['dark', 'light']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 568 } });

    for (const [game, trays] of Object.entries(TRAYS)) {
      test(`the tabs and trays of ${game} fit 320 px, keep their targets, and pass axe`, async ({
        player,
      }) => {
        const check = async (where) => {
          const { violations } = await new AxeBuilder({ page: player.page }).setLegacyMode().analyze();
          const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
          expect.soft([...found, ...(await player.page.evaluate(layoutFaults))], String(where)).toEqual([]);
        };

        await expect(player.find(`Quick start ${game}`)).toBeVisible();
        await check('roster');
        await player.tap(`Quick start ${game}`, /^Roll Strength/, 'Roll');
        await check('result');
        await player.tap('Done');
        for (const [tab, openers] of Object.entries(trays)) {
          await player.tab(tab);
          await check(tab);
          for (const opener of openers) {
            await player.find(opener).first().click();
            await expect(player.page.getByRole('dialog')).toBeVisible();
            await check(opener);
            await player.tap('Close');
          }
        }
      });
    }
  });
}
