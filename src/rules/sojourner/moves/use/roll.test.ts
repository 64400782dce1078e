import { expect, test } from 'vitest';
import { knownDice } from '../../../core/dice/dice';
import { everyFall } from '../../../core/dice/odds';
import { command, myTurn, table } from '../../testing/table';

const UNSET = { table: { edge: null, tiesSucceed: null } };

test('until the table picks, net Edge is shown and not applied, and there are no odds', () => {
  const scene = table({ ...UNSET, Stress: 5 });
  expect(scene.forecast(command('Hide', { modifier: 1 }))).toMatchObject({
    odds: [],
    pool: 'Stealth d8 against d8 · Edge −2, not applied',
  });
  scene.use('Hide', { modifier: 1 }, 5, 4, 10);
  expect([scene.roll.total, scene.roll.verdict, scene.statuses]).toEqual([5, 'Ahead by 1', ['Vulnerable']]);
  expect(scene.take('Confirm the success').statuses).toContain('Hidden');
});

test('a tie is asked about, what is owed stays owed, and the answer can be kept', () => {
  const scene = myTurn(UNSET).hit('Damage', 6).send('endTurn').use('Stabilize', 3, 3, 10);
  expect([scene.roll.verdict, scene.sheet.owed]).toEqual(['Tie', ['Verdict', 'Dying']]);
  expect(scene.take('Ties always succeed').sheet).toMatchObject({
    down: 'Stable',
    owed: [],
    table: { tiesSucceed: true },
  });
});

test('the GM can keep the other side’s roll, and the table can overturn any verdict', () => {
  const scene = table().use('Feint', { against: null }, 5, 10);
  expect(scene.offers).toEqual(['Call it a success', 'Call it a success +3', 'Call it a failure']);
  expect(table().use('Hide', 8, 1, 10).take('Call it a failure').statuses).toEqual([]);
});

test.each([
  ['dice', 2, [3, 7, 5], 7],
  ['dice', -1, [3, 7], 3],
  ['steps', 1, [10], 10],
  ['steps', 5, [12], 12],
  ['steps', -3, [4], 4],
  ['flat', -2, [5], 3],
])('with %s and Edge %i, a d8 skill rolling %j has the result %i', (edge, modifier, faces, result) => {
  const scene = table({ table: { edge } }).use('Climb', { modifier }, ...faces, 1, 10);
  expect([scene.roll.total, scene.outcome.dice[0].sides]).toEqual([result, edge === 'steps' ? faces[0] : 8]);
});

test('a Bane is announced only in the table’s range', () => {
  const announced = (bane, event) =>
    /Bane, by/.test(table({ table: { bane } }).use('Resist', 8, 1, event).notes);
  expect([announced(0, 1), announced(2, 2), announced(2, 3)]).toEqual([false, true, false]);
});

test('d8 against d8 wins 28 times in 64, and ties 8', () => {
  const { odds } = table({ table: { tiesSucceed: null } }).forecast(command('Climb'));
  expect(odds.map(({ chance }) => chance * 64)).toEqual([28, 8, 28]);
});

const CASES = ['dice', 'steps', 'flat'].flatMap((edge) =>
  [-2, 0, 1].flatMap((modifier) => [null, true, false].map((ties) => [edge, modifier, ties])),
);

test.each(CASES)(
  'the odds for %s, Edge %i, ties %s equal a count through the real roll',
  (edge, modifier, tiesSucceed) => {
    const { game, sheet } = table({ boosts: { Stealth: 1 }, table: { edge, tiesSucceed } });
    const feint = command('Feint', { modifier, against: { die: 4 } });
    const { label, sides, count, forecast } = game.play(sheet, feint, () => null).request;
    const verdicts = everyFall(sides, count).flatMap((faces) =>
      [1, 2, 3, 4].map((face) => {
        const dice = knownDice([{ label, sides, faces }], ({ sides: size }) => [size === 20 ? 10 : face]);
        return game.play(sheet, feint, dice).events.find(({ type }) => type === 'roll').verdict;
      }),
    );
    for (const { label: verdict, chance } of forecast.odds) {
      expect(chance).toBeCloseTo(verdicts.filter((each) => each === verdict).length / verdicts.length, 12);
    }
    expect(forecast.odds.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 12);
  },
);

test('a fall whose Edge is not applied does no Damage until the table gives the result', () => {
  const scene = table({ ...UNSET, size: 'Small' }).use('Absorb Impact', { amount: 8 }, 2, 10);
  expect(scene.forbids('Initiative')).toMatch(/verdict/);
  expect([scene.sheet.Damage, scene.take('Result 4').sheet.Damage]).toEqual([0, 4]);
});
