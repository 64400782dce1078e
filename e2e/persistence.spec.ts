import { expect, test } from './fixtures';

test('Settings show whether the app is ready offline, whether storage is persistent, and the last backup', async ({
  context,
  openTab,
}) => {
  await context.addInitScript(() => {
    let asked = false;
    if (!navigator.storage) return;
    navigator.storage.persist = async () => (asked = true);
    navigator.storage.persisted = async () => asked;
  });
  const player = await openTab('#/settings');
  await expect(player.top).toContainText(/Ready offline.*Storage is not persistent.*No backup yet/);
  await player.toRoster();
  await player.quickStart();
  await player.tap('Menu', 'Settings');
  await player.download('Back up all');
  await expect(player.top).toContainText(/Storage is persistent.*Last backup: \w+ \d+, \d{4}/);
});

test('the browser’s install prompt is offered when there is one', async ({ player }) => {
  await expect(player.find('Quick start PSIOPS')).toBeVisible();
  await player.page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (document.title = 'Prompted') }),
    ),
  );
  await player.tap('Install');
  await expect(player.page).toHaveTitle('Prompted');
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Mobile/15E148 Safari/604.1',
  });

  test('a tab says how to install, and that the installed app has its own storage', async ({ player }) => {
    await expect(player.top).toContainText(/Add to Home Screen.*its own storage.*Quick start/);
  });

  test('an empty installed app offers to bring a character over', async ({ context, openTab }) => {
    await context.addInitScript(() => (navigator.standalone = true));
    const player = await openTab();
    await expect(player.find('Bring a character over', 'heading')).toBeVisible();
    await expect(player.top).not.toContainText('Add to Home Screen');
  });
});

test('a backup is suggested after a mission, and after a week of changes without one', async ({ player }) => {
  const suggestion = player.page.getByText('Time for a backup?');
  const daysLater = async (days) => {
    await player.saved();
    await player.page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await player.page.reload();
    await player.sees({ HP: 6 });
  };
  await player.quickStart();
  await player.tab('Mission');
  await player.tap('End the mission', 'End mission', 'Done');
  await expect(suggestion).toBeVisible();
  await player.download('Back up');
  await expect(suggestion).toBeHidden();

  await player.tab('Play');
  await player.tap('Increase Momentum');
  await daysLater(6);
  await player.tap('Menu', 'Close');
  await expect(suggestion).toBeHidden();
  await daysLater(8);
  await expect(suggestion).toBeVisible();
});
