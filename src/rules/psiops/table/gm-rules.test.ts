import { describe, expect, test } from 'vitest';
import { ANN, BO, Screen, verdictOf } from '../../gm/testing/screen';

function fight() {
  const screen = new Screen('psiops');
  screen.play({ type: 'startFight' });
  return screen;
}

describe('damage', () => {
  test.each([
    [0, 0, {}, 7],
    [2, 0, {}, 5],
    [1, 1, {}, 5],
    [1, 2, {}, 4],
    [3, 3, {}, 1],
    [3, 2, { ignoresArmor: true }, 5],
    [9, 0, {}, 0],
  ])('of 7 against armor %i and cover %i, with %o, is %i', (armor, cover, more, lost) => {
    const screen = fight().add('Ogre', { hp: 20, armor, cover });
    screen.hit('Ogre', { amount: 7, ...more });
    expect(screen.numbers('Ogre')).toEqual([20 - lost]);
  });

  test('of several attackers counts only the highest, each round', () => {
    const screen = fight().add('Ogre', { hp: 20 });
    const left = [
      ['ann', 4],
      ['bo', 6],
      ['cy', 5],
    ].map(([by, amount]) => screen.hit('Ogre', { amount }, by) && screen.numbers('Ogre')[0]);
    expect(left).toEqual([16, 14, 14]);
    screen.play({ type: 'nextRound' });
    screen.hit('Ogre', { amount: 3 }, 'cy');
    screen.hit('Ogre', { amount: 2 }, 'cy');
    expect(screen.numbers('Ogre')).toEqual([9]);
    // It was rolled in round 1, where 6 has counted.
    screen.hit('Ogre', { amount: 7, round: 1 }, 'di');
    expect(screen.numbers('Ogre')).toEqual([8]);
  });

  test('all counts outside a fight, or if the GM says so', () => {
    const screen = new Screen('psiops').add('Door', { hp: 20 });
    for (const by of ['ann', 'bo']) screen.hit('Door', { amount: 3 }, by);
    screen.play({ type: 'startFight' });
    screen.hit('Door', { amount: 4 }, 'ann');
    screen.play(screen.try(screen.hitOn('Door', { amount: 2 }, 'bo')).offers[0].command);
    expect(screen.numbers('Door')).toEqual([8]);
  });

  test('of a roll that is changed takes the place of its first result, even one that killed', () => {
    const screen = fight().add('Guard', { hp: 4 });
    screen.hit('Guard', { amount: 9 }, 'ann', 'one roll');
    screen.hit('Guard', { amount: 3 }, 'ann', 'one roll');
    expect(screen.numbers('Guard')).toEqual([1]);
  });

  test('to a foe who is down or gone says so', () => {
    const screen = fight().add('Guard', { hp: 4 });
    screen.hit('Guard', { amount: 4 });
    expect(screen.try(screen.hitOn('Guard', { amount: 1 })).reason).toBe('Guard is already down.');
    screen.play({ type: 'clearFallen' });
    expect(screen.try(screen.hitOn('Guard', { amount: 1 })).reason).toBe('Guard is gone.');
  });

  test('of a blast reaches each foe that it catches, through their own armor', () => {
    const screen = fight().add('Guard', { armor: 1 }, { count: 2 }).add('Dog', {});
    const { offers } = screen.try(screen.hitOn('Guard 1', { amount: 5, blast: true }));
    const [{ choices }] = offers;
    expect(choices.map(({ label }) => label)).toEqual(['Guard 2', 'Dog']);
    screen.play(screen.try(choices[0].command).offers[0].choices[0].command);
    expect(['Guard 1', 'Guard 2', 'Dog'].flatMap((name) => screen.numbers(name))).toEqual([2, 2, 1]);
  });

  test('of a blast that is changed is changed for all that it caught', () => {
    const screen = fight().add('Guard', { hp: 10 }, { count: 2 });
    screen.play({
      ...screen.hitOn('Guard 1', { amount: 3, blast: true }, 'ann', 'one roll'),
      caught: [screen.foe('Guard 2').id],
    });
    screen.hit('Guard 1', { amount: 9, blast: true }, 'ann', 'one roll');
    expect(screen.numbers('Guard 2')).toEqual([1]);
  });

  test('goes to no other foe that has come by the same id', () => {
    const hit = fight().add('Dog', {}).hitOn('Dog', { amount: 3 });
    expect(fight().add('Boss', {}).try(hit).reason).toMatch(/^Dog is gone/);
  });

  test('that drains and is then re-rolled heals only what the new result adds', () => {
    const screen = fight().add('Ogre', { hp: 20, armor: 2 });
    const healed = [7, 7, 9].map((amount) =>
      screen.hit('Ogre', { amount, drains: true }, 'ann', 'bite').requests.map((terms) => terms.amount),
    );
    expect(healed).toEqual([[2], [], [1]]);
  });

  test('that drains through hidden armor heals half of what got through', () => {
    expect(fight().add('Ogre', { armor: 2 }).hit('Ogre', { amount: 7, drains: true }).requests).toMatchObject(
      [{ kind: 'drain', amount: 2 }],
    );
  });

  test('of burning is 1 a round, through armor, until it runs out or is put out', () => {
    const screen = fight().add('Ogre', { hp: 20, armor: 3 }, { count: 2 });
    for (const name of ['Ogre 1', 'Ogre 2']) screen.hit(name, { amount: 3, burns: 2 });
    screen.play({ type: 'nextRound' });
    screen.play(screen.actOf('Ogre 2', 'extinguish'));
    for (let round = 0; round < 2; round++) screen.play({ type: 'nextRound' });
    expect([screen.numbers('Ogre 1'), screen.numbers('Ogre 2')]).toEqual([[18], [19]]);
  });
});

