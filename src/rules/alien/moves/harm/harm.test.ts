import { describe, expect, test } from 'vitest';
import { healthOf } from '../../sheet';
import { RESPONSES } from '../../tables';
import { table } from '../../testing/table';

const wits = (options) => ({ type: 'skill', rating: 'Wits', ...options });
const shoot = (options) => ({ type: 'attack', weapon: 1, range: 1, ...options });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
const sturdy = { Strength: 4, Agility: 3 };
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
      expect.stringMatching(/first: Stress response/),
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
