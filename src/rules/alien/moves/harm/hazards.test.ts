import { describe, expect, test } from 'vitest';
import { armorOf, healthOf } from '../../sheet';
import { table } from '../../testing/table';

const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
const pass = (span, more) => ({ type: 'time', span, ...more });
const [DEATH_ROLL, SKIP] = [{ type: 'deathRoll' }, { type: 'waive' }];

describe('broken by fire', () => {
  const burnt = () => table().play({ type: 'fire', intensity: 2 }, 6, 6);

  test('is a critical injury, and a death roll each round until three are survived', () => {
    const scene = burnt();
    expect(owes(scene)).toEqual(['injury']);
    scene.play(SKIP);
    for (let round = 0; round < 3; round++) scene.play(pass('round')).play(DEATH_ROLL, 6, 1);
    expect(owes(scene.play(pass('round')))).toEqual([]);
    expect(burnt().play(SKIP).play(pass('round')).play(DEATH_ROLL, 5, 5).sheet.dead).toBe(true);
  });

  test('is not escaped by letting a stretch pass, but ends when the table says so or Health comes back', () => {
    const later = burnt().play(SKIP).play(pass('stretch'));
    expect([owes(later), healthOf(later.sheet)]).toEqual([['death', 'death', 'death'], 0]);
    expect(owes(later.play({ type: 'endHazard', hazard: 'fire' }))).toEqual([]);
    expect(owes(burnt().play(SKIP).adjust('Health', 1).play(pass('round')))).toEqual([]);
  });

  test('does not follow from fire that leaves Health, or that armor stops', () => {
    expect(owes(table().play({ type: 'fire', intensity: 2 }, 6, 1).play(pass('round')))).toEqual([]);
    const armored = table({ damage: 2, gear: [{ armor: 1, worn: true }] });
    expect(owes(armored.play({ type: 'fire', intensity: 1 }, 6).play(pass('round')))).toEqual([]);
  });
});

test('broken by radiation is a death roll, and another with each further rad', () => {
  const scene = table({ radiation: 1 }).play({ type: 'irradiate' }, 6, 6);
  expect(owes(scene)).toEqual(['injury', 'death']);
  scene.play(SKIP).play(DEATH_ROLL, 6, 1);
  expect(owes(scene.play({ type: 'irradiate' }, 1, 1, 1))).toEqual(['death']);
});

describe('broken by hardship', () => {
  const starved = (sleep) => table({ damage: 1, fatigued: true }).play({ type: 'hardship', sleep }, 2, 2);

  test('stays down through rest, until the cause is removed', () => {
    const scene = starved().play(DEATH_ROLL, 6, 1);
    for (const span of ['stretch', 'shift'])
      expect(healthOf(scene.play(pass(span, { resting: true })).sheet)).toBe(0);
    expect(healthOf(scene.play({ type: 'endHazard', hazard: 'hardship' }).play(pass('stretch')).sheet)).toBe(
      1,
    );
  });

  test('makes a death roll at each interval, with no stress dice and no end at three', () => {
    const scene = starved().play(DEATH_ROLL, 6, 1);
    for (let interval = 0; interval < 3; interval++) scene.play({ type: 'hardship' }, 6, 1);
    expect(scene.play({ type: 'hardship' }, 5, 5).sheet.dead).toBe(true);
  });

  test('for lack of sleep, passes out for a shift and makes no death roll', () => {
    const scene = starved(true).play(pass('stretch'));
    expect([owes(scene), healthOf(scene.sheet)]).toEqual([[], 0]);
    expect(healthOf(scene.play(pass('shift')).sheet)).toBe(1);
  });
});

test('a held injury of 14 or more is rolled again, unless the table keeps it', () => {
  const hurt = (row) => table({ injuries: [{ row }], owed: [{ what: 'injury', about: null }] });
  const rows = ({ sheet }) => sheet.injuries.map(({ row }) => row);
  const scene = hurt(14).play({ type: 'criticalInjury' }, 1, 4, 1, 4, 2, 3);
  expect(rows(scene)).toEqual([14, 23]);
  expect(rows(scene.take('Take 14'))).toEqual([14, 14]);
  expect(hurt(13).play({ type: 'criticalInjury' }, 1, 3).figure('D66')).toBe('13');
});

describe('acid', () => {
  const suited = (more) =>
    table({ ratings: { Strength: 5, Agility: 5 }, gear: [{ armor: 2, worn: true, ...more }] });

  test('does 1 for each 6, eats the armor that stops it, and burns on with half the dice until it does nothing', () => {
    const scene = suited().play({ type: 'acid', dice: 5 }, 6, 1, 1, 1, 1);
    expect([healthOf(scene.sheet), armorOf(scene.sheet)]).toEqual([5, 1]);
    scene.play(pass('round')).play({ type: 'acid' }, 6, 6, 6);
    expect([healthOf(scene.sheet), armorOf(scene.sheet)]).toEqual([3, 0]);
    scene.play(pass('round')).play({ type: 'acid' }, 5, 5);
    expect(owes(scene.play(pass('round')))).toEqual([]);
  });

  test('burns itself out in a stretch', () => {
    const scene = suited().play({ type: 'acid', dice: 2 }, 6, 1).play(pass('stretch'));
    expect(owes(scene.play({ type: 'acid' }, 6))).toEqual(['acid']);
    expect(owes(scene.play({ type: 'acid' }, 1))).toEqual([]);
  });

  test('leaves a spare suit whole', () => {
    expect(suited({ quantity: 2 }).play({ type: 'acid', dice: 1 }, 6).sheet.gear).toMatchObject([
      { armor: 1, quantity: 1, worn: true },
      { armor: 2, quantity: 1, worn: false },
    ]);
  });
});
