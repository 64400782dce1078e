import { describe, expect, test } from 'vitest';
import { Screen } from '../../../gm/testing/screen';
import { blow } from '../../testing/hunt';

describe('a human foe', () => {
  const guard = () => new Screen('alien').add('Guard', { health: 3 });

  test.each([
    [[1, 3], 'Broken', /Observation 5$/],
    [[4, 3], 'Broken', /injury 43$/],
    [[5, 3], 'Broken', /injury 53, a death roll every stretch$/],
    [[6, 4], 'Dead', /Observation 5$/],
  ])('who is broken and rolls %j is %s', (faces, condition, line) => {
    const screen = guard();
    screen.play(screen.hitOn('Guard', blow(2)), ...faces);
    expect([screen.conditions('Guard'), screen.line('Guard')]).toEqual([
      [condition],
      expect.stringMatching(line),
    ]);
  });

  test('is killed by twice its Health in one blow', () => {
    const screen = guard();
    screen.hit('Guard', blow(5));
    expect(screen.conditions('Guard')).toEqual(['Dead']);
  });

  test('keeps its injury through a push, rolls a held one again, and loses it with the blow', () => {
    const screen = guard();
    screen.play(screen.hitOn('Guard', blow(2), 'ann', 'shot'), 2, 2);
    screen.hit('Guard', blow(3), 'ann', 'shot');
    screen.play(screen.actOf('Guard', 'criticalInjury'), 2, 2, 3, 1);
    expect(screen.line('Guard')).toMatch(/injury 22 · injury 31$/);
    screen.play({ type: 'retract', step: 'shot' });
    expect(screen.line('Guard')).not.toMatch(/injury 22/);
  });

  test('makes death rolls at its injury’s penalty, and dies of a failure', () => {
    const screen = guard();
    screen.play(screen.hitOn('Guard', blow(2)), 6, 2);
    const roll = screen.actOf('Guard', 'deathRoll', { values: { dice: 4 } });
    screen.play(roll, 6, 1);
    expect(screen.conditions('Guard')).toEqual(['Broken']);
    screen.play(roll, 5, 5);
    expect(screen.conditions('Guard')).toEqual(['Dead']);
  });

  function remindersNextRound(screen) {
    if (!screen.sheet.fight) screen.play({ type: 'startFight' });
    screen.play({ type: 'nextRound' });
    return screen.reminders;
  }

  test('with an injury of 61 is reminded of a death roll each round, until three have succeeded', () => {
    const screen = guard();
    screen.play(screen.hitOn('Guard', blow(2)), 6, 1);
    for (let round = 0; round < 3; round++) {
      expect(remindersNextRound(screen)).toEqual(['Guard may die this round.']);
      screen.play(screen.actOf('Guard', 'deathRoll', { values: { dice: 2 } }), 6);
      expect(screen.reminders).toEqual([]);
    }
    expect([remindersNextRound(screen), screen.line('Guard')]).toEqual([
      [],
      expect.stringMatching(/61, stable$/),
    ]);
  });

  test('with an injury of 56 makes no death roll each round, unless fire broke it, until it is stabilised', () => {
    const [shot, burnt] = [guard(), guard()];
    shot.play(shot.hitOn('Guard', blow(2)), 5, 6);
    burnt.play(burnt.hitOn('Guard', blow(2, { fire: true })), 5, 6);
    expect([shot, burnt].map((each) => remindersNextRound(each).length)).toEqual([0, 1]);
    burnt.play(burnt.actOf('Guard', 'deathRoll', { choice: 0 }));
    expect([burnt.reminders, burnt.conditions('Guard')]).toEqual([[], ['Broken']]);
    burnt.play(burnt.actOf('Guard', 'stabilised'));
    expect([remindersNextRound(burnt), burnt.line('Guard')]).toEqual([
      [],
      expect.stringMatching(/every stretch$/),
    ]);
  });
});
