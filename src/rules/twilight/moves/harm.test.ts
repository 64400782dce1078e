import { describe, expect, test } from 'vitest';
import { table } from '../testing/table';

const task = (name, options) => ({ type: 'task', task: name, ...options });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
/** D10 and D8 to shoot, with damage 2, crit 3 and 30 rounds. */
describe('being hit', () => {
  const hit = (options) => ({ type: 'hit', base: 2, crit: 9, ...options });
  const vested = (armor = 1) => table({ gear: [{ armor, covers: ['torso'] }] });

  test.each([
    [1, 'legs', 2],
    [2, 'torso', 1],
    [4, 'torso', 1],
    [5, 'arms', 2],
    [6, 'head', 2],
  ])('a %i hits the %s, for %i past a vest', (face, location, damage) => {
    const scene = vested().play(hit(), face, ...(location === 'torso' ? [2] : []));
    expect([scene.figure('Hit location'), scene.sheet.damage]).toEqual([location, damage]);
  });

  test('armor 2 above the base damage stops everything, and pierced armor wears down on a 1', () => {
    expect(vested(3).play(hit({ location: 'torso', extra: 5, armorModifier: 1 })).sheet.damage).toBe(0);
    expect(vested().play(hit({ location: 'torso' }), 1).sheet.gear[0].armor).toBe(0);
  });

  test('partial cover leaves the head exposed, and with no armor the modifier is ignored', () => {
    const damage = (location) =>
      table().play(hit({ location, armorModifier: 1, cover: { rating: 1, partial: true } })).sheet.damage;
    expect([damage('legs'), damage('head')]).toEqual([0, 2]);
  });

  test('every 2 past the crit value adds a D10, and a 10 to the head kills', () => {
    expect(table().play(hit({ location: 'arms', crit: 2, extra: 2 }), 3, 10).sheet).toMatchObject({
      dead: false,
      injuries: [{ name: 'Critical injury, arms 10' }],
    });
    expect(table().play(hit({ location: 'head', crit: 2 }), 10).sheet.dead).toBe(true);
  });

  test('gunfire owes a coolness roll, which cannot be pushed, and failing it loses the next turn', () => {
    const scene = table()
      .play({ type: 'combat', on: true })
      .play({ type: 'act', speed: 'fast', name: 'Aim' })
      .play(hit({ base: 0, location: 'legs', gunfire: true }));
    expect(owes(scene)).toEqual(['coolness']);
    scene.play({ type: 'coolness' }, 5, 5);
    expect([scene.offers, scene.sheet.stress, scene.sheet.conditions]).toEqual([
      [],
      1,
      ['Prone', 'Suppressed'],
    ]);
    expect(
      scene.play({ type: 'nextRound' }).refusal({ type: 'act', speed: 'fast', name: 'Run' }).reason,
    ).toMatch(/both/);
  });

  test('a lethal injury owes a save when its limit passes, and aid lengthens the limit until it is stable', () => {
    const scene = table({ damage: 4, injuries: [{ limit: 'stretch' }] })
      .play({ type: 'stretch' })
      .play({ type: 'owedRoll' }, 6)
      .play({ type: 'treated', injury: 1 });
    expect(owes(scene.play({ type: 'stretch' }))).toEqual([]);
    expect([scene.play(task('Rest')).play({ type: 'owedRoll' }, 5).sheet.dead, scene.offers]).toEqual([
      true,
      [],
    ]);
  });

  test('the cold costs 1 damage and 1 stress, which do not heal while hypothermic', () => {
    const scene = table().play({ type: 'cold' }, 5);
    expect([
      scene.sheet.damage,
      scene.sheet.stress,
      scene.refusal({ type: 'adjust', counter: 'Stress', by: -1 }).reason,
    ]).toEqual([1, 1, expect.stringMatching(/Hypothermic/)]);
  });
});
