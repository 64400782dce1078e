import { describe, expect, test } from 'vitest';
import { seeded } from '../core/testing/dice';
import { twilight } from './game';
import { hitCapacity, incapacityOf, stressCapacity } from './sheet';
import { ATTRIBUTES, SEASONS, SKILLS, TERRAINS } from './tables';
import { soldier, table } from './testing/table';

const roll = (rating, options) => ({ type: 'skill', rating, ...options });
const shoot = (options) => ({ type: 'attack', weapon: 1, ...options });
const task = (name, options) => ({ type: 'task', task: name, ...options });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
/** D10 and D8 to shoot, with damage 2, crit 3 and 30 rounds. */
const rifleman = (weapon, given) =>
  table({ ratings: { Agility: 3, 'Ranged Combat': 2 }, weapons: [{ rateOfFire: 4, ...weapon }], ...given });
const steps = (scene, command) =>
  scene
    .forecast(command)
    .modifiers.slice(2)
    .map(({ effect }) => Number(effect.replace('−', '-')));

describe('skill rolls', () => {
  test('capacities are a quarter of two dice, rounded up', () => {
    const sheet = soldier({ ratings: { Strength: 3, Agility: 2, Intelligence: 3, Empathy: 1 } });
    expect([hitCapacity(sheet), stressCapacity(sheet)]).toEqual([5, 4]);
  });

  test('10 or more is two successes, the untrained roll one die, and three can help', () => {
    const scene = table({ ratings: { Agility: 4, Driving: 1 } });
    expect(scene.play(roll('Driving'), 10, 6).roll.verdict).toBe('3 successes');
    expect([scene.forecast(roll('Tech')).pool, scene.forecast(roll('Tech', { helpers: 3 })).pool]).toEqual([
      'D8',
      'D10 + D8',
    ]);
    expect(scene.refusal(roll('Tech', { helpers: 4 })).reason).toMatch(/Up to 3/);
  });

  test('a push keeps 1s, and each costs damage or stress by attribute, which an unpushed 1 does not', () => {
    const pushed = (rating) =>
      table({ ratings: { [rating]: 2 } })
        .play(roll(rating), 1, 3)
        .take('Push', 1).sheet;
    expect(pushed('Stamina')).toMatchObject({ damage: 2, stress: 0 });
    expect(pushed('Command')).toMatchObject({ damage: 0, stress: 2 });
    expect(table().play(roll('Stamina'), 1).sheet.damage).toBe(0);
  });

  test('successes are kept unless released', () => {
    const scene = () => table({ ratings: { Tech: 2 } }).play(roll('Tech'), 7, 3);
    expect([scene().take('Push', 2).roll.verdict, scene().take('Release the 7', 2, 2).roll.verdict]).toEqual([
      '1 success',
      'Failure',
    ]);
  });

  test('a tool takes the damage of a push, and at 0 is useless', () => {
    const scene = table({ gear: [{ reliability: 1 }] })
      .play(roll('Driving', { tool: 1 }), 3)
      .take('Push', 1);
    expect([scene.sheet.damage, scene.refusal(roll('Driving', { tool: 1 })).reason]).toEqual([
      0,
      expect.stringMatching(/broken/),
    ]);
  });

  test('the action resolves before a push incapacitates', () => {
    const scene = table({ damage: 3, ratings: { Stamina: 2 } })
      .play(roll('Stamina'), 1, 3)
      .take('Push', 8);
    expect([scene.roll.verdict, incapacityOf(scene.sheet), scene.refusal(roll('Tech')).overrulable]).toEqual([
      '1 success',
      'damage',
      true,
    ]);
  });

  test('a backpack is −2 on Mobility', () => {
    expect(steps(table({ backpackOn: true }), roll('Mobility'))).toEqual([-2]);
  });
});

