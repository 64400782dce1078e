import { expect, test } from './fixtures';

async function add(player, opener, name) {
  await player.tap(opener);
  await player.field('Name').fill(name);
  await player.tap('Add');
}

test('a mission and its downtime offline, resumed after a reload and undone in the middle', async ({
  player,
  host,
}) => {
  await player.loseNetwork(host);
  await player.page.reload();
  await player.tap(
    'Step by step Beam Saber',
    /^Ace/,
    'Next',
    'Increase Hunt',
    'Increase Battle',
    'Increase Engineer',
    'Next',
  );
  await add(player, 'Add a connection', 'Ito');
  await player.field('Belief 1').fill('Never misses');
  await player.tap('Done', 'Next');
  for (const quirk of ['Fast', 'Loud', 'Old', 'Huge']) await add(player, 'Add a quirk', quirk);
  await player.tap('Next');
  for (const faction of ['Union', 'Crown']) {
    await add(player, 'Add a faction', faction);
    await player.tap('Done');
  }
  await player.field('Patron').selectOption('Union');
  await player.tap('Add an upgrade', /^Guerilla Hideout/, 'Next');
  await player.field('Character’s name').fill('Sato');
  await player.tap('Finish');

  await player.tab('Mission');
  await player.field('Target faction').selectOption('Crown');
  await player.tap(/^Start the mission/, 'A bold plan +1');
  await player.myDice(4);
  await expect(player.result).toContainText('You start in a risky position.');
  await player.tap('Done');

  // A pushed roll costs harm, which is resisted from the same result.
  await player.tab('Play');
  await player.tap(/^Roll Hunt/, 'Push');
  await player.myDice(5);
  await player.tap('Level 2 harm', 'Resist Level 2 harm', 'Insight · 2d');
  await player.faces(4);
  await player.tap('Name it');
  await player.field('What it is').fill('Cracked ribs');
  await player.tap('Done');
  await expect(player.find(/^Declare and spend armor/)).toBeVisible();
  await player.tap('Done');
  await player.sees({ Stress: 4 });
  await expect(player.find('Cracked ribs · harm 1')).toBeVisible();
  await player.tap(/^Roll Maneuver/, 'Push');
  await player.myDice(6);
  await player.tap('Done');
  await player.sees({ Quirks: 3 });

  // Supply is 4 on one die, with 1 of each from a democracy. Rep is 2, and 1 for the target's tier.
  await player.tap('End the mission', 'End it', 'Reward', 'I furthered my Drive');
  await player.myDice(4);
  await player.page.reload();
  await player.tap('Assign', 'Assign', 'Trust', 'Civilians died −1', 'Apply');
  await expect(player.result).toContainText(/Crown: status.*0 → −1/);
  await player.tap('Done', 'Undo', 'Trust', 'Apply', 'Entanglement');
  await player.myDice(5);
  await player.tap('Deal with it', 'I take 3 stress', 'Apply', 'Downtime');
  await player.sees({ Stress: 7, Drive: 1 });

  await player.tap(/^Upkeep/);
  await player.myDice(2);
  await player.tap('Done', /^Cut Loose/);
  await player.myDice(5);
  await player.tap('Done', /^Recover/);
  await player.myDice(6);
  await player.tap(
    'Improve it · 1 Personnel',
    'Done',
    /^Train/,
    'Do it',
    'Done',
    /^Manufacture/,
    'Increase Materiel for more dice',
    'Increase Materiel for more dice',
  );
  await expect(player.top.getByRole('alert')).toHaveText('That takes 2 Materiel, and the squad has 1.');
  await player.tap('Cancel', 'End downtime', 'End it', 'Done');

  await player.sees({ Stress: 3, Quirks: 4 });
  await expect(player.find('Cracked ribs · harm 1')).toBeHidden();
  await player.tab('Squad');
  await player.sees({ Materiel: 2, Personnel: 2, Rep: 3 });
  await expect(player.top).toContainText('Mission 2: planning');
});
