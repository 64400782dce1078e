import { describe, expect, test } from 'vitest';
import { seeded } from '../core/testing/dice';
import { alien } from './game';
import { creationWarnings, pointsIn } from './moves/creation';
import { maxHealth, resolveOf } from './sheet';
import { ATTRIBUTES, SKILLS, XP_QUESTIONS } from './tables';
import { crew, table } from './testing/table';

const wits = (options) => ({ type: 'skill', rating: 'Wits', ...options });
const shoot = (options) => ({ type: 'attack', weapon: 1, range: 1, ...options });
const sturdy = { Strength: 4, Agility: 3 };
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
describe('skill rolls', () => {
  test('Health and Resolve are half of two attributes, rounded up', () => {
    const sheet = crew({ ratings: { ...sturdy, Wits: 3, Empathy: 2 } });
    expect([maxHealth(sheet), resolveOf(sheet)]).toEqual([4, 3]);
  });

  test('modifiers leave one base die and every stress die, and three can help', () => {
    const scene = table({ stress: 2, ratings: { Comtech: 1 } });
    expect(scene.forecast({ type: 'skill', rating: 'Comtech', helpers: 3 }).pool).toBe(
      '6 base + 2 stress dice',
    );
    expect(scene.forecast(wits({ modifier: -9 })).pool).toBe('1 base + 2 stress dice');
    expect(scene.refusal(wits({ helpers: 4 })).reason).toMatch(/Up to 3/);
  });

  test('an entry’s modifier is offered where it fits, and one that always applies can be switched off', () => {
    const scene = table({
      talents: [{ modifiers: [{ on: 'Comtech', amount: 2, always: false }] }],
      injuries: [{ modifiers: [{ on: 'Wits', amount: -1, always: true }] }],
    });
    const pool = (rating, toggled) => scene.forecast({ type: 'skill', rating, toggled }).pool;
    expect([
      pool('Comtech'),
      pool('Comtech', ['talents 1']),
      pool('Survival', ['talents 1', 'injuries 1']),
    ]).toEqual(['1 base die', '3 base dice', '2 base dice']);
  });

  test('a push keeps the sixes, adds a stress and a die, and happens once', () => {
    const scene = table({ stress: 1 }).play(wits(), 6, 1, 3).take('Push', 6, 2, 6);
    expect([
      scene.roll.dice.map(({ face }) => face),
      scene.roll.verdict,
      scene.sheet.stress,
      scene.offers,
    ]).toEqual([[6, 6, 2, 6], '3 successes', 2, []]);
  });

  test('a stress 1, Deflated, a passive roll and being an android each bar the push', () => {
    expect(table({ stress: 1 }).play(wits(), 2, 2, 1).offers).toEqual(['Stress response']);
    expect(table({ responses: ['Deflated'] }).play(wits(), 2, 2).offers).toEqual([]);
    expect(table({ stress: 1 }).play(wits({ passive: true }), 2, 2, 1).offers).toEqual([]);
    expect(table({ android: true }).play(wits(), 2, 2).offers).toEqual([]);
  });

  test('Jumpy makes a push cost 2 and still add one die, and a talent allows a second', () => {
    const scene = table({ responses: ['Jumpy'], talents: [{ secondPush: 'Wits' }] })
      .play(wits(), 2, 2)
      .take('Push', 2, 2, 2)
      .take('Push', 2, 2, 2, 2);
    expect([scene.sheet.stress, scene.offers]).toEqual([4, []]);
  });

  test('a story point turns a base die into a 6, which a push then keeps', () => {
    const scene = table({ storyPoints: 1 }).play(wits(), 2, 2).take('story point').take('Push', 2, 2);
    expect([scene.roll.verdict, scene.sheet.storyPoints]).toEqual(['1 success', 0]);
  });
});