describe('attacks', () => {
  test('range, aim and situation add up as steps', () => {
    expect(
      steps(rifleman(), shoot({ band: 2, aim: 'none', situations: ['Large target', 'Darkness'] })),
    ).toEqual([-2, -2, -2, 2]);
    expect(steps(rifleman({ handy: true }), shoot({ aim: 'none', sameHex: true }))).toEqual([-1, -1]);
  });

  test('a hit adds extra successes and ammo sixes, spends the sum, and reaches a critical injury', () => {
    const scene = rifleman().play(shoot({ ammoDice: 2, targetArmor: 1 }), 10, 7, 6, 3, 2, 4);
    expect(['Hit location', 'Damage dealt', 'Critical injury'].map((label) => scene.figure(label))).toEqual([
      'torso',
      '4',
      'torso 4',
    ]);
    expect([scene.sheet.weapons[0].loaded, scene.notes]).toEqual([21, expect.stringMatching(/Suppression/)]);
    expect([scene.take('further hit').figure('Damage dealt'), scene.figure('Further hits')]).toEqual([
      '3',
      '1',
    ]);
  });

  test('an ammo 6 suppresses on a miss and never hits, and with no ammo dice one round is spent', () => {
    const scene = rifleman().play(shoot({ ammoDice: 1 }), 2, 2, 6);
    expect([scene.roll.verdict, scene.notes]).toEqual(['Failure', expect.stringMatching(/Suppression/)]);
    expect([scene.play(shoot(), 2, 2).sheet.weapons[0].loaded, scene.notes.trim()]).toEqual([23, '']);
  });

  test('a push replaces the rounds spent, keeps the location, costs reliability for every 1, and two jam', () => {
    const scene = rifleman()
      .play(shoot({ ammoDice: 3 }), 7, 3, 1, 6, 4, 1, 5)
      .take('Push', 1, 2);
    expect([scene.sheet.weapons[0], scene.sheet.damage, scene.figure('Hit location')]).toMatchObject([
      { loaded: 21, reliability: 3, jammed: true },
      0,
      'legs',
    ]);
    expect(scene.refusal(shoot({ anyway: true })).reason).toMatch(/jammed/);
    expect(
      scene.play({ type: 'clearJam', weapon: 1 }, 6, 2).play({ type: 'repair', list: 'weapons', id: 1 }, 6)
        .sheet.weapons[0],
    ).toMatchObject({ jammed: false, reliability: 4 });
  });

  test('ammo dice stop at the rounds loaded, and no more than those are spent', () => {
    const scene = rifleman({ loaded: 2 });
    expect(scene.refusal(shoot({ ammoDice: 3 })).reason).toMatch(/up to 2/);
    expect(scene.play(shoot({ ammoDice: 2 }), 2, 2, 5, 5).refusal(shoot()).reason).toMatch(/empty/);
  });

  test('a turn has one slow and one fast action, or two fast, and a failed reload is slow', () => {
    const fighting = () => rifleman({ loaded: 5, spare: 10 }).play({ type: 'combat', on: true });
    const fast = { type: 'act', speed: 'fast', name: 'Seek cover' };
    expect(
      fighting()
        .play(shoot({ aim: 'held' }), 2, 2)
        .refusal(shoot({ aim: 'held' })).reason,
    ).toMatch(/slow action/);
    expect(fighting().play(fast).play(fast).refusal(fast).reason).toMatch(/both/);
    expect(fighting().play({ type: 'reload', weapon: 1 }, 2, 2).sheet).toMatchObject({
      combat: { slow: 1, fast: 0 },
      weapons: [{ loaded: 15, spare: 0 }],
    });
  });
});

describe('shifts', () => {
  const total = (name, travel) => {
    const outcome = twilight.play(soldier({ travel }), task(name), () => null);
    return outcome.kind === 'refused'
      ? 'no'
      : steps(table({ travel }), task(name)).reduce((sum, step) => sum + step, 0);
  };

  test.each([
    ['Scrounge', [1, 0, -1, -1, -2, 0, -2, 2]],
    ['Forage', [0, -1, 1, 0, -1, 'no', -1, -2]],
    ['Hunt', [0, 1, 1, 0, -1, 0, 0, -1]],
  ])('%s has the terrain modifiers %j', (name, modifiers) => {
    expect(TERRAINS.map((terrain) => total(name, { terrain }))).toEqual(modifiers);
  });

  test('foraging follows the season, and each success is food or water', () => {
    expect(SEASONS.map((season) => total('Forage', { terrain: 'Hills', season }))).toEqual([-1, 0, 1, -2]);
    expect(
      table({ travel: { terrain: 'Woods' } })
        .play(task('Forage'), 6, 6)
        .take('water').sheet,
    ).toMatchObject({ food: 4, water: 4 });
  });

  test('fishing gives a ration a success, a grenade a D6, and scrounging a D100 a success', () => {
    expect(table().play(task('Fish'), 6).play(task('Fish with a grenade'), 5).sheet.food).toBe(9);
    expect(table().play(task('Scrounge'), 6, 10, 10).figure('Find')).toBe('100');
  });

  test('a watch cannot be pushed, a failed cook owes Stamina, and a hidden camp keeps its successes', () => {
    expect(table().play(task('Keep watch'), 3).offers).toEqual([]);
    expect(owes(table().play(task('Cook'), 3))).toEqual(['poisoning']);
    expect(table().play(task('Hide the camp'), 6).sheet.travel).toMatchObject({ hiddenCamp: 1, shifts: 0 });
  });

  test('a march covers 2 hexes in the open and 1 elsewhere, and a third needs Stamina', () => {
    const scene = table().play(task('March'));
    expect([
      scene.figure('Hexes marched'),
      scene
        .play({ type: 'travel', to: { terrain: 'Swamp' } })
        .play(task('March'))
        .figure('Hexes marched'),
    ]).toEqual(['2', '1']);
    expect(owes(scene.play(task('March')))).toEqual(['third march']);
  });

  test('a day uses a ration of each, and going without takes its toll', () => {
    const scene = table({ food: 2, water: 0 });
    const day = (last) => ['Explore', 'Explore', 'Explore', last].forEach((name) => scene.play(task(name)));
    day('Explore');
    expect(scene.sheet).toMatchObject({ food: 1, conditions: ['Dehydrated', 'Sleep deprived'], damage: 0 });
    day('Sleep');
    expect(scene.sheet).toMatchObject({ food: 0, conditions: ['Dehydrated'], damage: 1, stress: 0 });
  });
});

