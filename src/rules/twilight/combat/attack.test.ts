import { describe, expect, test } from 'vitest';
import { brief } from '../table/gm-requests';
import { table } from '../testing/table';

const START = { type: 'combat', on: true };
const act = (name, speed = 'fast') => ({ type: 'act', name, speed });
const shoot = (options) => ({ type: 'attack', weapon: 1, ...options });
const punch = (options) => ({ type: 'attack', weapon: null, ...options });
/** Two D8 for each skill here. */
const soldier = (given) =>
  table({ ratings: { 'Ranged Combat': 2, 'Close Combat': 2, Mobility: 2 }, weapons: [{}], ...given });
const extras = (scene, command) =>
  scene
    .forecast(command)
    .modifiers.slice(2)
    .map(({ source, effect }) => `${source} ${effect}`);
const foe = (id, name, figures = {}) => ({ id, name, isOut: false, guard: { text: '', figures } });

describe('a shot', () => {
  test('at full cover is −3, once, whichever control says so, and the cover then shields the head', () => {
    const full = { targetCover: { rating: 1, partial: false } };
    const named = { targetCover: { rating: 1, partial: true }, situations: ['Full cover'] };
    for (const options of [full, named, { ...named, ...full }])
      expect(extras(soldier(), shoot(options))).toEqual(['Full cover −3']);
    expect(soldier().play(shoot(named), 6, 6).figure('Damage dealt')).toBe('1');
  });

  test('from a shotgun at long range loses 2 damage and no steps', () => {
    const scene = soldier({ weapons: [{ shotgun: true, damage: 3 }] });
    expect(extras(scene, shoot({ band: 2 }))).toEqual([]);
    expect(scene.play(shoot({ band: 2 }), 6, 2, 3).figure('Damage dealt')).toBe('1');
  });

  test('at a prone foe is −1, except in your own hex', () => {
    const prone = { foe: foe(1, 'Sentry', { prone: 1 }) };
    expect(extras(soldier(), shoot(prone))).toEqual(['Target prone −1']);
    expect(extras(soldier(), shoot({ ...prone, sameHex: true }))).toEqual(['Active target in your hex −2']);
    expect(
      extras(soldier(), shoot({ ...prone, sameHex: true, situations: ['Defenceless, in your hex'] })),
    ).toEqual(['Defenceless, in your hex +3']);
  });

  test('sends a further hit at base damage for each ammo 6, and no more', () => {
    const [first, second] = [foe(1, 'Guard 1'), foe(2, 'Guard 2')];
    const burst = shoot({ foe: first, ammoDice: 2, furtherAt: [second, first, second] });
    const { requests } = soldier().play(burst, 6, 6, 6, 6, 3).outcome;
    expect(requests).toMatchObject([
      { foe: 1, blow: { hit: { raw: 3 }, further: [{ raw: 2 }] } },
      { foe: 2, id: 2, blow: { further: [{ raw: 2 }], gunfire: true } },
    ]);
    expect(requests[1].blow.hit).toBeUndefined();
  });
});

