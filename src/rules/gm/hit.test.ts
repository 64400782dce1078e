import { expect, test } from 'vitest';
import { appliedBy } from './moves/retract';
import { Screen } from './testing/screen';

// `Screen` throws if a move wants more dice than it is given, or fewer.
const sending =
  (screen, name) =>
  (blow, choice, ...faces) =>
    screen.play({ ...screen.hitOn(name, blow, 'ann', 'one roll'), ...choice }, ...faces);

test('Alien: a push meets the defence that was rolled, even one that cancelled everything', () => {
  const screen = new Screen('alien').add('Drone', { health: 9, defence: 3 });
  const send = sending(screen, 'Drone');
  const blow = (successes) => ({ base: 2, successes, barrier: 0, lowered: 0 });
  send(blow(1), { defends: true }, 6, 6, 1);
  expect(send(blow(3)).offers).toEqual([]);
  expect(screen.numbers('Drone')).toEqual([7]);
  send(blow(4));
  expect(screen.numbers('Drone')).toEqual([6]);
  screen.hit('Drone', blow(1));
  expect(screen.numbers('Drone')).toEqual([4]);
});

const strike = (more) => ({ hit: { base: 2, armorModifier: 0, crit: 3, ...more }, gunfire: false });

test('Twilight: a push meets the block that was rolled', () => {
  const screen = new Screen('twilight').add('Sentry', { hits: 9 });
  const send = sending(screen, 'Sentry');
  send(strike({ raw: 2, successes: 1, location: 'legs' }), { blocks: true }, 6, 1);
  send(strike({ raw: 3, successes: 2, location: 'legs' }));
  expect(screen.numbers('Sentry')).toEqual([2, 0]);
});

test('Twilight: a push keeps the location and the critical die, and rolls only a die that it adds', () => {
  const screen = new Screen('twilight').add('Sentry', { hits: 9 });
  const send = sending(screen, 'Sentry');
  send(strike({ raw: 3 }), {}, 3, 10);
  send(strike({ raw: 2 }));
  expect(screen.conditions('Sentry')).toEqual([]);
  send(strike({ raw: 5 }), {}, 1);
  expect(screen.conditions('Sentry')).toEqual(['Dead']);
});

test('SOJOURNER: a re-roll keeps the option that the foe picked', () => {
  const screen = new Screen('sojourner').add('Wolf', {});
  const send = sending(screen, 'Wolf');
  send({ ability: 'Push', verdict: 'success', isControl: true }, { otherwise: true });
  send({ ability: 'Push', verdict: 'strong', isControl: true });
  expect(screen.numbers('Wolf')).toEqual([0, 1, 0, 0]);
});

test('PSIOPS: a re-roll of a hit that was counted in full still is', () => {
  const screen = new Screen('psiops').add('Major', { hp: 20 });
  screen.play({ type: 'startFight' });
  screen.hit('Major', { amount: 5 }, 'bo');
  const send = sending(screen, 'Major');
  send({ amount: 2 }, { inFull: true });
  send({ amount: 3 });
  expect(screen.numbers('Major')).toEqual([12]);
});

test('PSIOPS: a blast that is taken back comes off every foe that the GM spread it to', () => {
  const screen = new Screen('psiops').add('Guard', {}, { count: 2 });
  const command = screen.hitOn('Guard 1', { amount: 2, blast: true }, 'ann', 'one roll');
  screen.play({ ...command, caught: [screen.foe('Guard 2').id] });
  expect(screen.numbers('Guard 2')).toEqual([4]);
  screen.play({ type: 'retract', ...appliedBy({ step: 'one roll', terms: command.terms }) });
  expect([screen.numbers('Guard 1'), screen.numbers('Guard 2')]).toEqual([[6], [6]]);
});
