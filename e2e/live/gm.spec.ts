import { expect } from '@playwright/test';
import { check, expectPlayFits, test } from './fixtures';
import { addFoe, REVEALED, roll, runTable, says, shows, tableOf, tapOn } from './gm';
import { cardOf, copied, expectMeter, join, switchable } from './phones';

test('a PSIOPS fight runs from initiative to the last foe, with a player off the network midway', async ({
  phones,
  dogtag,
}) => {
  test.slow();
  async function operative(name) {
    const player = await phones.open(dogtag.url);
    await player.buildNightjar();
    await player.tab('Dossier');
    await player.field('Codename').fill(name);
    await player.tab('Play');
    await player.saved();
    return player;
  }
  // Both have Reflexes +2, Tactics +1, Willpower −1, armor 2 and a rifle of +2.
  const [gm, ann, bo] = await Promise.all([
    runTable(phones, dogtag.url, 'PSIOPS'),
    operative('Ann'),
    operative('Bo'),
  ]);
  const setOnline = await switchable(bo);
  const invite = await copied(gm, 'Copy the invite');
  for (const player of [ann, bo]) await join(player, invite);
  await expect(cardOf(gm, 'Bo')).toContainText('Armor 2');
  const code = gm.page.getByLabel('QR code');
  await gm.tab('Journal');
  await gm.tab('Run');
  await expect(code).toBeVisible();
  await gm.tap('Everyone is here');
  await expect(code).toBeHidden();

  await gm.tap('Reaction');
  await gm.myDice(1, 1);
  await expect(gm.result).toContainText('Hostile');
  await gm.tap('Done', 'New mission');
  await gm.field('The mission’s name').fill('Glass Harbor');
  await gm.tap('Start it');
  for (const player of [ann, bo]) await player.tap('Accept');

  await addFoe(gm, 'Sergeant', { Armor: '1', Damage: '+2', Morale: '5' }, 'Increase HP', 'Increase HP');
  await gm.tap('Add a foe');
  await gm.field('Name').fill('Zombies');
  await gm.tap('A swarm', 'Fanatical or mindless', 'Increase HP', 'Increase HP', 'Increase HP');
  await check(gm, 'adding a foe');
  await gm.tap('Add');
  await expect(cardOf(gm, 'Zombies')).toContainText('armor 2 · damage +1 · 3 attacks');
  await gm.tap('Initiative', 'Ask');
  await expect(cardOf(gm, 'Ann')).toContainText('Yet to answer: Roll for initiative');
  await says(ann, 'Round 1');
  await expect(ann.top).not.toContainText('Sergeant');
  await expectPlayFits(ann);
  await check(ann, 'a request of the GM’s');
  await gm.tap('Reveal all');
  for (const player of [ann, bo]) {
    await player.tap('Roll for it');
    await roll(player, 4, 4);
  }
  await expect(cardOf(gm, 'Bo')).toContainText(/Acts first.*Initiative 9 Partial/);

  await ann.tab('Journal');
  await expect(ann.page.locator('[data-round]')).toHaveCSS('display', 'none');
  await ann.tab('Play');

  // 11: the higher die 5, +2, less armor 1.
  await ann.tap(/^Roll Assault rifle/);
  await says(ann, 'Sergeant: armor 1');
  await check(ann, 'picking a foe');
  await ann.myDice(4, 5);
  await expect(ann.result).toContainText(/Damage to Sergeant.*their armor −1 6/);
  await says(gm, 'Sergeant HP 8 → 2');
  await check(gm, 'a hit to apply');
  expect(await gm.tapsIn(() => gm.tap('Apply'))).toBe(1);
  await says(ann, 'The GM has applied it');
  await ann.tap('Done');
  // 8: the lower die 3, +2, less armor 1, which is not the round's highest.
  await bo.tap(/^Roll Assault rifle/);
  await roll(bo, 3, 3);
  await says(gm, 'only the highest counts');
  await gm.tap('Apply');
  await shows(gm, 'Sergeant', 'HP', 2);
  await says(gm, 'Sergeant: first hurt.');
  await check(gm, 'a morale check');
  await gm.tap('Roll morale');
  await gm.myDice(4);
  await expect(gm.result).toContainText('They hold');
  await gm.tap('Roll morale');
  await roll(gm, 1);

  await setOnline(false);
  await says(bo, 'Offline');
  await tapOn(gm, 'Sergeant', 'Attack…');
  await check(gm, 'a foe’s attack');
  await ann.tap(/^Roll Tactics/);
  await gm.tap('At Ann');
  const waiting = ann.top.getByRole('alert');
  await expect(waiting).toContainText('Sergeant attacks');
  await expect(waiting).toBeInViewport();
  await ann.tap('Close');
  await expect(waiting).toBeHidden();
  await tapOn(gm, 'Zombies', 'Attack…');
  await gm.tap('At Bo');
  // 7: the lower die 2, +2, less armor 2.
  await says(ann, 'Sergeant attacks, with damage +2');
  await ann.tap('Roll for it');
  await roll(ann, 2, 3);
  await expectMeter(gm, 'Ann', 'HP', 4);
  await gm.tap(/Next round$/);
  await says(ann, 'Round 2');

  // Bo plays on. 11: the higher die 6, +2, less the swarm's armor 2.
  await bo.tap(/Next round$/, /^Roll Assault rifle/);
  await bo.choose('Target', 'Zombies');
  await bo.myDice(3, 6);
  await says(bo, 'The GM gets it once you are back online');
  await bo.tap('Done');
  // 10: the higher die 4, +2, less armor 1, which is more than the Sergeant has.
  await ann.tap(/^Roll Assault rifle/);
  await ann.myDice(4, 4);
  await gm.tap('Apply');
  await says(ann, 'Sergeant is out of the fight.');
  await ann.tap('Done');
  await expect(cardOf(gm, 'Sergeant')).toContainText('Down');

  await setOnline(true);
  await expect(gm.top).toContainText('Zombies HP 9 → 3', { timeout: 30_000 });
  await gm.tap('Apply');
  await expect(cardOf(gm, 'Zombies')).toContainText('armor 0 · damage −1 · 1 attack');
  // 6: the higher die 3, +1, less armor 2.
  await says(bo, 'Zombies attacks, with damage +1');
  await says(bo, 'Round 2');
  await bo.tap('Roll for it');
  await roll(bo, 1, 3);
  await expectMeter(gm, 'Bo', 'HP', 4);

  await gm.tap(/Next round$/);
  for (const player of [ann, bo]) {
    await says(player, 'Round 3');
    await player.tap(/^Roll Assault rifle/);
    await says(player, 'Zombies: armor 0');
    await roll(player, 4, 4);
  }
  await gm.tap('Apply');
  await says(gm, 'Zombies is already down. Nothing changes.');
  await gm.page.setViewportSize({ width: 1180, height: 820 });
  await check(gm, 'a tablet');
  await gm.tap('Put it away', 'End fight');
  await says(gm, '0 of 2 standing');
  for (const player of [ann, bo]) await expect(player.find('Start a fight')).toBeVisible();
});

