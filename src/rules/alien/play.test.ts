import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../core/testing/dice';
import { arbitrary, commandsFrom, playAtRandom } from '../core/testing/table';
import { creationWarnings, pointsIn } from './creation';
import { alien } from './game';
import { healthOf, maxHealth, resolveOf } from './sheet';
import { ATTRIBUTES, RESPONSES, SKILLS, SPANS, XP_QUESTIONS } from './tables';
import { crew, table } from './testing/table';

const wits = (options) => ({ type: 'skill', rating: 'Wits', ...options });
const shoot = (options) => ({ type: 'attack', weapon: 1, range: 1, ...options });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
const sturdy = { Strength: 4, Agility: 3 };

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
      talents: [{ modifier: { on: 'Comtech', amount: 2, always: false } }],
      injuries: [{ modifier: { on: 'Wits', amount: -1, always: true } }],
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

describe('stress', () => {
  // Stress 2 and Resolve 2, so the total is the die.
  const respond = (face, given) =>
    table({ stress: 2, ...given })
      .play({ type: 'skill', rating: 'Wits' }, 6, 2, 1, 2)
      .take('Stress response', face);

  test.each(RESPONSES.map((name, index) => [index + 1, name]))(
    'a response of %i is %s, and a repeat is 1 stress',
    (face, name) => {
      expect(respond(face).sheet).toMatchObject({ responses: [name], stress: 2, owed: [] });
      const again = table({ stress: 2, responses: [name], owed: [{ what: 'response', about: 'Wits' }] }).play(
        { type: 'response' },
        face,
      );
      expect(again.sheet).toMatchObject({ responses: [name], stress: 3 });
    },
  );

  test.each([
    ['Tunnel Vision', 'Comtech'],
    ['Aggravated', 'Command'],
    ['Shakes', 'Piloting'],
    ['Frantic', 'Stamina'],
  ])('%s takes two dice off %s', (response, rating) => {
    expect(table({ responses: [response] }).forecast({ type: 'skill', rating, modifier: 3 }).pool).toBe(
      '3 base dice',
    );
  });

  test('Deflated ends Jumpy, and keeps it away', () => {
    expect(respond(6, { responses: ['Jumpy'] }).sheet.responses).toEqual(['Deflated']);
    expect(respond(1, { responses: ['Deflated'] }).sheet).toMatchObject({
      responses: ['Deflated'],
      stress: 2,
    });
  });

  test('the response is owed, uses the stress after the push, and a Mess Up takes the hit back', () => {
    const scene = table({ stress: 2, weapons: [{}] })
      .play(shoot(), 6, 2, 2, 2, 1, 3)
      .take('Push', 2, 1, 2, 2);
    expect([owes(scene), scene.figure('Damage dealt'), scene.refusal(wits()).reason]).toEqual([
      ['response'],
      '1',
      expect.stringMatching(/stress response first/),
    ]);
    scene.take('Stress response', 6);
    expect([
      scene.roll.verdict,
      scene.figure('Damage dealt'),
      scene.sheet.stress,
      scene.sheet.weapons[0].ammo,
    ]).toEqual(['Mess Up', undefined, 4, 1]);
  });

  test.each([
    [1, 'Spooked', 1],
    [7, 'Freeze', 0],
    [8, 'Seek Cover', -1],
    [9, 'Scream', -1],
    [10, 'Flee', -1],
    [11, 'Frenzy', 0],
    [14, 'Catatonic', 0],
  ])('a panic of %i is %s, and changes stress by %i', (total, name, change) => {
    expect(table({ stress: total + 1 }).play({ type: 'panic' }, 1).sheet).toMatchObject({
      panics: [name],
      stress: total + 1 + change,
      shaken: total >= 9,
    });
  });

  test('a repeated panic moves up a row, Twitchy owes a supply roll, and Paranoid refuses help', () => {
    expect(owes(table({ stress: 2, panics: ['Noisy'] }).play({ type: 'panic' }, 2))).toEqual(['supply']);
    expect(table({ panics: ['Paranoid'] }).refusal(wits({ helpers: 1 })).reason).toMatch(/no help/);
    expect(table({ stress: 6 }).play({ type: 'panic' }, 6).take('No way out').sheet.panics).toEqual([
      'Catatonic',
    ]);
  });

  test('a stretch of rest sheds 1 stress and a chosen response, heals 1 unless Fatigued, and ends panic', () => {
    const rest = (given) =>
      table({ stress: 3, damage: 1, responses: ['Jumpy', 'Shakes'], panics: ['Hesitant'], ...given }).play({
        type: 'time',
        span: 'stretch',
        resting: true,
        clears: 'Shakes',
      }).sheet;
    expect(rest()).toMatchObject({ stress: 2, damage: 0, responses: ['Jumpy'], panics: [] });
    expect(rest({ fatigued: true }).damage).toBe(1);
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

describe('harm', () => {
  const hurt = (base, options) => ({ type: 'damage', base, ...options });

  test('the best suit comes off damage, and a tougher barrier stops it all', () => {
    const scene = table({
      ratings: sturdy,
      gear: [{ armor: 1, worn: true }, { armor: 2, worn: true }, { armor: 5 }],
    });
    expect(healthOf(scene.play(hurt(2, { extra: 3, barrier: 3 })).sheet)).toBe(4);
    expect(healthOf(scene.play(hurt(3, { weakSpot: true })).sheet)).toBe(2);
  });

  test('0 Health is broken and owes an injury, each further hit another, and twice the maximum kills', () => {
    expect(owes(table().play(hurt(3)).play(hurt(1)))).toEqual(['injury', 'injury']);
    expect(table({ damage: 2 }).refusal(wits()).reason).toMatch(/Broken/);
    expect(table().play(hurt(4)).sheet.dead).toBe(true);
  });

  test.each([
    [1, 3, undefined],
    [4, 3, null],
    [4, 4, 'shift'],
    [5, 3, 'stretch'],
    [6, 3, 'round'],
  ])('an injury roll of %i%i has the limit %s', (tens, units, limit) => {
    expect(table().play(hurt(2)).play({ type: 'criticalInjury' }, tens, units).sheet.injuries[0]?.limit).toBe(
      limit,
    );
  });

  test('death rolls fall due with the limit, take no stress dice or push, and stop after three', () => {
    const scene = table({ stress: 3, injuries: [{ limit: 'round', deathModifier: -1 }] });
    for (let round = 0; round < 3; round++)
      scene.play({ type: 'time', span: 'round' }).play({ type: 'deathRoll' }, 6);
    expect([scene.offers, owes(scene.play({ type: 'time', span: 'shift' }))]).toEqual([[], []]);
    expect(
      table({ injuries: [{ limit: 'shift' }] })
        .play({ type: 'time', span: 'shift' })
        .play({ type: 'deathRoll' }, 5, 5).sheet.dead,
    ).toBe(true);
  });

  test('first aid stabilises, or shortens the limit until death', () => {
    const aid = (limit, success) =>
      table({ injuries: [{ limit }] }).play({ type: 'treated', injury: 1, success }).sheet;
    expect([
      aid('round', true).injuries[0].limit,
      aid('shift', false).injuries[0].limit,
      aid('round', false).dead,
    ]).toEqual([null, 'stretch', true]);
  });

  test('hardship first fatigues, then costs Health, and breaking by it owes a death roll and no injury', () => {
    const scene = table({ damage: 1 }).play({ type: 'hardship' }, 2, 2);
    expect(scene.sheet).toMatchObject({ fatigued: true, stress: 1, damage: 1 });
    expect(owes(scene.play({ type: 'hardship' }, 2, 2, 2))).toEqual(['death']);
  });

  test('a fall does half its metres, less a jump’s successes, and fire and rads 1 for each 6', () => {
    const damage = (command, ...faces) =>
      table({ ratings: sturdy, radiation: 1 }).play(command, ...faces).sheet.damage;
    expect([
      damage({ type: 'fall', metres: 7 }),
      damage({ type: 'fall', metres: 7, jump: true }, 6, 2, 2),
      damage({ type: 'fire', intensity: 2 }, 6, 6),
      damage({ type: 'irradiate' }, 6, 1),
    ]).toEqual([3, 2, 2, 1]);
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

test('random play keeps the sheet within its schema and limits', () => {
  const { of, between, rarely, sane, text, maybe } = arbitrary;
  const roll = { modifier: sane(-3, 3), helpers: sane(0, 3), against: between(0, 1), passive: rarely };
  const id = between(1, 2);
  const options = {
    skill: { rating: of([...ATTRIBUTES, ...SKILLS]), ...roll },
    attack: {
      weapon: of([null, 1, 2]),
      range: sane(0, 4),
      saveAmmo: rarely,
      burst: maybe(of([1, 2, 3])),
      ...roll,
    },
    time: { span: of(SPANS), resting: fc.boolean(), moving: rarely },
    response: {},
    panic: {},
    endPanic: {},
    setResponse: { response: of(RESPONSES), held: fc.boolean() },
    damage: { base: sane(0, 3), barrier: between(0, 1) },
    criticalInjury: {},
    deathRoll: roll,
    treatSelf: { injury: id },
    treated: { injury: id, success: fc.boolean() },
    hardship: roll,
    fall: { metres: sane(1, 5), jump: rarely },
    fire: { intensity: sane(1, 6) },
    irradiate: {},
    supply: { list: of(['supplies', 'weapons']), id },
    reload: { id },
    endSession: { answers: fc.subarray([...XP_QUESTIONS]) },
    raiseSkill: { skill: of(SKILLS) },
    buyTalent: { name: text },
    pickCareer: { career: between(0, 9) },
    finishCreation: { rollTheRest: fc.boolean() },
    adjust: {
      counter: of([...ATTRIBUTES, 'Stamina', 'Health', 'Stress', 'Resolve', 'Story points', 'Health bonus']),
      by: sane(-2, 2),
    },
    entry: {
      list: of(['talents', 'gear', 'supplies', 'weapons', 'injuries']),
      id: of([null, 1, 2]),
      edit: fc.option(fc.record({ name: text, quarters: sane(0, 20) })),
    },
    rename: { name: text },
    flag: { flag: of(['android', 'fatigued', 'dead']), on: rarely },
    waive: {},
  };
  const veteran = crew({
    ratings: { Strength: 5, Agility: 5 },
    xp: 50,
    storyPoints: 3,
    stress: 2,
    weapons: [{ fullAuto: true }, { feed: 'single shot' }],
    injuries: [{ limit: 'shift' }],
  });
  const played = playAtRandom(
    alien,
    [veteran, alien.blank()],
    commandsFrom(options, ['skill', 'attack', 'waive', 'adjust']),
    (sheet) => ({
      'the dead owe nothing': !sheet.dead || sheet.owed.length === 0,
      'Deflated and the rest are held once': new Set(sheet.responses).size === sheet.responses.length,
    }),
    150,
  );
  expect(Object.keys(options).filter((type) => !played.has(type))).toEqual([]);
});

test('owed air is not settled by another supply, and an injury from a hit is not cancelled by a tap', () => {
  const scene = table({ supplies: [{ breathing: true }, {}] }).play({ type: 'time', span: 'stretch' });
  expect(scene.refusal({ type: 'supply', list: 'supplies', id: 2 }).reason).toMatch(/supply roll first/);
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
