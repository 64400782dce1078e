import { writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';

test('two missions offline: panic, a rendezvous, an injury, an advance, a death and a replacement', async ({
  player,
  host,
}) => {
  await player.buildNightjar();
  await player.loseNetwork(host);
  await player.page.reload();

  await player.tap(...Array(6).fill('Increase Stress'), 'Stress check');
  await player.myDice(3, 4, 2);
  await expect(player.result).toContainText(/Frail.*Armor 2 → 1/);
  await player.tap('Done', 'Roll Pyrokinesis');
  await player.myDice(1, 1);
  await player.tap('Done', 'Rendezvous');
  await expect(player.top).toContainText(/This will change.*Stress 6 → 0 to 5.*Pyrokinesis unlocked/);
  await player.myDice(4);
  await player.tap('Done');
  await player.sees({ Stress: 2, Momentum: 2 });

  await player.tap('Take damage');
  await player.choose('Damage before armor', 'Another number');
  await player.tap(...Array(5).fill('Increase Damage before armor'));
  await player.tap('Take it', 'Wound roll');
  await player.myDice(4, 4);
  await player.tap('Stay conscious');
  await player.myDice(2, 2);
  await player.tap('Revived');

  await player.tab('Mission');
  await player.tap('End the mission');
  await player.choose('Did you advance?', 'Yes, I advance');
  await expect(player.top).toContainText('Maximum HP 5 → 7 to 12');
  await player.myDice(3);
  await expect(player.find('Debrief', 'region')).toContainText(/1 injury.*Worst: brought down to 0 HP/);
  await player.tap('Share the debrief');
  expect(await player.download('As a picture')).toMatch(/^.PNG/);
  await player.tap('Close', 'Done');
  await player.sees({ HP: 9, Stress: 0 });
  await expect(player.find(/^Mission 1.*\+3 HP/)).toBeVisible();

  await player.tap('Start a mission');
  await player.field('Name').fill('Cold Orchard');
  await player.choose('Grenade 2', 'Stun');
  await player.tap('Deploy', 'Done');
  await player.tab('Play');
  await player.tap(...Array(9).fill('Decrease HP'), 'Wound roll');
  await player.myDice(2, 3);
  await expect(player.result).toContainText('The wound is fatal.');
  await player.tap('Send a replacement', 'Roll one now', 'Emergency insertion');
  await player.myDice(6, 6);
  await expect(player.result).toContainText('Tactical supplies 2 → 3');
  await player.tap('Done');

  await player.toRoster();
  await expect(player.find(/Cold Orchard/, 'link')).toHaveCount(2);
  await expect(player.find('Memorial', 'heading')).toBeVisible();
  await player.find(/^Nightjar.*Fell on Cold Orchard/, 'link').click();
  await player.tab('Journal');
  await player.field('Mission').selectOption({ label: 'Cold Orchard' });
  await expect(player.find('Entries', 'list')).not.toContainText('Stress check');
  await player.tap('Menu', 'Rules reference');
  await player.field('Search the rules').fill('insertoin');
  await expect(player.top).toContainText('The replacement joins the same mission.');
});

test('a portrait is scaled down and kept, and a file that will not do gets a message', async ({ player }) => {
  await player.quickStart();
  await player.tab('Dossier');
  const choose = (buffer) =>
    player.field('Choose a photo').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('not a picture'));
  await expect(player.page.getByRole('alert')).toContainText('not an image');
  const big = test.info().outputPath('big.png');
  writeFileSync(big, Buffer.alloc(25_000_001));
  await player.field('Choose a photo').setInputFiles(big);
  await expect(player.page.getByRole('alert')).toContainText('over 25 MB');

  await choose(await player.page.screenshot());
  await expect(player.find('Portrait', 'img')).toBeVisible();
  await player.saved();
  await player.page.reload();
  await player.tab('Dossier');
  await expect(player.find('Portrait', 'img')).toHaveJSProperty('naturalWidth', 384);
  await player.toRoster();
  await expect(player.find(/PSIOPS/, 'link').locator('img')).toHaveJSProperty('naturalWidth', 384);
});

test('a roll is copied as text for a chat', async ({ player, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.buildNightjar();
  await player.tap(/^Roll Tactics/);
  await player.myDice(4, 5);
  await player.tap('Copy as text');
  await expect(player.find('Copied')).toBeVisible();
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Nightjar: Tactics\n\[4, 5\] \+1 = 10: Success \(Tactics \+1\)\n.*\nMomentum: 2 → 4/,
  );
});