describe('growth', () => {
  const raise = (options) => ({ type: 'raiseSkill', skill: 'Tech', ...options });

  test('a skill needs rest, and a mark or a teacher, and D to B costs 25', () => {
    const scene = table({ xp: 26, ratings: { Tech: 1 } })
      .play(roll('Tech'), 6, 2)
      .take('Mark');
    expect(scene.refusal(raise()).reason).toMatch(/rest or sleep/);
    expect(scene.play(task('Rest')).play(raise()).refusal(raise()).reason).toMatch(/needs a mark/);
    expect(scene.play(raise({ taught: true })).sheet).toMatchObject({ xp: 1, ratings: { Tech: 3 } });
  });

  test('a specialty costs 10 only if the teacher’s Persuasion succeeds', () => {
    const learn = { type: 'learnSpecialty', name: 'Sniper', empathy: 2, persuasion: 1 };
    const scene = table({ xp: 10, travel: { resting: true } });
    expect([
      scene.play(learn, 5, 5).sheet.xp,
      scene.play(task('Rest')).play(learn, 2, 6).sheet.xp,
      scene.sheet.specialties.length,
    ]).toEqual([10, 0, 1]);
  });

  test('500 quick starts have three steps in attributes, and one B, two C and three D in skills', () => {
    for (let seed = 0; seed < 500; seed++) {
      const { ratings } = twilight.play(twilight.blank(), twilight.quickStart(''), seeded(seed)).sheet;
      expect([
        ATTRIBUTES.reduce((sum, name) => sum + ratings[name] - 2, 0),
        SKILLS.map((name) => ratings[name])
          .toSorted()
          .join(''),
      ]).toEqual([3, '000000111223']);
    }
  });

  test('creation’s limits warn, and do not forbid', () => {
    expect(
      table({ creating: true, ratings: { Strength: 4, Agility: 4, Tech: 4 } }).play({
        type: 'finishCreation',
      }).notes,
    ).toMatch(/1 more than.*skills: A/);
  });
});

test('thirst kills only someone whom it has incapacitated, and drinking ends it at once', () => {
  const parched = (damage) =>
    table({ damage, water: 0, conditions: ['Dehydrated'], travel: { shifts: 3 } }).play(task('Sleep'));
  expect(parched(4).sheet.dead).toBe(false);
  expect(parched(3).adjust('Shifts passed', 3).play(task('Sleep')).sheet.dead).toBe(true);
  expect(parched(0).adjust('Water', 1).play({ type: 'takeRation', ration: 'water' }).sheet).toMatchObject({
    water: 0,
    conditions: [],
  });
});

test('an amendment that adds a critical die keeps the one already rolled', () => {
  const scene = rifleman({ damage: 3 })
    .play(shoot({ ammoDice: 2 }), 6, 1, 2, 2, 2, 9)
    .take('Push', 6, 6, 2);
  expect(scene.figure('Critical injury')).toBe('torso 9');
});

test('choosing the location is a called shot, and the incapacitated can only crawl', () => {
  expect(steps(rifleman(), shoot({ location: 'head' }))).toEqual([-2]);
  expect(
    table({ damage: 4 })
      .play({ type: 'act', speed: 'fast', name: 'Crawl' })
      .refusal({ type: 'act', speed: 'fast', name: 'Run' }).reason,
  ).toMatch(/only crawl/);
});

test('suppression before acting takes this round’s turn, and a failed lesson waits for another shift', () => {
  expect(
    rifleman().play({ type: 'combat', on: true }).play({ type: 'coolness' }, 2, 2).refusal(shoot()).reason,
  ).toMatch(/both/);
  const learn = { type: 'learnSpecialty', name: 'Sniper', empathy: 2, persuasion: 0 };
  expect(
    table({ xp: 10, travel: { resting: true } })
      .play(learn, 2)
      .refusal(learn).reason,
  ).toMatch(/another shift/);
});
