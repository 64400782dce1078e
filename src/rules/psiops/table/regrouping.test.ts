import { expect, test } from 'vitest';
import { Screen } from '../../gm/testing/screen';

const group = (screen, ...names) =>
  screen.play({ type: 'groupFoes', ids: names.map((name) => screen.foe(name).id) });

/** Guards who have lost their last one, and have made the check for that. */
function bloodied(count) {
  const screen = new Screen('psiops').add('Guard', { hp: 4 }, { count });
  screen.hit(`Guard ${count}`, { amount: 4 });
  screen.play(screen.actOf('Guard 1', 'morale'), 1);
  return screen;
}

test('a foe who leaves a group that has checked still checks when first hurt', () => {
  const screen = bloodied(5);
  group(screen, 'Guard 1');
  screen.hit('Guard 1', { amount: 1 });
  expect(screen.reminders).toEqual(['Guard 1: first hurt.']);
});

test('casualties that were cleared away stay with the group, and not with one who is taken out of it', () => {
  const screen = bloodied(5);
  screen.play({ type: 'clearFallen' });
  group(screen, 'Guard 1', 'Guard 2', 'Guard 3');
  expect(screen.reminders).toEqual([]);
  screen.hit('Guard 3', { amount: 4 });
  expect(screen.reminders).toEqual(['Guard group: half their number lost.']);
});

test('a group that is reinforced checks again at half its new number', () => {
  const screen = bloodied(2);
  screen.play(screen.actOf('Guard 1', 'morale'), 1);
  screen.add('Guard', { hp: 4 }, { count: 2 });
  group(screen, 'Guard 1', 'Guard 2', 'Guard 3', 'Guard 4');
  expect(screen.reminders).toEqual([]);
  screen.hit('Guard 4', { amount: 4 });
  expect(screen.reminders).toEqual(['Guard group: half their number lost.']);
});

test('a check that is due stays due when someone joins', () => {
  const screen = new Screen('psiops').add('Guard', { hp: 4 }, { count: 3 }).add('Guard', { hp: 4 });
  screen.hit('Guard 3', { amount: 4 });
  group(screen, 'Guard 1', 'Guard 2', 'Guard 3', 'Guard 4');
  expect(screen.reminders).toEqual(['Guard group: first casualty.']);
});
