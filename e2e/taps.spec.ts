import { GAMES } from '../src/app/games';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 390, height: 760 }, serviceWorkers: 'block' });

const DAY = 86_400_000;

const belowTheFold = ({ page }) =>
  page.getByRole('tabpanel').evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);

test('an attribute roll with real dice takes 3 taps, also after a reload, and the last roll again takes 1', async ({
  player,
}) => {
  await player.buildNightjar();
  await player.tap(/^Roll Strength/);
  await player.myDice(1, 2);
  await player.tap('Done');
  await player.page.reload();

  expect(await player.tapsIn(() => player.tap(/^Roll Tactics/, '4', '5'))).toBe(3);
  await expect(player.result).toContainText('10Success');
  await player.tap('Done', /^Roll Tactics/, 'Roll', 'Done');
  expect(await player.tapsIn(() => player.tap('Again'))).toBe(1);
  await expect(player.result).toContainText('Tactics +1');
  await player.tap('Done');
  await expect(await player.journal()).toContainText([
    'Tactics',
    'Tactics',
    'Tactics with my dice',
    'Strength with my dice',
  ]);
});

test('a pushed Alien shot with real dice takes at most 10 taps, ammo roll included', async ({ player }) => {
  await player.tap('Quick start Alien', 'Increase Stress', 'Increase Stress');
  const taps = await player.tapsIn(() =>
    player.tap(/^Roll Example/, 'Use my dice', 'No sixes', 'No sixes', '1 one', /^Push/, '1 six', '1 six'),
  );
  await expect(player.result).toContainText(/2 successes.*Damage dealt/);
  await player.tap('Done');
  await player.sees({ Stress: 3 });
  await expect(player.find(/^Roll Example.*ammo 1 /)).toBeVisible();
  expect(taps).toBeLessThanOrEqual(10);
});

test('Nothing answers for base and stress dice at once, and the app can roll what is left', async ({
  player,
}) => {
  await player.tap('Quick start Alien', 'Increase Stress', /^Roll Wits/, 'Use my dice', /^Nothing/);
  await expect(player.result).toContainText('Failure');
  await expect(player.result.getByRole('img', { name: /\d/ })).toHaveCount(0);
  await player.tap('Done', /^Roll Wits/, '1 six', 'Roll the rest for me');
  await expect(player.result.getByRole('img', { name: /^stress \d/ })).toHaveCount(1);
});

test('the keypad stays where it is from one die to the next', async ({ player }) => {
  await player.quickStart();
  await player.tap(/^Roll Tactics/, 'Use my dice');
  await player.find('3').dblclick();
  await expect(player.result.getByRole('img', { name: '3' })).toHaveCount(2);
});

test('taking a stated 6 damage takes 3 taps, and so does defending against +3', async ({ player }) => {
  await player.buildNightjar();
  const hit = await player.tapsIn(async () => {
    await player.tap('Take damage');
    await player.choose('Damage before armor', '6');
    await player.tap('Take it');
  });
  // Armor 2 stops two of the six.
  await player.sees({ HP: 2 });
  await player.tap('Done');
  const defence = await player.tapsIn(async () => {
    await player.tap('Roll Defend');
    await player.choose('Enemy’s damage', '+3');
    await player.tap('Roll');
  });
  await expect(player.result).toContainText('Reflexes +2');
  expect([hit, defence]).toEqual([3, 3]);
});

test('120 is added by a tap, the digits and Enter, as one step', async ({ player }) => {
  await player.tap('Quick start Twilight: 2000');
  await player.tab('Gear');
  await player.tap(/^Example rifle/);
  const taps = await player.tapsIn(async () => {
    await player.find('Spare rounds', 'spinbutton').click();
    await expect(player.field('Number')).toBeFocused();
    await player.page.keyboard.type('+120\n');
  });
  await player.sees({ 'Spare rounds': 180 });
  expect(taps).toBe(1);
  await player.tap('Done', 'Undo');
  await player.tab('Play');
  await expect(player.find(/^Roll Example.* 60 spare/)).toBeVisible();
});

test('writing a note takes 2 taps, and reading it a week later takes 1', async ({ player }) => {
  await player.quickStart();
  await player.tap(/^Roll Strength/, 'Roll', 'Done', 'Decrease HP');
  const written = await player.tapsIn(async () => {
    await player.tab('Journal');
    await player.tap('Add a note');
    await player.page.keyboard.type('The harbourmaster knows.');
  });
  await player.page.clock.setFixedTime(Date.now() + 7 * DAY);
  await player.page.reload();

  const read = await player.tapsIn(() => player.tab('Journal'));
  const lastTime = player.find('Last time', 'region');
  await expect(lastTime).toContainText(/7 days ago · 1 roll.*The harbourmaster knows.*HP 6 → 5/);
  await expect(lastTime).toBeInViewport({ ratio: 1 });
  expect([written, read]).toEqual([2, 1]);
});

for (const { title } of GAMES) {
  test(`a Quick start of ${title} has none of Play below the fold, with its greeting or its last roll`, async ({
    player,
  }) => {
    await player.tap(`Quick start ${title}`);
    const greeting = player.find('Welcome', 'region');
    await expect(greeting).toBeVisible();
    await expect(greeting).toContainText(`You are ${await player.name.textContent()}`);
    await player.page.evaluate(() => document.fonts.ready);
    expect(await belowTheFold(player)).toBe(0);

    await player.tap('Menu', 'Dice roller', 'Roll', 'Done');
    await expect(greeting).toBeHidden();
    await expect(player.find('Again')).toBeVisible();
    expect(await belowTheFold(player)).toBe(0);
  });
}
