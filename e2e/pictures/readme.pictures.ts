import { expect } from '@playwright/test';
import { test } from '../live/fixtures';
import { roll } from '../live/gm';
import { cardOf, copied } from '../live/phones';

const SHARP = { deviceScaleFactor: 2 };
const picture = ({ page }, name) => page.screenshot({ path: `docs/pictures/${name}.png` });

test('takes the README’s pictures, from the example mission', async ({ phones, dogtag }) => {
  const gm = await phones.open(dogtag.url, { viewport: { width: 1180, height: 760 } });
  await gm.tap('Run a table', 'Start the table');
  const invite = await copied(gm, 'Copy the invite');
  await gm.tap('Run the example mission');
  const [heron, vesper] = [await phones.open(invite, SHARP), await phones.open(invite)];
  await heron.tap('Play Heron');
  await heron.tab('Dossier');
  await heron.tap('Keep a safe copy', 'Turn it on');
  await heron.find('Copy the words').waitFor();
  await heron.tap('Close');
  await heron.tab('Play');
  await vesper.tap('Play Vesper');
  await expect(cardOf(gm, 'Vesper')).toBeVisible();
  await heron.tap(/^Roll Tactics/);
  await roll(heron, 6, 6);
  await heron.tap(/^Roll Strength/);
  await roll(heron, 2, 1);
  await heron.tap('Decrease HP', 'Decrease HP');
  await vesper.tap(/^Roll Willpower/);
  await roll(vesper, 5, 3);
  await expect(cardOf(gm, 'Vesper')).toContainText(/partial|success/i);
  await picture(gm, 'table');

  await heron.tab('Mission');
  await heron.tap('End the mission');
  await heron.choose('Did you advance?', 'Yes, I advance');
  await heron.choose('Reward', 'Talent');
  await heron.myDice(1, 4);
  await heron.field('For the record').fill('We left the bell where it was.');
  await heron.field('For the record').blur();
  await expect(heron.page.getByText('Safe if you lose this phone')).toBeVisible();
  await picture(heron, 'debrief');
  await heron.tap('Done');
  await heron.tab('Dossier');
  await expect(heron.find(/with Vesper/)).toBeVisible();
  await picture(heron, 'dossier');
});