test('the invite’s code goes with the first foe, and stays away when the foes have gone', async ({
  phones,
  dogtag,
}) => {
  const [gm] = await tableOf(phones, dogtag, 'PSIOPS', 'Ann');
  await expect(gm.find('Everyone is here')).toBeVisible();
  await addFoe(gm, 'Guard');
  await gm.tap('Undo');
  await expect(cardOf(gm, 'Guard')).toHaveCount(0);
  await expect(gm.page.getByLabel('QR code')).toHaveCount(0);
});

test('alone and offline, a screen keeps foes from the book, cards and clocks', async ({ phones, dogtag }) => {
  const gm = await phones.open(dogtag.url, { viewport: { width: 320, height: 568 } });
  await gm.tap('Run a table', 'Advanced');
  await gm.field('Relay').selectOption({ label: await gm.field('Relay').getByText(/^No/).textContent() });
  await gm.tap('Start the table', 'Add a card');
  await gm.field('Name').fill('Wren');
  await check(gm, 'a new card');
  await gm.tap('Add');
  await tapOn(gm, 'Wren', 'Decrease HP');
  await addFoe(gm, 'Guard', { Armor: '2' });
  await cardOf(gm, 'Guard').getByRole('button').first().click();
  await gm.tap('Save to my book');
  await says(gm, 'It is in your book');
  await check(gm, 'a foe');
  await gm.tap('Take a hit…', 'Apply');
  await shows(gm, 'Guard', 'HP', 4);
  await gm.tap('Add a foe', /^Use Guard/);
  await gm.choose('How many', '2');
  await gm.tap('Add');
  await expect(cardOf(gm, 'Guard 3')).toContainText('Armor 2');
  await gm.tap(/^Guard 3/, 'Attack…', 'At Wren');
  await says(gm, 'Tell Wren: Something unseen attacks, with damage +1.');
  await gm.tap('Add a clock');
  await gm.choose('Who sees it', 'Secret');
  await gm.field('Name').fill('Alarm');
  await gm.tap('Add', 'Increase Alarm', 'Increase Alarm', 'Undo');
  await check(gm, 'the screen');
  await gm.saved();
  await gm.page.reload();
  await says(gm, '1 of 6 · secret');
  await shows(gm, 'Wren', 'HP', 5);
  await gm.toRoster();
  await expect(gm.find(/PSIOPS/, 'link')).toBeVisible();
  expect(phones.wire).toEqual([]);
});

