import { describe, expect, test } from 'vitest';
import { twilight } from '../game';
import { blankWeapon } from '../sheet';
import { table } from '../testing/table';

const FRAG = { ...blankWeapon('thrown'), name: 'Frag', blast: 'C', range: 3, quantity: 2 };
const LAUNCHER = { kind: 'heavy', name: 'Launcher', blast: 'd', range: 3, damage: 3 };
/** Two D8 to throw or to fire. */
const grenadier = () => table({ ratings: { Mobility: 2, 'Heavy Weapons': 2 }, weapons: [FRAG, LAUNCHER] });
const lob = (options) => ({ type: 'attack', weapon: 1, hexes: 3, ...options });
const blast = (power, more) => ({ type: 'blast', power, hexes: 0, ...more });
const asked = ({ sheet }, command) => twilight.play(sheet, command, () => null).request;

describe('an attack with a blast', () => {
  test('is thrown no further than short range, or fired only with aim, unless the table says so', () => {
    for (const command of [
      lob({ hexes: 4 }),
      lob({ hexes: undefined, band: 1 }),
      lob({ weapon: 2, aim: 'none' }),
    ])
      expect(grenadier().refusal(command).overrulable).toBe(true);
    expect(grenadier().forecast(lob({ hexes: 4, anyway: true })).pool).toBe('D8 + D6');
  });

  test('takes its range band from the hexes, and reaches no further than eight times its range', () => {
    expect(grenadier().forecast(lob({ weapon: 2, hexes: 7 })).pool).toBe('D6 + D6');
    expect(grenadier().refusal(lob({ weapon: 2, hexes: 25 })).reason).toMatch(/does not reach that far/);
  });

  test('at a hex deals no damage of its own, and goes to the GM and to teammates', () => {
    const scene = grenadier().play(lob({ foe: { id: 1, name: 'Sentry' } }), 6, 6);
    expect(scene.outcome.requests).toEqual([
      { kind: 'area', to: 'gm', label: 'Frag: blast C, on target', reach: 1, blow: { power: 2 } },
      { kind: 'caught in a blast', power: 2, where: 'on target' },
    ]);
  });

  test('for a direct hit is −2, and deals its own damage too, with one coolness roll', () => {
    const fire = lob({ weapon: 2, isDirect: true, foe: { id: 1, name: 'Sentry' } });
    expect(grenadier().forecast(fire).pool).toBe('D6 + D6');
    expect(grenadier().play(fire, 6, 2, 3).outcome.requests.slice(0, 2)).toMatchObject([
      { kind: 'hit', blow: { hit: { raw: 3 }, gunfire: false } },
      { kind: 'area' },
    ]);
  });

  test.each([
    [3, [2, 1], '1 hex north-east'],
    [3, [4, 6], '2 hexes south'],
    [2, [6, 6], '1 hex north-west'],
  ])('that misses from %i hexes with %j lands %s', (hexes, faces, where) => {
    expect(
      grenadier()
        .play(lob({ hexes }), 2, 2, ...faces)
        .figure('Deviation'),
    ).toBe(where);
  });

  test('can catch its thrower, and be rolled for an enemy who is on no screen', () => {
    const scene = grenadier().play(lob({ targetArmor: 1 }), 6, 2);
    expect(scene.take('It catches me, in the same hex', 6, 2, 3).sheet.damage).toBe(2);
    expect(scene.take('Blast C on an enemy', 6, 7, 3).figure('Damage to enemy 1')).toBe('1');
    expect(scene.sheet.damage).toBe(2);
  });

  test('that a push has moved no longer catches those whom it caught before', () => {
    const scene = grenadier().play(lob(), 2, 2, 4, 1);
    scene.take('It catches me, in the same hex', 6, 2, 3).take('Blast C on an enemy', 6, 2, 3);
    const stayed = Object.assign(grenadier(), scene).take('Push', 3, 3);
    expect([stayed.sheet.damage, stayed.figure('Damage to enemy 1')]).toEqual([2, '2']);
    scene.take('Push', 6, 3);
    expect([scene.sheet.damage, scene.figure('Damage to enemy 1')]).toEqual([0, undefined]);
    expect(scene.take('Blast D on an enemy', 2, 2).sheet.damage).toBe(0);
  });

  test.each([
    ['C (2)', 2],
    [' blast b ', 3],
    ['B/C', undefined],
    ['A lot', undefined],
  ])('whose blast was typed as “%s” has the power %s', (typed, power) => {
    const scene = table({ weapons: [{ ...FRAG, blast: typed }] });
    const { requests } = twilight.play(scene.sheet, lob(), ({ count }) => Array(count).fill(2));
    expect(requests[0]?.blow.power).toBe(power);
  });

  test('whose blast is no letter says so', () => {
    const scene = table({ weapons: [{ ...FRAG, blast: 'smoke' }] }).play({ type: 'attack', weapon: 1 }, 2);
    expect([scene.notes, scene.outcome.requests]).toEqual([expect.stringMatching(/“smoke”, is not A/), []]);
  });
});

