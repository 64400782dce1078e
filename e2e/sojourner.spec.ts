import { expect, test } from './fixtures';

test('SOJOURNER: a fight down to dying and stabilizing, offline', async ({ player, host }) => {
  await player.tap('Step by step SOJOURNER');
  await player.choose('Class', 'Warrior');
  await player.tap('Next', 'Increase Might', 'Increase Might', 'Increase Endurance', 'Next');
  for (let point = 0; point < 4; point++) await player.tap('Increase Vitality', 'Increase Stamina');
  await player.tap('Next', 'Add an item');
  await player.field('Name').fill('Maul');
  await player.tap('Add');
  await player.field('Where it is').selectOption({ label: 'one hand' });
  await player.choose('Weapon', 'Heavy');
  await player.tap('Done', 'Next', 'Next');
  await player.field('Character’s name').fill('Brandt');
  await player.tap('Finish');
  await player.saved();
  await player.loseNetwork(host);
  await player.page.reload();

  // Edge is only shown until the table says what it does.
  await player.tap('Roll Initiative', 'Prepared +1');
  await expect(player.top).toContainText('Edge +1, not applied');
  await player.tap('Set up for your table');
  await player.choose('What Edge does', 'Extra dice');
  await player.choose('A tied roll', 'Fails');
  await player.tap('Done');
  await player.myDice(1, 3, 9);
  await expect(player.result).toContainText('Your unit acts on 3');

  await player.tap('My turn', /^Roll Maul/);
  // d8 beats d8 in 28 falls of 64.
  await expect(player.find('Odds', 'list')).toContainText('44% Success');
  await player.myDice(6, 2, 17);
  await expect(player.result).toContainText(/Damage dealt less what they block 1(?!\d)/);
  await player.tap(/^Boon: Skirmish/, 'Done', /^Roll Maul/);
  await expect(player.top.getByRole('alert')).toHaveText('Your action is spent.');
  await player.tap('Do it anyway');
  await player.myDice(1, 5, 2);
  await expect(player.result).toContainText('Overruled');

  await player.tap('End turn', 'Roll Defend');
  await player.choose('How', 'Guard');
  await player.myDice(1, 6, 4);
  await player.tap(/^It was Harm or Shoot/, 'Done', 'Take damage');
  await player.choose('Amount', '4');
  await player.tap('Take it', 'Done');
  await player.sees({ Damage: 4, Stress: 1 });
  await expect(player.find('Dying')).toBeVisible();

  await player.tap('My turn', 'End turn');
  await player.saved();
  await player.page.reload();
  await player.tap('Stabilize');
  await player.myDice(1, 4, 5);
  await expect(player.result).toContainText('Fatigue 0 → 1');
  await player.tap('My turn', 'End turn', 'Stabilize');
  await player.myDice(5, 2, 5);
  await player.tap('Done');
  await expect(player.find('Stable')).toBeVisible();
  await expect(player.find('Dying')).toBeHidden();

  await player.tap('Undo');
  await expect(player.find('Stabilize')).toBeVisible();
});
