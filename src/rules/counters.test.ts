import { describe, expect, test } from 'vitest';
import { counters as alienCounters } from './alien/counters';
import { table as alien } from './alien/testing/table';
import { counters as beamSaberCounters } from './beam-saber/counters';
import { levels, table as beamSaber } from './beam-saber/testing/table';
import { everyGame } from './core/testing/every-game';
import { Screen } from './gm/testing/screen';
import { counters as psiopsCounters } from './psiops/counters';
import { Table } from './psiops/testing/table';
import { counters as sojournerCounters } from './sojourner/counters';
import { table as sojourner } from './sojourner/testing/table';
import { counters as twilightCounters } from './twilight/counters';
import { table as twilight } from './twilight/testing/table';

describe('a typed step that would pass a limit', () => {
  test.each(
    everyGame([
      ['psiops', () => new Table({ hp: 3, stress: 2, fatigue: 2 }), psiopsCounters],
      ['alien', () => alien({ damage: 1, stress: 2, xp: 2 }), alienCounters],
      ['twilight', () => twilight({ damage: 2, stress: 2, xp: 2 }), twilightCounters],
      ['beam-saber', () => beamSaber({ stress: 2, drive: 2 }), beamSaberCounters],
      ['sojourner', () => sojourner({ Damage: 2, Blight: 2, Stress: 2, Fatigue: 2 }), sojournerCounters],
    ]),
  )('goes as far as the limit and says so, for every number in %s', (_, start, counters) => {
    const { game, sheet } = start();
    const steps = Object.keys(counters).flatMap((key) => {
      const { value, min, max } = game.counter(sheet, key);
      // A clock that fills starts again, and has a test of its own.
      const up = value < max && Number.isFinite(max) && !key.endsWith(' clock');
      return [
        ...(value > min ? [[key, min - value - 1, min]] : []),
        ...(up ? [[key, max - value + 1, max]] : []),
      ];
    });
    expect(steps.length).toBeGreaterThan(15);
    for (const [key, by, limit] of steps) {
      const scene = start().adjust(key, by);
      expect([key, game.counter(scene.sheet, key).value]).toEqual([key, limit]);
      expect(scene.notes).toMatch(/1 (Damage )?left over|1 Stress is not taken/);
    }
  });

  test('says so in words that suit a plural', () => {
    expect(beamSaber().adjust('Quirks', -5).notes).toContain(
      'Quirks can go no lower than 0, with 1 left over.',
    );
  });

  test('takes 10 from 6 HP to 0, with a wound roll at −4', () => {
    const scene = new Table().adjust('hp', -10);
    expect([scene.sheet.hp, scene.sheet.owed.wound]).toEqual([0, { pastZero: 4, lethal: true }]);
    expect(scene.refusal({ type: 'adjust', counter: 'hp', by: -1 }).reason).toBe('HP cannot go any lower.');
  });

  test('breaks an Alien character, and kills at twice their maximum Health', () => {
    expect(alien().adjust('Health', -3).sheet).toMatchObject({ dead: false, owed: [{ what: 'injury' }] });
    expect(alien().adjust('Health', -4).sheet.dead).toBe(true);
  });

  test('carries spare ticks over on a Beam Saber healing clock', () => {
    const scene = beamSaber({ sizes: { 'Healing clock size': 4 }, pilot: { wounds: [{ level: 2 }] } });
    scene.adjust('Healing clock', 5);
    expect([levels(scene), scene.sheet.pilot.mending]).toEqual([[1], 1]);
  });

  test('empties or fills a PSIOPS gun', () => {
    const scene = new Table({ houseRules: { fullAmmo: 6 } });
    const ammoAfter = (by) =>
      scene.play({ type: 'adjustItem', id: scene.item('Handgun').id, counter: 'ammo', by }).item('Handgun')
        .weapon.ammo;
    expect([ammoAfter(-10), ammoAfter(10)]).toEqual([0, 6]);
  });

  test('brings a foe down, and empties or fills a card that the GM keeps', () => {
    const screen = new Screen('psiops').add('Guard', { hp: 6 });
    screen.play({ type: 'stepFoe', id: screen.foe('Guard').id, track: 'lost', by: -10 });
    expect(screen.foe('Guard').state.lost).toBe(6);

    const card = { name: 'Ito', note: '', vitals: [{ label: 'HP', value: 4, max: 6 }] };
    const [{ id }] = screen.play({ type: 'card', id: null, card }).sheet.cards;
    const after = (by) => screen.play({ type: 'stepCard', id, vital: 0, by }).sheet.cards[0].vitals[0].value;
    expect([after(-10), after(10)]).toEqual([0, 6]);
  });
});
