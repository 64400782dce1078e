import { describe, expect, test } from 'vitest';
import { attack, blow, hunt, notesOf, table } from '../../testing/hunt';
import { gmRules } from '../gm-rules';

describe('a creature at 0 Health', () => {
  function downed(figures) {
    const screen = hunt(figures);
    screen.hit('Stalker', blow(4));
    screen.hit('Stalker', blow(9), 'ann', 'last');
    return screen;
  }
  const fate = {
    name: 'Fate',
    dice: 'D6',
    rows: '1-3 It twitches\n4-6 It is still',
    usedFor: 'creature at 0',
  };

  test('is not broken, and rolls a D6 on the owner’s table, with or without its rows', () => {
    const screen = downed();
    expect([screen.conditions('Stalker'), screen.reminders.length]).toEqual([['At 0 Health'], 1]);
    expect(gmRules.foeActions.atZero.rollsOn().find([table, fate])).toBe(fate);
    expect(notesOf(screen.try(screen.actOf('Stalker', 'atZero'), 2))).toMatch(/Look up 2/);
    const rolled = screen.play(screen.actOf('Stalker', 'atZero', { table: fate }), 2);
    expect([notesOf(rolled), screen.reminders]).toEqual([expect.stringMatching(/^It twitches/), []]);
    expect(screen.play(attack(screen), 1).requests).toHaveLength(1);
    screen.hit('Stalker', blow(2));
    expect(screen.reminders).toHaveLength(1);
  });

  test('keeps the 1 Health that it regained when an earlier hit is pushed', () => {
    const screen = downed();
    screen.hit('Stalker', blow(2), 'bo', 'extra');
    screen.play(screen.actOf('Stalker', 'atZero', { choice: 2 }), 1);
    screen.hit('Stalker', blow(10), 'ann', 'last');
    screen.hit('Stalker', blow(3), 'bo', 'extra');
    expect([screen.numbers('Stalker'), screen.reminders]).toEqual([[1], []]);
  });

  test('keeps Health that the GM has given it by hand since its roll, when the hit is pushed', () => {
    const screen = downed();
    screen.play(screen.actOf('Stalker', 'atZero'), 1);
    screen.play({ type: 'stepFoe', id: 1, track: 'lost', by: 1 });
    screen.hit('Stalker', blow(10), 'ann', 'last');
    expect([screen.numbers('Stalker'), screen.reminders]).toEqual([[1], []]);
  });

  test('takes the whole push of an earlier hit once the hit that it rolled for is taken off', () => {
    const screen = hunt();
    screen.hit('Stalker', blow(2), 'bo', 'first');
    screen.hit('Stalker', blow(9), 'ann', 'last');
    screen.play(screen.actOf('Stalker', 'atZero'), 1);
    screen.play({ type: 'retract', step: 'last' });
    screen.hit('Stalker', blow(4), 'bo', 'first');
    expect(screen.numbers('Stalker')).toEqual([4]);
  });

  test('rolls once for a further hit however that is pushed, and not for one that is taken off', () => {
    const screen = downed();
    screen.play(screen.actOf('Stalker', 'atZero'), 1);
    screen.hit('Stalker', blow(2), 'bo', 'undone');
    screen.play({ type: 'retract', step: 'undone' });
    expect(screen.reminders).toEqual([]);
    screen.hit('Stalker', blow(2), 'bo', 'extra');
    screen.hit('Stalker', blow(3), 'bo', 'extra');
    expect(screen.reminders).toHaveLength(1);
    screen.play(screen.actOf('Stalker', 'atZero'), 1);
    screen.hit('Stalker', blow(4), 'bo', 'extra');
    expect(screen.reminders).toEqual([]);
  });

  test('dies by the roll’s offer, by skipping the roll, or at once if it is of that kind', () => {
    const screen = downed();
    const [dies] = screen.try(screen.actOf('Stalker', 'atZero'), 6).offers;
    screen.play(dies.command, 6);
    const skipped = downed();
    skipped.play(skipped.actOf('Stalker', 'atZero', { choice: 0 }));
    for (const each of [screen, skipped, downed({ diesAtOnce: 1 })])
      expect([each.conditions('Stalker'), each.reminders]).toEqual([['Dead'], []]);
  });

  test.each([
    ['dies', 0],
    ['rises', 1],
  ])('that %s is as it was before once the blow is taken off, and rolls anew next time', (act, health) => {
    const screen = downed();
    screen.play(screen.actOf('Stalker', 'atZero'), 1);
    screen.play(screen.actOf('Stalker', act));
    expect(screen.numbers('Stalker')).toEqual([health]);
    screen.play({ type: 'retract', step: 'last' });
    expect(screen.numbers('Stalker')).toEqual([4]);
    screen.hit('Stalker', blow(9));
    expect(screen.reminders).toHaveLength(1);
  });
});
