import { expect } from '@playwright/test';
import { check, expectPlayFits, test } from './fixtures';
import { roll, says } from './gm';
import { cardOf, copied, join } from './phones';

const ATTACKS = '1-3 Looms: stress +1, panic\n4-6 Rakes: 7 dice, damage 1, piercing, panic on a hit';

test('an Alien hunt runs from stealth to the creature’s death, with no number entered twice', async ({
  phones,
  dogtag,
}) => {
  const [gm, ripley] = await Promise.all([
    phones.open(dogtag.url),
    phones.character(dogtag.url, 'Alien', 'Ripley'),
  ]);
  const creature = cardOf(gm, 'Lurker');
  await gm.tap('Run a table');
  await gm.field('Game').selectOption({ label: 'Alien' });
  await gm.tap('Start the table');
  await join(ripley, await copied(gm, 'Copy the invite'));
  await expect(cardOf(gm, 'Ripley')).toBeVisible();

  await gm.tap('Add a foe');
  await gm.field('Name').fill('Lurker');
  await gm.choose(/^Speed/, '2');
  await gm.choose('Acid splash', '3');
  await gm.top.getByText('Attach a rollable table').click();
  await gm.tap('New table');
  await gm.field('Name').fill('Lurker attacks');
  await gm.field('Rows').fill(ATTACKS);
  await gm.tap('Done', 'Add');

  await ripley.tap('Stealth', /^Motion tracker/);
  await roll(ripley, '1 one');
  await says(gm, 'Ripley asks for Motion tracker');
  await gm.tap('Say it aloud');

  await creature.getByRole('button', { name: /^Lurker/ }).click();
  await gm.tap('Who sees whom…');
  await roll(gm, '1 six');
  await says(ripley, 'against 1 success');
  await ripley.tap('Roll for it');
  await ripley.myDice('2 sixes');
  await expect(ripley.result).toContainText('You see them first');
  await ripley.tap('Ambush', 'Done');
  await expect(cardOf(gm, 'Ripley')).toContainText('Ambushing');
  await expect(ripley.top).not.toContainText('Lurker');

  // Ripley draws no card, and the creature draws two.
  await gm.tap('Reveal', 'Initiative');
  await roll(gm, 4, 8);

  // Play fits with the round's line, a condition and the last roll.
  await says(ripley, 'your turn');
  await expectPlayFits(ripley);
  await check(ripley, 'Play in a fight');

  // The ambush is on already. Two successes with bare hands do 2, so the acid has 3 + 2 dice.
  await ripley.tap(/^Roll Unarmed/);
  await expect(ripley.find('Modifiers', 'list')).toContainText('Ambush or helpless target +2');
  await roll(ripley, '2 sixes');
  await gm.tap('Apply');
  await says(gm, 'Lurker splashes acid on anyone Adjacent: 5 dice');
  await gm.tap('Roll acid splash');
  await roll(gm, 'No sixes');

  await gm.tap(/Next turn/, 'Attack…');
  await says(gm, 'Read as: 7 dice, damage 1, piercing, panic on a hit.');
  await check(gm, 'a creature’s attacks');
  await roll(gm, 5, '1 six');
  await says(ripley, 'Lurker hits with 1 success, damage 1, piercing, panic on a hit');
  await ripley.tap('Accept', 'Take it', 'Panic roll');
  await ripley.myDice(1);
  await expect(ripley.result).toContainText('Keeping cool');
  await ripley.tap('Done', /^Roll Unarmed/);
  await roll(ripley, '2 sixes');
  await gm.tap('Apply', 'Skip');
  await gm.tap('Roll its fate');
  await gm.myDice(6);
  await gm.tap('It dies', 'Done');
  await expect(creature).toContainText('Dead');
});
