import { alienActor, GEAR_ROWS, saved, twilightActor, WEAPON_ROWS } from '../src/transfer/testing/samples';
import { expect, test } from './fixtures';

const FIVE_THINGS = 'Flare x4\nRope\n2 × Bandage\nLamp\nMap';

for (const { game, ratings, talents, gear, shown } of [
  {
    game: 'Alien',
    ratings: {
      Strength: 5,
      Agility: 4,
      Wits: 3,
      Empathy: 4,
      Stamina: 2,
      Mobility: 1,
      Piloting: 4,
      'Ranged Combat': 3,
      Comtech: 1,
      Command: 2,
    },
    talents: 'Talents',
    gear: 'Gear',
    shown: { Health: 5 },
  },
  {
    game: 'Twilight: 2000',
    ratings: {
      Strength: 'A',
      Agility: 'B',
      Intelligence: 'B',
      Empathy: 'D',
      Stamina: 'C',
      Driving: 'A',
      Mobility: 'D',
      'Ranged Combat': 'B',
      Recon: 'C',
      Tech: 'D',
    },
    talents: 'Specialties',
    gear: 'Combat gear',
    shown: { Damage: 0 },
  },
]) {
  test(`copying in a character of ${game} takes at most 35 taps`, async ({ player }) => {
    await player.find('I have a character').waitFor();
    const taps = await player.tapsIn(async () => {
      await player.tap('I have a character', new RegExp(`^${game}`));
      await player.type('Name', 'Quinn');
      for (const [rating, value] of Object.entries(ratings)) await player.choose(rating, String(value));
      await player.type(talents, 'Steady hands');
      await player.type('Weapons', 'Old rifle, damage 3\nKnife');
      await player.type('Armor', 'Vest, armor 2');
      await player.type(gear, FIVE_THINGS);
      await player.tap('Play this character');
      await player.sees(shown);
    });
    console.log(`${game}: copied in with ${taps} taps`);
    expect(taps).toBeLessThanOrEqual(35);
    await expect(player.name).toHaveText('Quinn');
    await expect(player.find(/^Roll Old rifle/)).toBeVisible();
    await player.tab('Gear');
    await expect(player.top).toContainText(/Vest.*armor 2.*Flare ×4.*Bandage ×2/);
  });
}

test('a half-copied character outlasts a reload, and a figure that cannot be read is named', async ({
  openTab,
}) => {
  const player = await openTab('#/copy/psiops');
  await player.type('Codename', 'Wren');
  await player.type('Stress', 'lots');
  await player.page.reload();
  await player.tap('Play this character');
  await expect(player.page.getByRole('alert')).toContainText('Stress: “lots” is not a whole number.');
  await player.type('Stress', '2');
  await player.tap('Play this character');
  await player.sees({ HP: 6, Stress: 2 });
});

test('offline, a spreadsheet fills the book, which a sheet, Quick start and a friend draw on', async ({
  player,
  host,
}) => {
  await player.loseNetwork(host);
  await player.page.reload();
  const file = saved([...WEAPON_ROWS, ['Flare gun', '5', '1', '1', '3', '', '2', '1', '0', '4-Jan']], {
    separator: ';',
  });
  await player.importText(file, 'weapons.csv');
  await expect(player.top.getByRole('alert')).toContainText(/Row 6, “Flare gun”: Weight “4-Jan” is a date/);
  await player.field('Weight').selectOption('Note');
  await expect(player.top).toContainText('5 new');
  await player.field('Weight').selectOption('Weight');
  await player.tap('Add');
  await expect(player.top).toContainText('Imported to your Twilight: 2000 book: 4 new. Left out 1 row.');
  await player.importText(file.replace('Hunting rifle;5;1;3', 'Hunting rifle;5;1;4'), 'weapons.csv');
  await player.tap('Add');
  await expect(player.top).toContainText('1 updated and 3 as before');

  await player.tap('Quick start Twilight: 2000');
  await player.tab('Gear');
  await expect(player.top).not.toContainText('Example rifle');
  await player.tap('Add a weapon');
  await player.field('Name').fill('hunt');
  await player.tap(/^Add Hunting rifle/);
  await expect(player.find(/^Hunting rifle 4\/4 rounds · damage 4/).last()).toBeVisible();
  await player.tap('Add gear');
  await player.field('Name').fill('Shovel');
  await player.tap('Add', 'Save to my book');
  await expect(player.top).toContainText('Shovel is in your book.');

  await player.tap('Done', 'Menu', /^My book/);
  const book = await player.download('Send as a file');
  await player.tap('Remove these 5');
  await expect(player.top).toContainText('Removed 5 entries');
  await player.importText(book);
  await player.tap('Add');
  await expect(player.top).toContainText(/Hunting rifle.*Shovel/);
});

test('pasted rows go to the book, and its injury fills itself in when it is rolled', async ({ openTab }) => {
  const player = await openTab('#/book/alien');
  for (const rows of [
    saved(GEAR_ROWS, { separator: '\t' }),
    'D66\tInjury\tTime limit\n54\tTorn lung\tOne shift',
  ]) {
    await player.tap('Paste rows');
    await player.field('Rows').fill(rows);
    await player.tap('Read it', 'Add');
    await expect(player.page.getByRole('dialog')).toHaveCount(0);
  }
  await player.toRoster();
  await player.tap('Quick start Alien', 'Take damage');
  await player.choose('Its extra successes', '4');
  await player.tap('Take it', 'Critical injury');
  await player.myDice(5, 4);
  await expect(player.result).toContainText('From your book: Torn lung. Lethal: a death roll every shift.');
});

test('Foundry actors become characters, and fetch nothing', async ({ player }) => {
  await player.importText(JSON.stringify(alienActor()));
  await expect(player.top).toContainText('Ward rifle: Cost: $800');
  await player.tap('Add');
  await player.sees({ Health: 2, Stress: 3 });
  await player.saved();
  await player.page.reload();
  await player.tab('Dossier');
  await expect(player.field('Notes')).toHaveValue(/^One\.\n• Two\n[^]*Hide the sample/);

  await player.toRoster();
  await player.importText(JSON.stringify({ ...alienActor(), type: 'creature' }));
  await expect(player.page.getByRole('alert')).toContainText('Okonkwo is a creature');
  await player.importText(JSON.stringify(twilightActor()));
  await player.tap('Add');
  await expect(player.find(/^Roll Battle rifle 12 of 20 · 60 spare/)).toBeVisible();
});