describe('a blast', () => {
  const tough = (given) => table({ hitBonus: 4, ...given });

  test.each([
    [4, 12, [6, 2], 4, true],
    [3, 10, [6, 2], 3, true],
    [2, 8, [6, 2], 2, false],
    [2, 8, [6, 6], 3, true],
    [1, 6, [6, 2], 1, false],
    [1, 6, [6, 6], 2, true],
  ])(
    'of level %i rolls two D%i, and %j deals %i (critical: %s)',
    (power, sides, faces, damage, isCritical) => {
      expect(asked(tough(), blast(power))).toMatchObject({ sides, count: 2 });
      const { sheet } = tough().play(blast(power), ...faces, 1, ...(isCritical ? [1] : []));
      expect([sheet.damage, sheet.injuries.length]).toEqual([damage, Number(isCritical)]);
    },
  );

  test('meets armor 1 as 2', () => {
    const scene = tough({ gear: [{ armor: 1, covers: ['torso'] }] }).play(blast(3), 6, 2, 3, 4);
    expect(scene.sheet.damage).toBe(1);
  });

  test('is a step less for each hex and for the prone, and below D does nothing', () => {
    const prone = () => tough({ conditions: ['Prone'] });
    expect(asked(tough(), blast(4, { hexes: 2 })).sides).toBe(8);
    expect(asked(prone(), blast(4, { hexes: 2 })).sides).toBe(6);
    expect(prone().play(blast(4, { hexes: 3 })).sheet.owed).toEqual([]);
  });

  test('that misses still knocks prone and calls for coolness', () => {
    const { sheet } = tough().play(blast(2), 5, 5);
    expect([sheet.damage, sheet.conditions, sheet.owed[0].what]).toEqual([0, ['Prone'], 'coolness']);
  });

  test('is stopped by full cover that it cannot pierce, except in its own hex', () => {
    const cover = { rating: 3, partial: false };
    expect(tough().play(blast(3, { hexes: 1, cover })).sheet.conditions).toEqual([]);
    expect(asked(tough(), blast(4, { hexes: 1, cover })).sides).toBe(10);
    expect(tough().play(blast(2, { cover }), 6, 2, 3).sheet.damage).toBe(2);
  });

  test('neither fells nor suppresses someone whose full cover it fails to get through', () => {
    // A brick wall is 2, and 3 against a blast. Blast B deals 2 from the next hex, and 1 more for each further success.
    const behindWall = (...faces) => {
      const { sheet } = tough().play(blast(3, { hexes: 1, cover: { rating: 2, partial: false } }), ...faces);
      return [sheet.conditions, sheet.owed.length];
    };
    expect([behindWall(2, 2), behindWall(6, 6)]).toEqual([
      [[], 0],
      [[], 0],
    ]);
    const { sheet } = tough().play(blast(4, { hexes: 1, cover: { rating: 2, partial: false } }), 6, 6, 3);
    expect([sheet.damage, sheet.conditions]).toEqual([1, ['Prone']]);
  });

  test('is a step less for whoever dives from it in time', () => {
    expect(tough().refusal(blast(2, { dives: true, hexes: 1 })).reason).toMatch(/your own hex/);
    expect(
      tough()
        .play(blast(2, { dives: true }), 6, 6, 2, 3)
        .figure('Blast D on you'),
    ).toBe('hits');
    expect(
      tough()
        .play(blast(2, { dives: true }), 5, 6, 2, 3)
        .figure('Blast C on you'),
    ).toBe('hits');
  });
});
