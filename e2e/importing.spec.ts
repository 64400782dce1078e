import { alienActor, GEAR_ROWS, saved, twilightActor, WEAPON_ROWS } from '../src/transfer/testing/samples';
import { workbook } from '../src/transfer/testing/workbook';
import { expect, test } from './fixtures';

// Filling the precache takes longer than most of these tests do.
test.use({ serviceWorkers: 'block' });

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
      await player.tap('Check this character', 'Add');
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
  await player.tap('Check this character');
  await expect(player.page.getByRole('alert')).toContainText('Stress: “lots” is not a whole number.');
  await player.type('Stress', '2');
  await player.tap('Check this character', 'Add');
  await player.sees({ HP: 6, Stress: 2 });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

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
    await expect(player.find(/^Edit Flare gun/)).toContainText(
      /Assumed:.*weight 1.*Row 6: Weight “4-Jan” is a date/,
    );
    await player.tap('Change what each column is');
    await player.field('Weight').selectOption('Note');
    await expect(player.top).not.toContainText('is a date');
    await player.field('Weight').selectOption('Weight');
    await player.tap('Add');
    await expect(player.top).toContainText('Imported to your Twilight: 2000 book: 5 new.');
    await player.importText(file.replace('Hunting rifle;5;1;3', 'Hunting rifle;5;1;4'), 'weapons.csv');
    await expect(player.find(/^Edit Hunting rifle/)).toContainText('damage 3 → damage 4');
    await player.tap('Add');
    await expect(player.top).toContainText('1 updated and 4 as before');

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
    await player.tap('Remove these 6');
    await expect(player.top).toContainText('Removed 6 entries');
    await player.importText(book);
    await player.tap('Add');
    await expect(player.top).toContainText(/Hunting rifle.*Shovel/);
  });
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
  await expect(player.top).toContainText(/Ward rifle.*Cost: \$800/);
  await player.tap('Add');
  await player.sees({ Health: 2, Stress: 3 });
  await player.saved();
  await player.page.reload();
  await player.tab('Dossier');
  await expect(player.field('Notes')).toHaveValue(/^One\.\n• Two\n[^]*Hide the sample/);

  await player.toRoster();
  await player.importText(JSON.stringify({ ...alienActor(), type: 'spacecraft' }));
  await expect(player.page.getByRole('alert')).toContainText('Okonkwo is a spacecraft');
  await player.importText(JSON.stringify(twilightActor()));
  await player.tap('Add');
  await expect(player.find(/^Roll Battle rifle 12 of 20 · 60 spare/)).toBeVisible();
});

test('a paper character is asked about and corrected before it is stored, and a draft can be cleared', async ({
  openTab,
}) => {
  const player = await openTab('#/copy/twilight');
  await player.type('Name', 'Abandoned');
  await player.tap('Clear the page');
  await expect(player.field('Name')).toHaveValue('');
  await player.tap('Take back');
  await expect(player.field('Name')).toHaveValue('Abandoned');
  await player.tap('Clear the page');
  await player.page.reload();
  await expect(player.field('Name')).toHaveValue('');

  await player.type('Weapons', 'Frag grenade x2\nCarbine, mag 20, 2 mags');
  await player.tap(
    'Check this character',
    'Thrown',
    /^Edit Carbine/,
    'Increase Damage',
    'Increase Spare rounds',
    'Done',
  );
  await expect(player.find(/^Edit Carbine/)).toContainText(/damage 3.*spare rounds 41.*Assumed:/);
  await player.page.reload();
  await player.tap('Check this character', 'Add');
  await player.tab('Gear');
  await expect(player.find(/^Carbine/)).toContainText('20/20 rounds · 41 spare rounds · damage 3');
  await player.tap(/^Frag grenade/);
  await expect(player.find('Thrown', 'radio')).toBeChecked();
});

test('a pasted line is filed as what it is, and a book’s entry is edited in its own form', async ({
  openTab,
}) => {
  const player = await openTab('#/book/twilight');
  await player.tap('Paste rows');
  await player.field('Rows').fill('M16A2, ROF 3, damage 2, mag 30\nWheelman');
  await player.tap('Read it', 'Specialties', 'Add', /^Edit M16A2/, 'Increase Rate of fire');
  await player.field('Name').fill('M16A4');
  await player.tap('Done');
  await expect(player.find(/^Edit M16/)).toHaveText([/M16A4.*rate of fire 4/]);
  await player.tap('Take back');
  await expect(player.find(/^Edit M16/)).toHaveText([/M16A2.*rate of fire 3/]);
  await player.field('Kind').selectOption('Specialties');
  await expect(player.find(/^Edit /)).toHaveText([/Wheelman/]);
});