describe('a swarm', () => {
  test.each([
    [4, 'armor 0 · damage −1 · 1 attack'],
    [5, 'armor 1 · damage +0 · 2 attacks'],
    [12, 'armor 2 · damage +1 · 3 attacks'],
    [13, 'armor 3 · damage +2 · 4 attacks'],
    [20, 'armor 4 · damage +3 · 5 attacks'],
  ])('of %i has %s', (hp, figures) => {
    expect(fight().add('Rats', { hp, swarm: 1 }).line('Rats')).toContain(figures);
  });

  test('meets all of a round’s attacks with the armor that it began the round with', () => {
    const screen = fight().add('Rats', { hp: 14, swarm: 1 });
    for (const by of ['ann', 'bo', 'cy']) screen.hit('Rats', { amount: 8 }, by);
    expect([screen.numbers('Rats'), screen.board.foes[0].guard.text]).toEqual([[9], 'armor 3']);
    screen.play({ type: 'nextRound' });
    expect(screen.board.foes[0].guard.text).toBe('armor 2');
  });

  test('of 14 that takes 5 is a swarm of 9, and attacks up to three', () => {
    const screen = fight().add('Rats', { hp: 14, swarm: 1 });
    screen.hit('Rats', { amount: 8 });
    expect([screen.numbers('Rats'), screen.line('Rats')]).toEqual([
      [9],
      expect.stringContaining('armor 2 · damage +1 · 3 attacks'),
    ]);
    const attack = screen.actOf('Rats', 'attack', { to: [ANN, BO] });
    expect(screen.play(attack).requests).toMatchObject([{ kind: 'defend', damage: 1, to: [ANN, BO] }]);
    expect(screen.try(attack)).toMatchObject({ reason: 'Rats has 3 attacks a round.', overrulable: true });
  });
});

