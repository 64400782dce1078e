import { describe, expect, test } from 'vitest';
import { offeredModifiers } from './moves/skill-roll';
import { table } from './testing/table';

const START = { type: 'combat', on: true };
const NEXT = { type: 'nextRound' };
const COOLNESS = { type: 'coolness' };
const shoot = (options) => ({ type: 'attack', weapon: 1, ...options });
const act = (name, speed = 'fast') => ({ type: 'act', name, speed });
const task = (name) => ({ type: 'task', task: name });
/** D10 and D8 to shoot, with a rifle that is half empty. */
const rifleman = (given) =>
  table({ ratings: { Agility: 3, 'Ranged Combat': 2 }, weapons: [{ loaded: 15, spare: 30 }], ...given });
const extras = (scene, command) =>
  scene
    .forecast(command)
    .modifiers.slice(2)
    .map(({ source, effect }) => `${source} ${effect}`);
const used = ({ sheet: { combat } }) => combat.slow + combat.fast;

describe('a turn', () => {
  test.each([undefined, 'now'])(
    'after Aim, a shot (aim: %s) takes the one action left and no penalty',
    (aim) => {
      const scene = rifleman().play(START).play(act('Aim'));
      expect(extras(scene, shoot({ aim }))).toEqual([]);
      expect(used(scene.play(shoot({ aim }), 2, 2))).toBe(2);
    },
  );

  test('aim through a scope lasts into the next round, and any other action ends it', () => {
    const aimed = () => rifleman().play(START).play(act('Aim through a scope', 'slow')).play(NEXT);
    expect(extras(aimed(), shoot())).toEqual(['Scope +1']);
    expect(extras(aimed().play(act('Run')), shoot())).toEqual(['Not aimed −2']);
  });

  test('after a fast reload the shot is a snap shot, and aiming it is refused for the right reason', () => {
    const scene = rifleman().play(START).play({ type: 'reload', weapon: 1 }, 6, 2);
    expect(extras(scene, shoot())).toEqual(['Not aimed −2']);
    expect(scene.refusal(shoot({ aim: 'now' })).reason).toMatch(/you have one left/);
  });

  test('two failed coolness rolls before acting cost one turn, and one after acting costs the next', () => {
    const pinned = rifleman().play(START).play(COOLNESS, 2, 2).play(COOLNESS, 2, 2);
    expect([used(pinned), used(pinned.play(NEXT))]).toEqual([2, 0]);
    const late = rifleman().play(START).play(act('Run')).play(COOLNESS, 2, 2);
    expect([used(late), used(late.play(NEXT)), used(late.play(NEXT))]).toEqual([1, 2, 0]);
  });

  test('failing again in a turn that is already lost costs no other', () => {
    const scene = rifleman()
      .play(START)
      .play(act('Run'))
      .play(COOLNESS, 2, 2)
      .play(NEXT)
      .play(COOLNESS, 2, 2);
    expect(used(scene.play(NEXT))).toBe(0);
  });

  test('failing coolness before combat costs round 1, unless a stretch has passed', () => {
    const scene = rifleman().play(COOLNESS, 2, 2).play(START);
    expect([used(scene), used(scene.play(NEXT))]).toEqual([2, 0]);
    expect(used(rifleman().play(COOLNESS, 2, 2).play({ type: 'stretch' }).play(START))).toBe(0);
  });

  test('a coolness roll is no longer called for once combat is over or you are down', () => {
    const shot = () =>
      rifleman().play(START).play({ type: 'hit', base: 1, crit: 0, location: 'legs', gunfire: true });
    expect(shot().sheet.owed).toHaveLength(1);
    expect(shot().play({ type: 'combat', on: false }).sheet.owed).toEqual([]);
    expect(shot().adjust('Damage', 4).sheet.owed).toEqual([]);
  });

  test('a pushed reload costs the gun and not the soldier, and does not jam it', () => {
    const { sheet } = rifleman().play(START).play({ type: 'reload', weapon: 1 }, 1, 2).take('Push ·', 1);
    expect(sheet).toMatchObject({ damage: 0, weapons: [{ reliability: 3, jammed: false }] });
  });
});

describe('a day', () => {
  const evening = (travel) => table({ travel: { shifts: 3, sleptToday: true, ...travel } });

  test('stepping over midnight ends it: the marches and the meal are yesterday’s', () => {
    const { sheet } = evening({ marchesToday: 2, takenToday: ['food'] }).adjust('Shifts passed', 1);
    expect(sheet).toMatchObject({ food: 3, water: 2, travel: { marchesToday: 0, takenToday: [] } });
  });

  test('stepping back does not have it paid for twice, and the next is paid for as usual', () => {
    const scene = evening().play(task('Sleep')).adjust('Shifts passed', -1).play(task('Sleep'));
    expect([scene.sheet.food, scene.sheet.conditions]).toEqual([2, []]);
    expect(scene.adjust('Shifts passed', 4).sheet.food).toBe(1);
  });

  test('a shift that is stepped on calls for a death save, and is no rest', () => {
    const { sheet } = table({ injuries: [{ limit: 'shift' }], travel: { resting: true } }).adjust(
      'Shifts passed',
      1,
    );
    expect([sheet.owed, sheet.travel.resting]).toEqual([[{ what: 'death', injury: 1 }], false]);
  });

  test('a repair passes a shift, which can end the day', () => {
    const scene = table({ weapons: [{ reliability: 2 }], travel: { shifts: 3 } });
    expect(scene.play({ type: 'repair', list: 'weapons', id: 1 }, 6).sheet).toMatchObject({
      food: 2,
      travel: { shifts: 4 },
      weapons: [{ reliability: 3 }],
    });
  });
});

describe('gear', () => {
  const bonus = (on) => ({ on, amount: 1, always: true });

  test.each([true, false])('a pistol’s bonus is not the rifle’s (packed: %s)', (packed) => {
    const weapons = [{ name: 'Rifle' }, { name: 'Pistol', packed, modifiers: [bonus('Ranged Combat')] }];
    expect(extras(rifleman({ weapons }), shoot())).toEqual([]);
    expect(extras(rifleman({ weapons }), shoot({ weapon: 2, anyway: true }))).toEqual(['Pistol +1']);
  });

  test('what is packed or broken gives no modifier', () => {
    const gear = [{ name: 'At hand' }, { packed: true }, { reliability: 0 }].map((item) => ({
      ...item,
      modifiers: [bonus('Recon')],
    }));
    expect(offeredModifiers(table({ gear }).sheet, ['Recon'], {}).map(({ source }) => source)).toEqual([
      'At hand',
    ]);
  });
});

test('a rolled injury asks to be written in until it is edited, whatever it is called', () => {
  const scene = table().play({ type: 'hit', base: 2, crit: 2, location: 'legs' }, 3);
  expect(scene.sheet.injuries[0].unwritten).toBe(true);
  expect(
    scene.play({ type: 'entry', list: 'injuries', id: 1, edit: {} }).sheet.injuries[0].unwritten,
  ).toBeUndefined();
});

test('damage that a lowered capacity cannot hold is cut, and the player is told', () => {
  expect(table({ damage: 4 }).adjust('Hit capacity bonus', -1).notes).toMatch(/Damage is cut from 4 to 3/);
});
