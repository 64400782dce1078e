import { describe, expect, test } from 'vitest';
import { ANN, BO, Screen } from '../../gm/testing/screen';
import { Table } from '../testing/table';
import { gmRequests } from './gm-requests';

function fight() {
  const screen = new Screen('psiops');
  screen.play({ type: 'startFight' });
  return screen;
}
const group = (screen, ...names) =>
  screen.play({ type: 'groupFoes', ids: names.map((name) => screen.foe(name).id) });
const opened = ({ kind, ...terms }, table) => gmRequests[kind].opens(terms, table.sheet);

describe('a mixed group', () => {
  function squad() {
    const screen = fight()
      .add('Gunner', { hp: 4, morale: 3 })
      .add('Sergeant', { hp: 6, morale: 5 })
      .add('Sniper', { hp: 4 });
    group(screen, 'Sergeant', 'Gunner', 'Sniper');
    return screen;
  }

  test('checks at its first casualty and at half its number, and not at a graze', () => {
    const screen = squad();
    screen.hit('Gunner', { amount: 1 });
    expect(screen.reminders).toEqual([]);
    screen.hit('Sniper', { amount: 4 });
    expect(screen.reminders).toEqual(['Gunner’s group: first casualty.']);
    // A 4 would break the gunner, whose morale is 3. They check on the sergeant's 5.
    screen.play(screen.actOf('Sergeant', 'morale'), 4);
    screen.hit('Sergeant', { amount: 6 });
    expect(screen.reminders).toEqual(['Gunner’s group: half their number lost.']);
    screen.play(screen.actOf('Gunner', 'morale'), 3);
    expect(screen.conditions('Gunner')).toEqual(['Routed']);
  });

  test('counts no casualty for one who leaves it, who then checks alone', () => {
    const screen = squad();
    group(screen, 'Sergeant', 'Gunner');
    screen.hit('Sniper', { amount: 1 });
    expect(screen.reminders).toEqual(['Sniper: first hurt.']);
  });

  test('offers its bravest as the leader of one who fails, whoever is listed first', () => {
    const screen = fight()
      .add('Gunner', { morale: 3 })
      .add('Sniper', { morale: 4 })
      .add('Sergeant', { morale: 5 });
    group(screen, 'Gunner', 'Sniper', 'Sergeant');
    const { offers } = screen.play(screen.actOf('Gunner', 'morale'), 4);
    expect(offers.map(({ label }) => label)).toContain('Led by Sergeant · morale 5');
  });

  test('can be prepared in a scene', () => {
    const screen = new Screen('psiops');
    const foes = [
      { id: 1, name: 'Sergeant', count: 1, note: '', figures: {}, isHidden: false },
      { id: 2, name: 'Guard', count: 2, note: '', figures: { hp: 2 }, isHidden: false, joinsPrevious: true },
    ];
    screen.play({
      type: 'startMission',
      name: 'M',
      key: 'k',
      scene: { id: 3, number: 1, name: '', foes, clocks: [] },
    });
    screen.hit('Sergeant', { amount: 1 });
    screen.hit('Guard 1', { amount: 2 });
    expect(screen.reminders).toEqual(['Sergeant’s group: first casualty.']);
  });
});

describe('a suppressed foe', () => {
  const attack = (screen) => screen.play(screen.actOf('Ogre', 'attack', { to: [ANN] }));
  const pinned = (...blows) => {
    const screen = fight().add('Ogre', { hp: 20, mindless: 1 });
    for (const [by, blow] of blows) screen.hit('Ogre', blow, by);
    return screen;
  };

  test.each([
    ['ann', 7],
    ['bo', 4],
  ])('that Ann hit for 3 and %s suppressed for 4 loses %i as it dares', (by, lost) => {
    const screen = pinned(['ann', { amount: 3 }], [by, { amount: 4, suppresses: true }]);
    attack(screen);
    expect(screen.numbers('Ogre')).toEqual([20 - lost]);
  });

  test('meets each of one attacker’s two bursts with its armor', () => {
    const screen = fight().add('Ogre', { hp: 20, armor: 2, mindless: 1 });
    for (const amount of [4, 3]) screen.hit('Ogre', { amount, suppresses: true });
    attack(screen);
    expect(screen.numbers('Ogre')).toEqual([20 - 2 - 1]);
  });

  test('takes only the higher fire of two players who have no phones', () => {
    const screen = pinned();
    for (const amount of [4, 3])
      screen.play(screen.actOf('Ogre', 'hit', { values: { amount, suppresses: 1 } }));
    attack(screen);
    expect(screen.numbers('Ogre')).toEqual([20 - 4]);
  });

  test('takes the fire that an earlier version stored with no attacker', () => {
    const screen = pinned();
    screen.sheet = structuredClone(screen.sheet);
    screen.foe('Ogre').state = { suppressed: 1, threat: 4 };
    attack(screen);
    expect(screen.numbers('Ogre')).toEqual([20 - 4]);
  });

  test('gets back the damage that it drew when the suppression is undone, and takes a re-roll’s in its place', () => {
    const screen = pinned();
    screen.hit('Ogre', { amount: 4, suppresses: true }, 'ann', 'burst');
    attack(screen);
    screen.hit('Ogre', { amount: 6, suppresses: true }, 'ann', 'burst');
    expect(screen.numbers('Ogre')).toEqual([20 - 6]);
    screen.play({ type: 'retract', step: 'burst' });
    expect([screen.numbers('Ogre'), screen.conditions('Ogre')]).toEqual([[20], []]);
  });

  test('that drew the fire twice takes a re-roll of it twice', () => {
    const screen = pinned();
    screen.hit('Ogre', { amount: 4, suppresses: true }, 'ann', 'burst');
    attack(screen);
    attack(screen);
    screen.hit('Ogre', { amount: 6, suppresses: true }, 'ann', 'burst');
    expect(screen.numbers('Ogre')).toEqual([20 - 6 - 6]);
  });

  test('draws the fire with every action until the round ends', () => {
    const screen = pinned(['ann', { amount: 4, suppresses: true }]);
    attack(screen);
    attack(screen);
    screen.play({ type: 'nextRound' });
    attack(screen);
    expect([screen.numbers('Ogre'), screen.conditions('Ogre')]).toEqual([[12], []]);
  });
});

