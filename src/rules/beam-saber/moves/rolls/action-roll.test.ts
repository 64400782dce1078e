import { expect, test } from 'vitest';
import { everyFall } from '../../../core/dice/odds';
import { GRADES } from '../../../core/engine/events';
import { beamSaber } from '../../game';
import { clock, fresh, levels, pilot, pool, stock, table, trusts } from '../../testing/table';

const hunt = (options) => ({ type: 'action', action: 'Hunt', ...options });
const battle = (options) => ({ type: 'action', action: 'Battle', ...options });
const ONE_DOT = { ratings: { Hunt: 1, Battle: 1 } };

test.each([0, 1, 2, 3, 4, 5, 6])('the odds shown for %i dice equal a count through the real roll', (dice) => {
  const [sheet, command] = [pilot(), hunt({ modifier: dice })];
  // Order makes no difference to a pool, so each set of faces is played once, and weighted.
  const weights = new Map();
  const falls = everyFall(6, dice || 2);
  for (const key of falls.map((faces) => faces.toSorted().join('')))
    weights.set(key, (weights.get(key) ?? 0) + 1);
  const counts = Object.fromEntries(GRADES.map((grade) => [grade, 0]));
  for (const [key, weight] of weights)
    counts[beamSaber.play(sheet, command, () => [...key].map(Number)).events[0].grade] += weight;
  for (const { grade, chance } of table().forecast(command).odds)
    expect(chance).toBeCloseTo(counts[grade] / falls.length, 12);
});

test.each([
  [2, [3, 1], 'failure'],
  [2, [1, 4], 'partial'],
  [2, [5, 5], 'partial'],
  [2, [2, 6], 'success'],
  [3, [6, 1, 6], 'critical'],
  [0, [6, 3], 'failure'],
  [0, [4, 6], 'partial'],
  [0, [6, 6], 'success'],
  [-2, [6, 6], 'success'],
])(
  '%i dice showing %j are a %s: with none the lower counts, and there is no critical',
  (modifier, faces, grade) => {
    expect(table().play(hunt({ modifier }), ...faces).roll.grade).toBe(grade);
  },
);

test('an assist, a push and the collateral die each add a die, and the push costs 2 stress', () => {
  const scene = table(ONE_DOT).play(hunt({ assist: ['die'], push: 'die', collateral: true }), 1, 1, 1, 6);
  expect(scene.sheet.stress).toBe(2);
  expect(scene.roll.modifiers.map(({ source }) => source)).toEqual([
    'Hunt',
    'Assisted',
    'Pushed',
    'Collateral die',
  ]);
});

test('a vehicle pushes with a fresh quirk, and Spark pushes once', () => {
  const scene = table(ONE_DOT);
  expect(scene.refusal(battle({ push: 'die' })).reason).toMatch(/Choose a quirk/);
  expect(fresh(scene.play(battle({ push: 'die', pushCost: 2 }), 6, 1))).toEqual([1, 3, 4]);
  expect(scene.refusal(battle({ push: 'die', pushCost: 2 })).reason).toMatch(/already exhausted/);
  expect(scene.refusal(hunt({ push: 'die', pushCost: 1 })).overrulable).toBe(true);
  expect(scene.play(hunt({ push: 'die', pushCost: 'Spark' }), 6, 1).sheet.stress).toBe(0);
  expect(scene.refusal(hunt({ push: 'die', pushCost: 'Spark' })).overrulable).toBe(false);
});

test('a critical or a push raises effect, which is worth ticks on a clock', () => {
  const scene = table({ ratings: { Hunt: 2 }, clocks: [clock()] });
  expect(scene.play(hunt(), 6, 6).figure('Effect')).toBe('Great');
  expect(scene.take('Progress').sheet.clocks[0].filled).toBe(3);
  expect(scene.play(hunt({ effect: 'Limited', push: 'effect' }), 6, 1).figure('Effect')).toBe('Standard');
});

test('a desperate roll marks XP in its attribute whatever the result, unless an assist betters the position', () => {
  const scene = table(ONE_DOT)
    .play(hunt({ position: 'Desperate' }), 1)
    .play(battle({ position: 'Desperate' }), 6);
  expect(scene.play(hunt({ position: 'Desperate', assist: ['position'] }), 6).sheet.xp).toMatchObject({
    Insight: 1,
    Expertise: 1,
  });
});

test.each([
  ['Controlled', 1],
  ['Risky', 2],
  ['Desperate', 3],
])('%s consequences are of level %i, and apply only when tapped', (position, level) => {
  const scene = table({
    ...ONE_DOT,
    squad: { Materiel: 4, Personnel: 4 },
    clocks: [clock({ danger: true })],
  }).play(hunt({ position }), 4);
  expect([levels(scene), stock(scene)]).toEqual([[], [4, 4]]);
  scene
    .take(`Level ${level} harm`)
    .take(`Level ${level} damage`)
    .take(`−${level} Materiel`)
    .take(`−${level} trust: factions 2`)
    .take(`Clock +${level}`);
  expect([levels(scene), levels(scene, 'vehicle'), stock(scene), trusts(scene)]).toEqual([
    [level],
    [level],
    [4 - level, 4],
    [4, 4 - level, 4],
  ]);
  expect(scene.sheet.clocks[0].filled).toBe(level);
});