test('Alien: cards are dealt, and a foe’s pool is met', async ({ phones, dogtag }) => {
  const [gm, ripley] = await tableOf(phones, dogtag, 'Alien', 'Ripley');
  await addFoe(gm, 'Drone', { Armor: '1', Damage: '1', ...REVEALED });
  await gm.tap('Initiative');
  await roll(gm, 7, 7, 2);
  await says(ripley, 'Round 1 · Drone’s turn · your card is 7');
  await tapOn(gm, 'Drone', 'Attack…');
  await roll(gm, '2 sixes');
  await check(gm, 'Alien’s screen');
  await says(ripley, 'Drone hits with 2 successes, damage 1');
  await ripley.tap('Accept');
  await ripley.choose('How', 'Dodge');
  await check(ripley, 'an attack to meet');
  await ripley.myDice('1 six');
  await expect(ripley.result).toContainText('Damage taken base 1 1');
  await ripley.tap('Done', /^Roll Unarmed/);
  await says(ripley, 'Drone: armor 1');
  await roll(ripley, '2 sixes');
  await gm.tap('Apply');
  await shows(gm, 'Drone', 'Health', 3);
});

test('Twilight: 2000: a shot meets a foe’s armor and tests its coolness', async ({ phones, dogtag }) => {
  const [gm, doc] = await tableOf(phones, dogtag, 'Twilight: 2000', 'Doc');
  await gm.tap('Initiative');
  await roll(gm, 4);
  await says(doc, 'your card is 4');
  await addFoe(gm, 'Sentry', { 'Armor, torso': '1', ...REVEALED });
  await doc.tap(/^Roll Example rifle/);
  await says(doc, 'Sentry: torso 1');
  // A quick character may have one die, and this makes it two.
  await doc.tap('Increase Modifier');
  await roll(doc, 6, 1, 3);
  await says(gm, 'Damage to Sentry, torso: 1');
  await check(gm, 'Twilight’s screen');
  await gm.tap('Roll and apply');
  await roll(gm, 2);
  await gm.tap('Roll coolness');
  await roll(gm, 5);
  await expect(cardOf(gm, 'Sentry')).toContainText('Suppressed · Prone');
  await shows(gm, 'Sentry', 'Stress', 1);
  await tapOn(gm, 'Sentry', 'Turn lost');
  await tapOn(gm, 'Sentry', 'Attack…');
  await gm.choose('Ammo dice', '0');
  await roll(gm, 6, 7);
  await says(doc, 'Sentry hits, for 3 damage');
  await doc.tap('Roll for it');
  await expect(
    doc.find('Extra damage', 'radiogroup').getByRole('radio', { checked: true }),
  ).toHaveAccessibleName('1');
});

test('Beam Saber: a roll ticks a foe’s clock, and a consequence comes back', async ({ phones, dogtag }) => {
  const [gm, ito] = await tableOf(phones, dogtag, 'Beam Saber', 'Ito');
  await addFoe(gm, 'Ace', { Tier: '2', ...REVEALED });
  await gm.tap('A roll');
  await gm.choose('Effect', 'Great');
  await gm.tap('Ask');
  await ito.tap('Roll for it');
  await ito.myDice(5);
  await ito.tap('Ace +3', 'Done');
  await gm.tap('Apply');
  await shows(gm, 'Ace', 'Clock', 3);
  await gm.tap(/^Ace/, 'Fortune');
  await says(gm, '2d');
  await roll(gm, 4);
  await tapOn(gm, 'Ace', 'Consequence…');
  await gm.tap('At Ito');
  await ito.tap('Accept', 'Take it');
  await expect(cardOf(gm, 'Ito')).toContainText('(harm 2)');
  await check(gm, 'Beam Saber’s screen');
});

test('SOJOURNER: units are put in order, and a foe’s die opposes', async ({ phones, dogtag }) => {
  const [gm, vale] = await tableOf(phones, dogtag, 'SOJOURNER', 'Vale');
  await addFoe(gm, 'Wolf', { 'How many': '2', 'Defend die': 'd6', ...REVEALED });
  await gm.tap('Initiative');
  await roll(gm, 3, 10);
  await vale.tap('Roll for it');
  await roll(vale, 3, 12);
  await gm.tap('Apply');
  await says(gm, '3 The party3 Wolf 1 and Wolf 2');
  await check(gm, 'SOJOURNER’s screen');
  await vale.tap('My turn', /^Roll Brawl/);
  await says(vale, 'against d6');
  await check(vale, 'picking a foe');
  await roll(vale, 4, 1, 5);
  await gm.tap('Apply');
  await shows(gm, 'Wolf 1', 'Stress', 1);
  await tapOn(gm, 'Wolf 2', 'Attack…');
  await gm.tap('At Vale');
  await expect(vale.find('Roll for it')).toBeVisible();
  await expectPlayFits(vale);
  await vale.tap('Roll for it');
  await roll(vale, 1, 8, 5);
  await expectMeter(gm, 'Vale', 'Damage', 1);
  await gm.tap(/Next round$/);
  await expect(vale.find('My turn')).toBeVisible();
});