describe('weapons and supplies', () => {
  test('damage is the weapon’s plus extra successes, less armor, which piercing lowers', () => {
    expect(
      table({ weapons: [{ damage: 2, piercing: true }] })
        .play(shoot({ targetArmor: 2 }), 6, 6, 3, 3)
        .figure('Damage dealt'),
    ).toBe('2');
  });

  test('a spare success can save the ammo roll, a single shot empties, and a reload refills', () => {
    expect(
      table({ weapons: [{}] })
        .play(shoot({ saveAmmo: true }), 6, 6)
        .figure('Damage dealt'),
    ).toBe('1');
    const scene = table({ weapons: [{ feed: 'single shot', ammo: 1 }] }).play(shoot(), 2, 2);
    expect(scene.refusal(shoot({ anyway: true })).reason).toMatch(/empty/);
    expect(scene.play({ type: 'reload', id: 1 }).sheet.weapons[0]).toMatchObject({ ammo: 1, reloads: 1 });
  });

  test('each band inside the least range costs two dice, and past the most is refused', () => {
    const scene = table({ weapons: [{ minRange: 2, maxRange: 3, bonus: 5 }] });
    expect([
      scene.forecast(shoot({ range: 0 })).pool,
      scene.refusal(shoot({ range: 4 })).overrulable,
    ]).toEqual(['3 base dice', true]);
  });

  test('a further full-auto attack costs 1 stress, and gets nothing from aiming', () => {
    expect(
      table({ weapons: [{ fullAuto: true }] }).forecast(shoot({ burst: 2, situations: ['Aimed'] })).pool,
    ).toBe('2 base + 1 stress dice');
  });

  test('a supply rolls six dice at most and loses 1 for each 1, and air in use is owed every stretch', () => {
    const scene = table({ supplies: [{ rating: 8, breathing: true }] }).play({
      type: 'time',
      span: 'stretch',
    });
    expect(owes(scene)).toEqual(['supply']);
    expect(scene.play({ type: 'supply', list: 'supplies', id: 1 }, 1, 1, 2, 3, 4, 6).sheet).toMatchObject({
      supplies: [{ rating: 6 }],
      owed: [],
    });
  });

  test('moving with more than twice Strength gives stress, and four times is the most', () => {
    const scene = table({ gear: [{ quarters: 17 }] });
    expect(scene.play({ type: 'time', span: 'round', moving: true }).sheet.stress).toBe(1);
    expect(scene.refusal({ type: 'entry', list: 'gear', id: 1, edit: { quarters: 33 } }).reason).toMatch(
      /four times/,
    );
  });
});

describe('growth', () => {
  test('a skill costs five times its new level, and the first needs a success or a teacher', () => {
    const raise = { type: 'raiseSkill', skill: 'Comtech' };
    const scene = table({ xp: 13 });
    expect(scene.refusal(raise).overrulable).toBe(true);
    scene
      .play({ type: 'skill', rating: 'Comtech' }, 6, 2)
      .play({ type: 'endSession', answers: XP_QUESTIONS.slice(0, 3) })
      .play(raise)
      .play(raise);
    expect([scene.sheet.xp, scene.sheet.ratings.Comtech, scene.refusal(raise).overrulable]).toEqual([
      1,
      2,
      false,
    ]);
  });

  test('a panic of 9 or more owes an Empathy roll after the session', () => {
    expect(
      table({ shaken: true }).play({ type: 'endSession', answers: [] }).play({ type: 'traumaRoll' }, 2, 2)
        .sheet.injuries[0].name,
    ).toBe('Mental trauma');
  });

  test('500 quick starts spend 14 and 10 points within the limits', () => {
    for (let seed = 0; seed < 500; seed++) {
      const { sheet } = alien.play(alien.blank(), alien.quickStart(''), seeded(seed));
      expect([pointsIn(sheet, ATTRIBUTES), pointsIn(sheet, SKILLS), creationWarnings(sheet)]).toEqual([
        14,
        10,
        { attributes: [], skills: [] },
      ]);
    }
  });

  test('creation’s limits warn, and do not forbid', () => {
    expect(
      table({ creating: true, ratings: { Wits: 5, Comtech: 2 } }).play({ type: 'finishCreation' }).notes,
    ).toMatch(/Wits starts at 2 to 4\. Comtech starts at 1/);
  });
});

test('owed air is not settled by another supply, and an injury from a hit is not cancelled by a tap', () => {
  const scene = table({ supplies: [{ breathing: true }, {}] }).play({ type: 'time', span: 'stretch' });
  expect(scene.refusal({ type: 'supply', list: 'supplies', id: 2 }).reason).toMatch(/first: Supply roll/);
  expect(owes(table().play({ type: 'damage', base: 2 }).adjust('Health', 1))).toEqual(['injury']);
  expect(owes(table().adjust('Health', -2).adjust('Health', 1))).toEqual([]);
});

test('an android does not heal by resting, and armor below 0 is refused', () => {
  expect(
    table({ android: true, damage: 2 }).play({ type: 'time', span: 'shift', resting: true }).sheet.damage,
  ).toBe(2);
  expect(table().refusal({ type: 'attack', weapon: null, range: 0, barrier: -5 }).reason).toMatch(
    /less than 0/,
  );
});
