import { describe, expect, test } from 'vitest';
import { readTerms } from '../../core/table/rules';
import { armorOf, healthOf } from '../sheet';
import { table } from '../testing/table';
import { rules } from '.';

const receive = (terms) => ({ type: 'receive', terms, from: 'Bo', title: 'From Bo' });
const owes = ({ sheet }) => sheet.owed.map(({ what }) => what);
const sturdy = (more) =>
  table({ ratings: { Strength: 4, Agility: 4 }, gear: [{ armor: 1, worn: true }], ...more });

function opened(terms) {
  const read = readTerms(rules, { label: 'From the GM', ...terms });
  return read.rule.opens(read.terms);
}
const attack = (effects, answer) => ({
  ...opened({ kind: 'attack', successes: 1, base: 2, piercing: false, ...effects }),
  ...answer,
});
const DODGED = [6, 2, 2, 2];

describe('a creature’s attack', () => {
  test('does its damage and stress, and then calls for panic', () => {
    const scene = sturdy().play(attack({ stress: 1, panic: true }));
    expect([healthOf(scene.sheet), scene.sheet.stress, owes(scene)]).toEqual([3, 1, ['panic']]);
    expect(scene.play({ type: 'panic', isOwed: true }, 6).sheet).toMatchObject({
      panics: ['Paranoid'],
      owed: [],
    });
  });

  test('that is dodged keeps only what does not hang on a hit', () => {
    const dodge = (effects) =>
      sturdy().play(attack({ stress: 1, panic: true, ...effects }, { rating: 'Mobility' }), ...DODGED);
    expect(dodge({ panicIfHit: true }).sheet).toMatchObject({ stress: 1, owed: [] });
    expect(dodge({ stressIfHit: true }).sheet).toMatchObject({ stress: 0, owed: [{ what: 'panic' }] });
  });

  test('calls for no panic from an android, or from someone whom it breaks', () => {
    expect(owes(sturdy({ android: true }).play(attack({ panic: true })))).toEqual([]);
    expect(owes(sturdy({ android: true, passing: true }).play(attack({ panic: true })))).toEqual(['panic']);
    expect(owes(table().play(attack({ panic: true })))).toEqual(['injury']);
  });

  test('can bar defending and leave dodging, unless the table overrules that', () => {
    expect(sturdy().refusal(attack({ noDefence: true }, { rating: 'Close Combat' })).overrulable).toBe(true);
    expect(sturdy().play(attack({ noDefence: true }, { rating: 'Mobility' }), ...DODGED).sheet.damage).toBe(
      0,
    );
  });

  test.each([
    [{ ignoresArmor: true }, 2, false],
    [{ harmless: true, base: 0, successes: 4 }, 4, false],
    [{ outright: 'breaks' }, 0, false],
    [{ outright: 'kills' }, 0, true],
    [{ outright: 'kills', base: 1 }, 4, false],
  ])('with %j leaves %i of 4 Health behind armor 1', (effects, health, dead) => {
    const { sheet } = sturdy().play(attack(effects));
    expect([healthOf(sheet), sheet.dead]).toEqual([health, dead]);
  });

  test('that kills outright can be overruled', () => {
    expect(
      healthOf(
        sturdy()
          .play(attack({ outright: 'kills' }))
          .take('I live').sheet,
      ),
    ).toBe(3);
  });

  test('that only frightens adds its stress before the panic roll', () => {
    expect(table().play(receive({ kind: 'terror', stress: 1, panic: true }), 3).sheet.panics).toEqual([
      'Noisy',
    ]);
  });
});

test('acid from the GM burns again in the GM’s next round', () => {
  const scene = sturdy({ round: 1 }).play(receive({ kind: 'acid', dice: 9, sixes: 2 }));
  expect([healthOf(scene.sheet), armorOf(scene.sheet), scene.sheet.acid]).toEqual([3, 0, 5]);
  expect(owes(scene.play({ type: 'round', round: 2, passes: true }))).toEqual(['acid']);
});

test('the GM’s detection roll opens with its successes and the darkness, and a search ends hiding', () => {
  const scene = table({ ratings: { Wits: 3 } }).play(
    opened({ kind: 'detect', against: 1, modifier: 0, isDark: true }),
    6,
  );
  expect(scene.roll.verdict).toBe('You see each other');
  expect(table({ stealth: 'hiding' }).play(receive({ kind: 'found' })).sheet.stealth).toBeUndefined();
});

describe('Command', () => {
  const command = (use, ...faces) =>
    table().play({ type: 'skill', rating: 'Command', use }, ...faces).outcome.requests;

  test('ends a teammate’s panic on a success', () => {
    expect(command('calm', 2, 2)).toEqual([]);
    const [terms, ...others] = command('calm', 6, 2);
    expect([table({ panics: ['Freeze', 'Paranoid'] }).play(receive(terms)).sheet.panics, others]).toEqual([
      [],
      [],
    ]);
  });

  test('gives orders worth a die for each success, to one roll that obeys them this round', () => {
    const ordered = () => table({ round: 1 }).play(receive(command('orders', 6, 6)[0]));
    const obey = { type: 'skill', rating: 'Wits', obeys: true };
    expect(
      ordered()
        .play({ ...obey, obeys: false }, 2, 2)
        .forecast(obey).pool,
    ).toBe('4 base dice');
    expect(ordered().play(obey, 2, 2, 2, 2).forecast(obey).pool).toBe('2 base dice');
    expect(ordered().play({ type: 'round', round: 2, passes: true }).forecast(obey).pool).toBe('2 base dice');
  });
});

test.each(['first aid', 'rally'])('%s does not raise someone broken by hardship', (kind) => {
  const scene = table({ damage: 1, fatigued: true }).play({ type: 'hardship' }, 2, 2);
  expect(scene.refusal(receive({ kind, successes: 1 }))).toMatchObject({
    reason: expect.stringMatching(/cause/),
    overrulable: true,
  });
});

test.each([
  ['a blow', { type: 'damage', base: 1 }, []],
  ['a fatal blow', { type: 'damage', base: 9 }, []],
  ['a fall', { type: 'fall', metres: 2 }, []],
  ['fire', { type: 'fire', intensity: 1 }, [6]],
  ['radiation', { type: 'irradiate' }, [6]],
  ['acid', { type: 'acid', dice: 1 }, [6]],
  ['hardship', { type: 'hardship' }, [2, 2]],
])('being broken by %s asks the others for a panic roll, once', (_, command, faces) => {
  const scene = table({ damage: 1, fatigued: true }).play(command, ...faces);
  expect(scene.outcome.requests).toEqual([{ kind: 'broken', byHand: false }]);
  expect(scene.play({ type: 'rename', name: 'Kane' }).outcome.requests).toEqual([]);
});