test.each([
  ['Mind blast', 'Stunned'],
  ['Mind lock', 'Paralyzed'],
  ['Mind control', 'Controlled'],
])('%s leaves a foe %s for the rounds rolled, in which it does not attack', (talent, word) => {
  const screen = fight().add('Ogre', { hp: 20 });
  const table = new Table({ talents: [talent] });
  const [{ blow }] = table.manifest(talent, { foe: screen.board.foes[0] }, 2).outcome.requests;
  screen.hit('Ogre', blow);
  const attack = screen.actOf('Ogre', 'attack', { to: [ANN] });
  expect([screen.numbers('Ogre'), screen.conditions('Ogre')]).toEqual([[20], [`${word} for 2 rounds`]]);
  screen.play({ type: 'nextRound' });
  expect(screen.try(attack)).toMatchObject({ reason: `Ogre is ${word.toLowerCase()}.`, overrulable: true });
  screen.play({ type: 'nextRound' });
  expect(screen.play(attack).requests).toHaveLength(1);
});

test.each([
  [false, 'Gunner'],
  [true, 'Something unseen'],
])('a defence names its attacker as the players know it, with hidden %s', (hidden, name) => {
  const screen = fight().add('Gunner', {}, { hidden });
  const [request] = screen.play(screen.actOf('Gunner', 'attack', { to: [ANN] })).requests;
  const table = new Table();
  table.play(opened(request, table), 1, 1);
  expect(table.notes).toContain(`${name} hits you.`);
});

test('an attack that misses still names its foe', () => {
  const table = new Table();
  table.attack('Handgun', { foe: { id: 1, name: 'Gunner' } }, 1, 1);
  expect(table.notes).toContain('You miss Gunner.');
});

test('a foe’s blast asks everyone whom it catches to defend', () => {
  const screen = fight().add('Grenadier', { damage: 1 });
  const { requests } = screen.play(screen.actOf('Grenadier', 'blast', { to: [ANN, BO] }));
  expect(requests).toMatchObject([{ kind: 'defend', damage: 1, to: [ANN, BO] }]);
});

test('a foe’s suppressing fire pins an operative through the next round, and each risk costs its damage without cover', () => {
  const screen = fight().add('Gunner', { damage: 2 });
  const table = new Table({ battle: { round: 1 } });
  const [terms] = screen.play(screen.actOf('Gunner', 'suppress', { to: [ANN] })).requests;
  // A total of 4 takes the higher die: 3, +2 for the gunner, less the kit's 2 armor.
  table.play({ ...opened(terms, table), cover: 2 }, 3, 1);
  expect([table.sheet.hp, table.sheet.suppressed.damage]).toEqual([6, 3]);
  table.play({ type: 'nextRound' });
  table.attack('Handgun', {}, 6, 5);
  expect(table.sheet.hp).toBe(3);
  table.play({ type: 'nextRound' });
  table.attack('Handgun', {}, 6, 5);
  expect(table.sheet.hp).toBe(3);
});

describe('the fire that an operative draws', () => {
  /** Pinned for 3 by the gunner, after the kit's 2 armor. */
  function pinned() {
    const screen = fight().add('Gunner', { damage: 2 }).add('Guard', { damage: 1 });
    const table = new Table({ battle: { round: 1 } });
    const answer = (name, act) =>
      table.play(opened(screen.play(screen.actOf(name, act, { to: [ANN] })).requests[0], table), 3, 1);
    answer('Gunner', 'suppress');
    return { screen, table, answer };
  }

  test('can be blocked by destroying a helmet', () => {
    const { table } = pinned();
    expect(table.play({ type: 'breakCover' }).take('Destroy Helmet').sheet.hp).toBe(6);
  });

  test('and another foe’s hit of 2 in the same round cost only the higher, whichever comes first', () => {
    const first = pinned();
    first.answer('Guard', 'attack');
    expect(first.table.play({ type: 'breakCover' }).sheet.hp).toBe(6 - 3);

    const { screen, table, answer } = pinned();
    for (const each of [screen, table]) each.play({ type: 'nextRound' });
    table.play({ type: 'breakCover' });
    expect(answer('Guard', 'attack').sheet.hp).toBe(6 - 3);
  });
});

test.each([
  [1, 11],
  [2, 6],
])('a called roll with edge %i keeps the dice that make %i', (edge, total) => {
  const table = new Table();
  const [terms] = new Screen('psiops').play({
    type: 'act',
    act: 'roll',
    values: { edge },
    to: [ANN],
  }).requests;
  expect(table.play(opened(terms, table), 1, 5, 6).roll.total).toBe(total);
});

test('lying prone turns a defence of 9 into one of 10, which takes no damage', () => {
  const table = new Table();
  table.play({ type: 'defend', attribute: 'reflexes', enemyDamage: 3, prone: true }, 4, 5);
  expect(table.sheet.hp).toBe(6);
});