describe('close combat', () => {
  test('a prone and defenceless target is +3', () => {
    expect(extras(soldier(), punch({ situations: ['Target prone', 'Defenceless target'] }))).toEqual([
      'Defenceless target +3',
    ]);
  });

  test('a prone attacker hits a standing target’s legs, and rolls the place on a prone one', () => {
    const prone = () => soldier({ conditions: ['Prone'] });
    expect(prone().play(punch(), 6, 2).figure('Hit location')).toBe('legs');
    expect(
      prone()
        .play(punch({ situations: ['Target prone'] }), 6, 2, 6)
        .figure('Hit location'),
    ).toBe('head');
  });

  test('a diving blow follows a run, leaves the attacker prone, and fells whom it hits', () => {
    const dive = punch({ situations: ['Diving blow'], foe: foe(1, 'Sentry') });
    expect(soldier().play(START).refusal(dive)).toMatchObject({ overrulable: true });
    const ran = () => soldier().play(START).play(act('Run'));
    const armed = soldier({ weapons: [{ kind: 'melee', rateOfFire: 0 }] });
    expect(armed.refusal({ ...dive, weapon: 1 }).reason).toMatch(/unarmed/);
    expect(ran().play(dive, 2, 2).sheet.conditions).toEqual(['Prone']);
    expect(ran().play(dive, 6, 2, 6).outcome.requests[0].blow.hit).toMatchObject({
      fells: true,
      location: 'head',
    });
    expect(ran().play({ type: 'nextRound' }).refusal(dive).reason).toMatch(/follows a run/);
  });

  const blow = { type: 'hit', base: 2, extra: 1, crit: 4, blocks: true };

  test('each success of a block cancels one, and a push can cancel the rest', () => {
    const scene = soldier().play(START).play(blow, 6, 2, 3);
    expect([scene.sheet.damage, scene.sheet.combat.fast]).toEqual([2, 1]);
    expect(scene.take('Push', 7).sheet.damage).toBe(0);
  });

  test('one block leaves the turn to come, and two take it and allow no third', () => {
    const scene = soldier().play(START).play(blow, 6, 6);
    expect(brief(scene.sheet).actedIn).toBeUndefined();
    expect(brief(scene.play(blow, 6, 6).sheet).actedIn).toBe(1);
    expect(scene.refusal(blow).reason).toMatch(/both of this turn’s actions/);
  });

  test.each([{ gunfire: true }, { unblockable: true }])('a hit with %j cannot be blocked', (more) => {
    expect(soldier().refusal({ ...blow, ...more })).toMatchObject({ overrulable: true });
  });

  test('a shove takes two successes to fell someone stronger', () => {
    const shoved = (strength, successes) =>
      soldier().play({ type: 'withstand', name: 'Shove', strength, successes }).sheet.conditions;
    expect([shoved(2, 1), shoved(1, 1), shoved(1, 2)]).toEqual([['Prone'], [], ['Prone']]);
  });

  test('a grappler is prone, and can only hit whom they hold, with a fast blow that is not blocked', () => {
    const sentry = foe(1, 'Sentry');
    const scene = soldier().play(START).play({ type: 'struggle', name: 'Grapple', foe: sentry }, 6, 2);
    expect(scene.sheet.conditions).toEqual(['Grappling', 'Prone']);
    expect(scene.refusal(act('Stand up')).reason).toMatch(/only hit whom you hold/);
    scene.play(punch({ foe: sentry }), 6, 2, 6);
    expect(scene.sheet.combat).toMatchObject({ slow: 1, fast: 1 });
    expect(scene.outcome.requests[0].blow.hit).toMatchObject({ location: 'head', successes: undefined });
  });

  test('the grappled can only break free, and a tie fails', () => {
    const held = () => soldier({ conditions: ['Grappled', 'Prone'] });
    expect(held().refusal(shoot()).reason).toMatch(/only try to break free/);
    expect(held().play({ type: 'breakFree', against: 1 }, 6, 2).sheet.conditions).toContain('Grappled');
    expect(held().play({ type: 'breakFree', against: 1 }, 6, 6).sheet.conditions).toEqual(['Prone']);
  });
});

describe('moving', () => {
  test.each([
    ['Run', [2, 2], '2'],
    ['Run', [6, 6], '4'],
    ['Crawl', [2, 2], '1'],
    ['Crawl', [6, 6], '2'],
  ])('%s on %j covers %s hexes', (name, faces, hexes) => {
    expect(
      soldier()
        .play({ type: 'hurry', name }, ...faces)
        .figure('Hexes moved'),
    ).toBe(hexes);
  });

  test.each([{ type: 'hurry', name: 'Run' }, { type: 'retreat' }])(
    '%j with a lethal injury calls for a death save',
    (command) => {
      const { sheet } = table({ injuries: [{ limit: 'shift' }] }).play(command, 6);
      expect(sheet.owed).toMatchObject([{ what: 'death' }]);
    },
  );

  test('crawling is done prone, and running is not', () => {
    expect(soldier().play(act('Crawl')).refusal(act('Run')).reason).toMatch(/You are prone/);
  });
});

describe('overwatch', () => {
  const watching = () => soldier().play(START).play(act('Seek cover')).play(act('Overwatch'));

  test('after another action waits for the next round, and is then one aimed shot', () => {
    expect(watching().refusal(shoot()).reason).toMatch(/both of this turn’s actions/);
    const { sheet } = watching().play({ type: 'nextRound' }).play(shoot(), 2, 2);
    expect([sheet.combat, sheet.conditions]).toEqual([{ round: 2, slow: 1, fast: 0 }, []]);
  });

  test('ends with any other action, or with suppression', () => {
    expect(watching().play({ type: 'nextRound' }).sheet.conditions).toEqual(['Overwatch']);
    expect(watching().play({ type: 'nextRound' }).play(act('Run')).sheet.conditions).toEqual([]);
    expect(watching().play({ type: 'coolness' }, 2, 2).sheet.conditions).not.toContain('Overwatch');
  });
});
