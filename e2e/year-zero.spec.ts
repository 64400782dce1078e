import { expect, test } from './fixtures';

/** Undo, redo and a reload must each leave exactly the costs that were on the sheet at that step. */
async function chargedOnce(player, afterRoll, afterPush) {
  await afterPush();
  await player.tap('Undo');
  await afterRoll();
  await player.page.reload();
  await afterRoll();
  await player.tap('Redo');
  await afterPush();
  await player.page.reload();
  await afterPush();
}

const times = (count, name) => Array(count).fill(name);

test('an evening of Alien offline, where a push charges stress and ammo exactly once', async ({
  player,
  host,
}) => {
  await player.loseNetwork(host);
  await player.page.reload();
  await player.tap(
    'Step by step Alien',
    /^Colonial Marine/,
    'Next',
    ...times(3, 'Increase Strength'),
    'Increase Agility',
    ...times(2, 'Increase Wits'),
    'Next',
  );
  await player.tap(...times(2, 'Increase Piloting'));
  await expect(player.top).toContainText('Piloting starts at 1 at most.');
  await player.tap('Next', 'Add a talent');
  await player.field('Name').fill('Steady hands');
  await player.tap('Add', 'Add a modifier');
  await player.field('Modifier on').selectOption('Ranged Combat');
  await player.tap('Done', 'Next', 'Add a weapon');
  await player.field('Name').fill('Carbine');
  await player.tap('Rifle', 'Done', 'Next');
  await player.field('Character’s name').fill('Quinn');
  await player.tap('Finish', 'Increase Stress');
  await player.sees({ Health: 4, Stress: 1 });
  await expect(player.top).toContainText('Resolve 3');

  // Four base dice, one stress die, and two ammo dice of which one is a 1. The push adds a stress die.
  await player.tap(/^Roll Carbine/, 'Steady hands +1');
  await expect(player.top).toContainText('4 base + 1 stress dice');
  await player.myDice('1 six', 'No sixes', '1 one');
  await player.tap('Push · +1 stress');
  await player.faces('1 six', 'No sixes');
  await expect(player.result).toContainText(/2 successes.*Damage dealt.* 2/);
  await player.tap('Done');
  const state = (stress) => async () => {
    await player.sees({ Stress: stress });
    await expect(player.find(/^Roll Carbine.*ammo 1 /)).toBeVisible();
  };
  await chargedOnce(player, state(1), state(2));

  await player.tap(...times(2, 'Increase Stress'), /^Roll Piloting/);
  await player.myDice('2 sixes', 'No sixes and a 1');
  await player.tap('Stress response');
  await player.myDice(6);
  await expect(player.result).toContainText('Mess Up');
  await player.tap('Done', 'Roll Panic');
  await player.myDice(3);
  await player.tap('Done');
  await expect(player.find('Paranoid')).toBeVisible();

  await player.tap('Take damage');
  await player.choose('Its extra successes', '3');
  await player.tap('Take it', 'Critical injury');
  await player.myDice(5, 4);
  await player.tap('Done', 'Rest, or pass time', 'Let it pass', 'Death roll');
  await player.myDice('1 six');
  await player.tap('Done');
  await player.sees({ Health: 1, Stress: 4 });
  await player.tap('Write it in');
  await player.field('Name').fill('Punctured lung');
  await player.tap('Done');
  await expect(player.find('Lethal: Punctured lung')).toBeVisible();
  await player.tab('Dossier');
  await player.tap('End the session', 'Rolled for panic', 'End it', 'Done');
  await player.page.reload();
  await player.tab('Dossier');
  await player.sees({ XP: 2 });
  await player.tap('Menu', 'Print');
  await expect(player.top).toContainText(/Punctured lung.*lethal, every stretch/);
});

test('an evening of Twilight: 2000 offline, where a push charges rounds and reliability exactly once', async ({
  player,
  host,
}) => {
  await player.loseNetwork(host);
  await player.page.reload();
  await player.tap(
    'Step by step Twilight: 2000',
    'Increase Strength',
    'Increase Agility',
    'Increase Intelligence',
    'Next',
    ...times(2, 'Increase Ranged Combat'),
  );
  await player.tap(...times(3, 'Next'), 'Add a weapon');
  await player.field('Name').fill('Rifle');
  await player.tap('Rifle');
  await player.find('Spare rounds', 'spinbutton').click();
  await player.field('Number').fill('10');
  await player.tap('Set');
  await player.tap('Done', 'Next');
  await player.field('Character’s name').fill('Novak');
  await player.tap('Finish', 'Start a fight');

  // A miss that spends 1 + 5 rounds, pushed into a hit that spends 1 + 3, with two 1s to jam it.
  await player.tap(/^Roll Rifle/);
  await player.choose('Ammo dice', '2');
  await expect(player.top).toContainText(/D10 \+ D8 \+ 2 ammo dice.*87% Success if pushed/);
  await player.myDice(4, 1, 1, 5);
  await player.tap('Push · each 1 costs reliability');
  await player.faces(7, 3, 2);
  await expect(player.result).toContainText(/1 success.*torso.*Damage dealt.* 2/);
  await player.tap('Done');
  const state = (words) => () => expect(player.find(words)).toBeVisible();
  await chargedOnce(player, state(/^Roll Rifle 24 of 30 · 10 spare$/), state(/^Roll Rifle 26 of 30.*jammed/));

  await player.tap(/Next round/, /^Roll Rifle/, 'Clear the jam');
  await player.myDice(6, 2);
  await player.tap('Done', 'Take damage');
  await player.myDice(1);
  await player.tap('Coolness roll');
  await player.myDice(2, 3);
  await player.tap('Done', 'End fight');
  await player.sees({ Damage: 2, Stress: 1 });

  await player.tab('Shifts');
  await player.field('Terrain').selectOption('Woods');
  await player.tap('Forage');
  await player.myDice(10, 2);
  await player.tap('Take one as water', 'Mark Survival for XP', 'Done', 'Sleep', 'Spend the shift', 'Done');
  await player.tab('Dossier');
  await player.tap(...times(5, 'Increase XP'), 'Raise a skill', 'Spend XP', 'Done');
  await player.page.reload();
  await expect(player.find(/^Roll Survival D\d+\+D6/)).toBeVisible();
  await player.tab('Gear');
  await player.sees({ Food: 4, Water: 4 });
  await player.tap('Menu', 'Rules reference');
  await player.field('Search the rules').fill('jam');
  await expect(player.top).toContainText('two or more jam it');
});
