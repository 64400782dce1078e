import { describe, expect, test } from 'vitest';
import { conditionsOf } from '../readings';
import { UNAWARE } from '../tables';
import { table } from '../testing/table';

const detect = (against, more) => ({ type: 'detect', against, ...more });

describe('who sees whom', () => {
  test.each([
    [0, [6, 2], 'You see them first', ['Ambush', 'Hide']],
    [1, [6, 2], 'You see each other', []],
    [0, [2, 2], 'You see each other', []],
    [2, [6, 2], 'They see you first', []],
  ])('against %i, a roll of %j is “%s”', (against, faces, verdict, offers) => {
    const scene = table().play(detect(against), ...faces);
    expect([scene.roll.verdict, scene.offers]).toEqual([verdict, offers]);
  });

  test('counts stress dice, and a 1 among them causes nothing', () => {
    const scene = table({ stress: 2 }).play(detect(0), 2, 2, 6, 1);
    expect([scene.roll.verdict, scene.sheet.owed]).toEqual(['You see them first', []]);
  });

  test.each([
    ['Keeping guard', '6 base dice'],
    ['Darkness', '2 base dice'],
  ])('%s makes four dice %s', (situation, pool) => {
    expect(table({ ratings: { Wits: 4 } }).forecast(detect(0, { situations: [situation] })).pool).toBe(pool);
  });

  test('its winner hides for free, or ambushes until the attack', () => {
    const won = () => table({ supplies: [{ breathing: true }] }).play(detect(0), 6, 2);
    expect(won().take('Hide').sheet).toMatchObject({ stealth: 'hiding', owed: [] });
    const scene = won().take('Ambush');
    expect(conditionsOf(scene.sheet)).toEqual(['Ambushing']);
    expect(conditionsOf(scene.play({ type: 'attack', weapon: null, range: 0 }, 2, 2).sheet)).toEqual([]);
  });
});

test('hiding takes a stretch, and lasts until the character moves on', () => {
  const scene = table({ supplies: [{ breathing: true }] }).play({ type: 'hide' });
  expect(scene.sheet).toMatchObject({ stealth: 'hiding', owed: [{ what: 'supply' }] });
  const hidden = (moving) =>
    table({ stealth: 'hiding' }).play({ type: 'time', span: 'stretch', moving }).sheet.stealth;
  expect([hidden(false), hidden(true)]).toEqual(['hiding', undefined]);
});

test('the motion tracker makes a power roll, asks the GM, and works once a stretch', () => {
  const track = { type: 'track', power: 1 };
  const scene = table({ supplies: [{ name: 'Power', rating: 3 }] }).play(track, 1, 1, 6);
  expect([scene.sheet.supplies[0].rating, scene.outcome.requests]).toMatchObject([
    1,
    [{ kind: 'question', to: 'gm' }],
  ]);
  expect(scene.refusal(track)).toMatchObject({
    reason: expect.stringMatching(/one reading a stretch/),
    overrulable: true,
  });
  scene.play({ type: 'time', span: 'stretch' }).play(track, 1).play({ type: 'time', span: 'stretch' });
  expect(scene.refusal(track).reason).toBe('Power is empty.');
});

describe('a gun with a least range of Short, by someone with Close Combat 5 and Ranged Combat 3 dice', () => {
  const pool = (options) =>
    table({ ratings: { 'Close Combat': 3, 'Ranged Combat': 1 }, weapons: [{ minRange: 1 }] }).forecast({
      type: 'attack',
      weapon: 1,
      ...options,
    }).pool;

  test.each([
    ['at Short range is aimed with Ranged Combat', { range: 1, situations: ['Aimed'] }, 3 + 2],
    ['at Adjacent is Close Combat, less 2, and cannot be aimed', { range: 0, situations: ['Aimed'] }, 5 - 2],
    ['has no least range against the unaware', { range: 0, situations: [UNAWARE] }, 5 + 2],
    ['is Ranged Combat if the table says so', { range: 0, asRanged: true, modifier: 1 }, 3 - 2 + 1],
  ])('%s', (_, options, dice) => {
    expect(pool(options)).toBe(`${dice} base dice`);
  });
});

test('a throw at Adjacent range stays Ranged Combat, and cannot be aimed either', () => {
  const scene = table({ ratings: { 'Ranged Combat': 1 }, weapons: [{ kind: 'thrown', feed: 'nothing' }] });
  expect(scene.forecast({ type: 'attack', weapon: 1, range: 0, situations: ['Aimed'] }).pool).toBe(
    '3 base dice',
  );
});
