import { expect } from '@playwright/test';
import { twilight } from '../../src/rules/twilight/game';
import { blankWeapon } from '../../src/rules/twilight/sheet';
import { soldier } from '../../src/rules/twilight/testing/table';
import { backupOf } from '../../src/transfer/to-backup';
import { check, test } from './fixtures';
import { addFoe, REVEALED, roll, runTable, says, shows } from './gm';
import { cardOf, copied, join } from './phones';

/** Every attribute is a D8, and there are no skills. */
async function enlist(phones, url, name, given) {
  const player = await phones.open(url);
  const sheet = soldier({ name, ...given });
  const character = {
    id: name,
    game: 'twilight',
    version: twilight.migrations.length + 1,
    updatedAt: 1,
    sheet,
  };
  await player.importText(JSON.stringify(backupOf([{ ...character, notes: '', portrait: null, log: [] }])));
  await player.find(new RegExp(name), 'link').click();
  return player;
}

const TRUCK = { name: 'Truck', travelOnRoad: 9, travelOffRoad: 4, fuelUse: 2, fuel: 112, tank: 120 };
const FRAG = { ...blankWeapon('thrown'), name: 'Frag', blast: 'C' };

const spends = (player, task) => player.tap(task, 'Spend the shift', 'Done');
const rolls = (player, task, ...faces) => player.tap(task).then(() => roll(player, ...faces));

test('three soldiers and a truck travel for two days and are ambushed, with no number entered twice', async ({
  phones,
  dogtag: { url },
}) => {
  const [gm, ...party] = await Promise.all([
    runTable(phones, url, 'Twilight: 2000'),
    enlist(phones, url, 'Petrov', { vehicles: [TRUCK], food: 2 }),
    enlist(phones, url, 'Halina', { weapons: [FRAG, { name: 'Rifle' }] }),
    enlist(phones, url, 'Sam', { food: 0 }),
  ]);
  const [petrov, halina, sam] = party;
  const everyone = (act) => Promise.all([gm, ...party].map(act));
  const partyHas = (text) => everyone((each) => expect(each.find('The party has', 'list')).toHaveText(text));
  async function nextShift(time) {
    await gm.tap('Next shift');
    await everyone((each) => expect(each.find(time, 'heading')).toBeVisible());
  }
  await expect(gm.find('Next shift')).toBeInViewport();
  const invite = await copied(gm, 'Copy the invite');
  await Promise.all(party.map((player) => join(player, invite).then(() => player.tab('Shifts'))));
  await gm.tap('Everyone is here');

  await test.step('the first day, on the road', async () => {
    await gm.field('Terrain').selectOption('Road');
    await gm.field('Season').selectOption('Autumn');
    await says(petrov, 'Road · Autumn · Fair');
    await rolls(petrov, 'Drive', 7, 2);
    await rolls(halina, 'Keep watch', 6);
    await sam.tap('Keep watch');
    await says(sam, 'Halina is the lookout in this shift');
    await sam.tap('Cancel');
    await spends(sam, 'Sleep');
    await says(gm, 'Sam sleeps while Petrov drives.');
    await nextShift('Day 1, afternoon');
    await rolls(sam, 'Drive', 6, 3);
    await petrov.tap('Accept');
    await nextShift('Day 1, evening');
    await gm.field('Terrain').selectOption('Woods');
    await says(halina, 'Woods · Autumn');
    await rolls(halina, 'Forage', 7, 6);
    await rolls(petrov, 'Make camp', 6);
    await petrov.tap(/^Plan the night/, 'Sleep');
    // Two shifts of 9 hexes, at 2 liters a hex.
    await partyHas('7 food9 water76 liters18 hexes today');
    await says(gm, 'Halina has not slept.');
    await check(gm, 'the party’s day');
    await check(halina, 'a soldier’s day');
    await nextShift('Day 1, night');
    await spends(halina, 'Sleep');
    await says(gm, 'Waiting for 1 of 3');
    await nextShift('Day 2, morning');
    await says(sam, 'Halina shares food with you.');
    await partyHas('4 food6 water76 liters0 hexes today');
  });

  await test.step('an ambush', async () => {
    await Promise.all(party.map((player) => player.tab('Play')));
    await halina.page.evaluate(() => void (navigator.vibrate = () => (window.hasBuzzed = true)));
    await addFoe(gm, 'Marauder', REVEALED);
    await gm.tap('Initiative');
    // Halina, Petrov, Sam and the marauder.
    await roll(gm, 4, 7, 9, 2);
    await says(sam, 'Marauder’s turn');
    await gm.tap(/^Marauder/, 'Unarmed…');
    await gm.tap('Sam');
    await roll(gm, 6, 2);
    await sam.tap('Roll for it', 'Block it');
    await roll(sam, 7);
    await sam.sees({ Damage: 0 });
    await gm.tap(/Next turn$/);
    await says(halina, 'Round 1 · your turn');
    await halina.page.waitForFunction(() => window.hasBuzzed);
    const play = halina.page.getByRole('tabpanel');
    expect(await play.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
    await check(halina, 'Play in a fight');
    await halina.tap(/^Roll Frag/);
    await roll(halina, 6);
    await gm.tap('Who is caught?');
    await gm.choose('Marauder', '0');
    // Blast C is two D8, and does 2 damage with one more for the second success.
    await roll(gm, 6, 7, 1, 2);
    await shows(gm, 'Marauder', 'Damage', 3);
    await gm.tap('End fight');
  });

  await test.step('the second day, in the rain', async () => {
    await Promise.all(party.map((player) => player.tab('Shifts')));
    await gm.field('Weather').selectOption('Heavy rain');
    await says(petrov, 'Heavy rain');
    await rolls(sam, 'Navigate', 2, 3);
    await says(gm, 'Sam led the party one hex to the left.');
    await petrov.tap('Drive');
    await petrov.myDice(3);
    await petrov.tap('Roll the mishap');
    await petrov.faces(3, 4);
    await petrov.tap('Done');
    // 4 hexes off the road, at twice 2 liters a hex.
    await partyHas('4 food6 water60 liters4 hexes today');
    for (const hour of ['afternoon', 'evening', 'night']) await nextShift(`Day 2, ${hour}`);
    await spends(petrov, 'Sleep');
    await spends(halina, 'Sleep');
    await says(gm, 'Waiting for 1 of 3');
    await nextShift('Day 3, morning');
    await partyHas('1 food3 water60 liters0 hexes today');
    await says(gm, 'Sam has no task and has not slept.');
    await expect(cardOf(gm, 'Sam')).toContainText('Sleep deprived');
  });
});