describe('morale', () => {
  test('of a lone foe is asked when it is first hurt, and at half its HP', () => {
    const screen = fight().add('Ogre', { hp: 9, morale: 5 });
    const tap = (by) =>
      screen.play({ type: 'stepFoe', id: screen.foe('Ogre').id, track: 'lost', by }) && screen.reminders;
    expect([tap(-1), tap(1), tap(-1)]).toEqual([['Ogre: first hurt.'], [], ['Ogre: first hurt.']]);
    expect(verdictOf(screen.play(screen.actOf('Ogre', 'morale'), 4))).toBe('They hold');
    expect([tap(-3), tap(-1)]).toEqual([[], ['Ogre: half its HP lost.']]);
    screen.play(screen.actOf('Ogre', 'morale'), 5);
    expect([screen.conditions('Ogre'), screen.reminders]).toEqual([['Routed'], []]);
  });

  test('of a group is asked at its first casualty and at half its number, and routs them all', () => {
    const screen = fight().add('Guard', { hp: 2, morale: 3 }, { count: 6 });
    const after = (name, amount) => screen.hit(name, { amount }) && screen.reminders;
    expect([after('Guard 6', 1), after('Guard 1', 2)]).toEqual([[], ['Guard group: first casualty.']]);
    screen.play(screen.actOf('Guard 2', 'morale', { choice: 0 }));
    screen.play({ type: 'clearFallen' });
    expect([after('Guard 2', 2), after('Guard 3', 2)]).toEqual([
      [],
      ['Guard group: half their number lost.'],
    ]);
    screen.play(screen.actOf('Guard 4', 'morale'), 3);
    expect(['Guard 3', 'Guard 4', 'Guard 6'].flatMap((name) => screen.conditions(name))).toEqual([
      'Down',
      'Routed',
      'Routed',
    ]);
  });

  test('can be a leader’s', () => {
    const screen = fight().add('Guard', { morale: 2 }).add('Major', { morale: 6 });
    const [led] = screen.try(screen.actOf('Guard', 'morale'), 5).offers;
    expect(verdictOf(screen.play(led.command, 5))).toBe('They hold');
  });

  test('is never asked of the mindless, nor for a foe who was taken away on its feet', () => {
    const screen = fight().add('Zombie', { mindless: 1 }).add('Guard', {}, { count: 3 });
    screen.hit('Zombie', { amount: 5 });
    screen.play({ type: 'removeFoe', id: screen.foe('Guard 3').id });
    expect(screen.reminders).toEqual([]);
  });
});

describe('a foe’s attack', () => {
  test('loses its own cover’s bonus from its damage', () => {
    const screen = fight().add('Guard', { damage: 2, cover: 3 });
    expect(screen.play(screen.actOf('Guard', 'attack', { to: [ANN] })).requests).toMatchObject([
      { damage: -1 },
    ]);
  });

  test('under suppressing fire needs morale, and takes that fire with no cover', () => {
    const screen = fight().add('Guard', { hp: 9, armor: 1, cover: 2, morale: 4 });
    screen.hit('Guard', { amount: 6, suppresses: true });
    expect([screen.numbers('Guard'), screen.conditions('Guard')]).toEqual([[9], ['Suppressed']]);
    const attack = screen.actOf('Guard', 'attack', { to: [ANN] });
    expect(screen.play(attack, 4).requests).toEqual([]);
    expect(screen.play(attack, 3).requests).toHaveLength(1);
    expect([screen.numbers('Guard'), screen.conditions('Guard')]).toEqual([[4], ['Suppressed']]);
  });
});

test.each([
  [[1, 1], 'Hostile'],
  [[1, 2], 'Wary'],
  [[2, 3], 'Wary'],
  [[3, 3], 'Curious'],
  [[4, 4], 'Curious'],
  [[4, 5], 'Friendly'],
  [[5, 6], 'Friendly'],
  [[6, 6], 'Helpful'],
])('a reaction of %o is %s', (faces, verdict) => {
  expect(verdictOf(fight().play({ type: 'act', act: 'reaction' }, ...faces))).toBe(verdict);
});

test('a blast catches 1D6 and its damage modifier', () => {
  expect(verdictOf(fight().play({ type: 'act', act: 'blast', values: { damage: 3 } }, 4))).toBe('7 caught');
});

test('a mission has one rendezvous, which ends the fight', () => {
  const screen = fight();
  screen.play({ type: 'startMission', name: 'Glass Harbor', to: [ANN] });
  const rendezvous = { type: 'act', act: 'rendezvous', to: [ANN] };
  screen.play(rendezvous);
  expect([screen.board.fight, screen.try(rendezvous).overrulable]).toEqual([null, true]);
});