test('an entry that changes kind in the preview keeps its new name, and no figure of the other kind', async ({
  openTab,
}) => {
  const player = await openTab('#/book/twilight');
  await player.importText('Weapon,Range,Weight\nJack,0,2', 'rows.csv');
  await player.tap(/^Edit Jack/, 'Decrease Reliability');
  await player.field('Name').fill('Car jack');
  await player.field('This is one of').selectOption('Gear and armor');
  await player.tap('Done');
  await expect(player.find(/^Edit Car jack/)).toContainText('weight 2');
  await expect(player.find(/^Edit Car jack/)).not.toContainText('reliability');
});

for (const [game, row, control, after] of [
  ['psiops', 'Item,Slots\nThing,1', 'Limited uses', 'uses 3'],
  ['beam-saber', 'Item,Load\nThing,1', 'Fine', 'fine'],
  ['sojourner', 'Item,Burden,Price\nThing,1,5', 'Increase Burden', 'burden 2'],
  ['sojourner', 'Ability,Takes\nThing,action', 'Increase Stress to use', 'stress 1'],
  ['alien', 'Injury,Time limit\nThing,round', 'Needs surgery', 'needs surgery'],
  ['alien', 'Foe,Health\nThing,5', 'Armor piercing', 'Armor piercing'],
]) {
  test(`${game} has its form for ${row.split(',')[0]} in a preview, with no sheet open`, async ({
    openTab,
  }) => {
    const player = await openTab(`#/book/${game}`);
    await player.importText(row, 'rows.csv');
    await player.tap(/^Edit Thing/, control, 'Done', 'Add');
    await expect(player.find(/^Edit Thing/)).toContainText(after);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a workbook and a Markdown table import, and a PDF leads to the paper page', async ({
    player,
    host,
  }) => {
    await player.loseNetwork(host);
    await player.page.reload();
    // The library unpacks a sheet of this size in a worker, which the content security policy has to allow.
    const many = Array.from({ length: 3000 }, (_, index) => [`Gun ${index}`, 2, 3, 30, 'x'.repeat(60)]);
    await player.importText(
      workbook({ Guns: [['Weapon', 'ROF', 'Crit', 'Mag', 'Note'], ...many] }),
      'guns.xlsx',
    );
    await player.tap('Add');
    await expect(player.top).toContainText('Twilight: 2000 book: 3000 new.');
    await player.importText('| Item | Weight |\n| :--- | ---: |\n| Glow stick | 0 |', 'gear.md');
    await player
      .find(/^Which game/, 'group')
      .getByRole('button', { name: 'Beam Saber' })
      .click();
    await player.tap('Add');
    await expect(player.top).toContainText('Beam Saber book: 1 new.');
    await player.importText('%PDF-1.7', 'sheet.pdf');
    await expect(player.page.getByRole('alert')).toContainText('This is a PDF');
    await player.tap('Copy it in');
    await expect(player.name).toHaveText('I have a character');
  });
});

test('an actor that is imported again updates its character, in one step that can be undone', async ({
  player,
}) => {
  const actor = alienActor();
  await player.importText(JSON.stringify(actor));
  await player.tap('Add');
  await player.saved();
  await player.toRoster();
  actor.system.header.stress.value = 5;
  await player.importText(JSON.stringify(actor));
  await player.tap('Update Okonkwo');
  await expect(player.top).toContainText('Stress: 3 → 5');
  await player.tap('Update');
  await player.sees({ Stress: 5 });
  await player.tab('Dossier');
  expect((await player.field('Notes').inputValue()).match(/Hide the sample/g)).toHaveLength(1);
  await player.tap('Undo');
  await player.sees({ Stress: 3 });
  await player.toRoster();
  await expect(player.find(/Okonkwo/, 'link')).toHaveCount(1);
});

test('the preview’s game and kind can be read whole at 320 px', async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  await player.importText(saved(WEAPON_ROWS), 'rows.csv');
  for (const label of ['Game', 'These are']) {
    const lacking = await player.field(label).evaluate((select) => {
      const { offsetWidth } = select;
      select.style.width = 'max-content';
      return select.offsetWidth - offsetWidth;
    });
    expect(lacking).toBeLessThanOrEqual(0);
  }
});

test('an update says that it ends an unfinished roll, and reaches the tab that made it', async ({
  player,
  openTab,
}) => {
  const actor = alienActor();
  await player.importText(JSON.stringify(actor));
  await player.tap('Add', /^Roll Piloting/);
  await player.myDice('2 sixes', 'No sixes and a 1');
  await expect(player.find('Stress response')).toBeVisible();
  await player.saved();

  const other = await openTab('#/characters');
  actor.system.header.stress.value = 5;
  await other.importText(JSON.stringify(actor));
  await other.tap('Update Okonkwo');
  await expect(other.top).toContainText('this would end its offer of “Stress response”');
  await other.tap('Update');
  await other.sees({ Stress: 5 });
  await expect(
    player.page.getByRole('spinbutton', { name: 'Stress', includeHidden: true }).first(),
  ).toHaveAttribute('aria-valuenow', '5');
});