test('effect is reduced only on 4/5 and never below limited, and a success has no consequences', () => {
  const scene = table(ONE_DOT);
  expect(scene.play(hunt(), 5).take('−2 effect').figure('Effect')).toBe('Limited');
  expect(scene.play(hunt(), 2).offers).not.toContain('−2 effect');
  expect(scene.play(hunt({ position: 'Controlled' }), 2).offers).toContain('Chance lost');
  expect(scene.take('New threat clock').sheet.clocks[0]).toMatchObject({ filled: 1, danger: true });
  expect(scene.play(hunt(), 6).offers).toEqual([]);
});

test('junked gear keeps its slots', () => {
  const scene = table(ONE_DOT)
    .play({ type: 'declare', side: 'vehicle', item: 'Heavy cannon' })
    .play(battle(), 4)
    .take('Junk Heavy cannon');
  expect(scene.sheet.vehicle.gear[0]).toMatchObject({ junk: true, declared: true, load: 2 });
});

test.each([
  [[1, 2], 7],
  [[5, 2], 4],
  [[6, 2], 3],
  [[6, 6], 2],
])('resisting with %j takes stress from 3 to %i', (faces, stress) => {
  const scene = table({ ratings: { Hunt: 3, Study: 1 }, stress: 3 });
  expect(scene.play({ type: 'resist', attribute: 'Insight' }, ...faces).sheet.stress).toBe(stress);
});

test.each([
  [{}, 4],
  [{ Battle: 2 }, 3],
  [{ Battle: 1, Destroy: 1 }, 2],
  [{ Battle: 1, Destroy: 1, Maneuver: 1 }, 1],
])('a vehicle with %j resists for %i quirks', (ratings, cost) => {
  const scene = table({ ratings });
  const resist = (quirks) => ({ type: 'resist', attribute: 'Expertise', quirks });
  expect(scene.refusal(resist([])).reason).toMatch(`Choose ${cost}`);
  expect(fresh(scene.play(resist([1, 2, 3, 4].slice(0, cost))))).toHaveLength(4 - cost);
});

test('a vehicle with too few fresh quirks cannot resist', () => {
  expect(table().adjust('Quirks', -1).refusal({ type: 'resist', attribute: 'Acuity' })).toMatchObject({
    reason: 'That takes 4 quirks, and you have 3 fresh.',
    overrulable: false,
  });
});

test('a consequence is resisted from its result, and the push is charged once', () => {
  const scene = table(ONE_DOT)
    .play(hunt({ push: 'die' }), 4, 1)
    .take('Level 2 harm')
    .take('Insight · 1d', 5);
  expect([levels(scene), scene.sheet.stress]).toEqual([[1], 3]);
  expect([levels(scene.take('altogether')), scene.sheet.stress]).toEqual([[], 3]);

  scene.play(battle(), 4).take('Level 2 damage').take('Expertise · 3 quirks');
  expect(scene.refusal(battle()).reason).toMatch(/Exhaust 3 quirks/);
  expect([fresh(scene.play({ type: 'exhaust', quirks: [1, 2, 4] })), levels(scene, 'vehicle')]).toEqual([
    [3],
    [1],
  ]);
});

test('a Drive clock makes a roll a 6', () => {
  const scene = table({ ...ONE_DOT, drive: 5 })
    .play(hunt(), 1)
    .take('Level 2 harm')
    .take('Make it a 6');
  expect([scene.roll.grade, scene.sheet.drive, levels(scene)]).toEqual(['success', 1, []]);
});

test('fortune and gathering information read the same dice their own way, and Personnel buys a die', () => {
  const scene = table({ ...ONE_DOT, squad: { Personnel: 1 } });
  expect([2, 5, 6].map((face) => scene.play({ type: 'fortune', dice: 1 }, face).roll.verdict)).toEqual([
    'Bad',
    'Mixed',
    'Good',
  ]);
  expect([2, 5, 6].map((face) => scene.play({ type: 'gather', action: 'Hunt' }, face).roll.verdict)).toEqual([
    'Limited',
    'Standard',
    'Great',
  ]);
  expect(stock(scene.play({ type: 'gather', action: 'Hunt', personnel: 1 }, 1, 1))).toEqual([0, 0]);
});

test('a flashback is paid in stress, Personnel or both', () => {
  const scene = table({ squad: { Personnel: 1 } }).play({ type: 'flashback', cost: 2, personnel: 1 });
  expect([scene.sheet.stress, stock(scene)]).toEqual([1, [0, 0]]);
  expect(scene.refusal({ type: 'flashback', cost: 1, personnel: 1 }).reason).toBe(
    'That takes 1 Personnel, and the squad has 0.',
  );
});

test('an assist costs the connection, and leading costs the failures', () => {
  const scene = table({ connections: [{ ticks: 3 }] });
  expect(scene.play({ type: 'assist', connection: 1 }).sheet.stress).toBe(3);
  expect(scene.play({ type: 'lead', side: 'pilot', ownFailure: true, otherFailures: 2 }).sheet.stress).toBe(
    6,
  );
  expect(
    scene.play({ type: 'lead', side: 'vehicle', ownFailure: true, otherFailures: 3 }).sheet.owed,
  ).toEqual([{ what: 'quirks', count: 2 }]);
});

test('an ability adds its dice to the roll that it names', () => {
  const scene = table({
    ...ONE_DOT,
    abilities: [{ modifiers: [{ on: 'Insight resistance', amount: 1, always: true }] }],
  });
  expect([pool(scene, { type: 'resist', attribute: 'Insight' }), pool(scene, hunt())]).toEqual([2, 1]);
});
