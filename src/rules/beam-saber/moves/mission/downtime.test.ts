import { expect, test } from 'vitest';
import { at, clock, table, fresh, levels, pool, stock, trusts } from '../../testing/table';

const doing = (activity, options) => ({ type: 'activity', activity, ...options });
const downtime = (squad, given) => at('Downtime', squad, { ratings: { Engineer: 2, Consort: 2 }, ...given });
const END = { type: 'endDowntime' };
const FALLS = [
  [3, 1],
  [4, 1],
  [6, 1],
  [6, 6],
];

test('the tick ladder is 1, 2, 3 and 5 for projects, trust and salvage', () => {
  const after = (activity, read) =>
    FALLS.map((faces) =>
      read(
        downtime({ factions: [{ trust: 1 }] }, { clocks: [clock()] }).play(
          doing(activity, { subject: 1 }),
          ...faces,
        ).sheet,
      ),
    );
  expect(after('Long-Term Project', ({ clocks }) => clocks[0].filled)).toEqual([1, 2, 3, 5]);
  expect(after('Schmooze', ({ squad }) => squad.factions[0].trust - 1)).toEqual([1, 2, 3, 5]);
  expect(after('Salvage', ({ squad }) => squad.unassigned)).toEqual([1, 2, 3, 5]);
});

test.each(['Acquire Asset', 'Manufacture'])(
  '%s gives tier − 1 to tier + 2, and never less than 0',
  (activity) => {
    expect(
      FALLS.map(
        (faces) => downtime({ tier: 2 }).play(doing(activity), ...faces).sheet.squad.assets[0].quality,
      ),
    ).toEqual([1, 2, 3, 4]);
    expect(downtime().play(doing(activity), 1, 1).sheet.squad.assets[0].quality).toBe(0);
  },
);

test('past a critical, an asset costs 2 Materiel a level and a design 1, and a design can fall short', () => {
  const twice = (activity) =>
    downtime({ tier: 2, Materiel: 4 }).play(doing(activity), 6, 1).take('Improve').take('Improve').sheet
      .squad;
  expect(twice('Acquire Asset')).toMatchObject({ Materiel: 1, assets: [{ quality: 5 }] });
  expect(twice('Manufacture')).toMatchObject({ Materiel: 2, assets: [{ quality: 5 }] });
  expect(downtime({ tier: 2 }).play(doing('Manufacture', { rating: 3 }), 4, 1).sheet.squad.assets).toEqual(
    [],
  );
});

test('a full clock drops every wound a level and keeps the spare ticks, and can fill twice', () => {
  const wounds = [{ level: 1 }, { level: 2 }, { level: 3 }];
  const fixed = (mending, ...faces) =>
    downtime({}, { vehicle: { wounds, mending } }).play(doing('Fix'), ...faces);
  const state = (scene) => [levels(scene, 'vehicle'), scene.sheet.vehicle.mending];
  expect([fixed(0, 6, 1), fixed(2, 6, 1), fixed(3, 6, 6)].map(state)).toEqual([
    [[1, 2, 3], 3],
    [[1, 2], 1],
    [[1], 0],
  ]);
});

test('Fix costs 2 stress without a Workshop, and supplies buy dice or levels up to a critical', () => {
  const damaged = { vehicle: { wounds: [{ level: 3 }] } };
  expect(downtime({}, damaged).play(doing('Fix'), 1, 1).sheet.stress).toBe(2);
  const scene = downtime({ Materiel: 4, upgrades: ['Workshop'] }, damaged)
    .play(doing('Fix', { helped: true, boughtDice: 1 }), 1, 1, 1, 6)
    .take('Improve');
  expect([scene.sheet.stress, stock(scene), scene.sheet.vehicle.mending, scene.offers]).toEqual([
    0,
    [2, 0],
    1,
    [],
  ]);
});

test.each([
  ['A doctor', [4, 1, 1], 0, 2],
  ['Myself', [6, 1], 2, 3],
  ['Nobody', [6, 1], 1, 1],
])('treated by %s, %j costs %i stress for %i ticks', (healer, faces, ...after) => {
  const { sheet } = downtime({}, { pilot: { wounds: [{ level: 1 }] } }).play(
    doing('Recover', { healer, rating: 3 }),
    ...faces,
  );
  expect([sheet.stress, sheet.pilot.mending]).toEqual(after);
});

test('abilities can give the healing clock a head start, and raise a result', () => {
  const scene = downtime(
    {},
    {
      pilot: { wounds: [{ level: 1 }] },
      abilities: [{ raises: true, modifiers: [{ on: 'Recover', amount: 1, always: false }] }],
    },
  );
  scene.adjust('Healing head start', 1).play(doing('Recover'), 4, 4);
  expect([levels(scene), scene.sheet.pilot.mending]).toEqual([[], 1]);
});

test('Cut Loose rolls the connection, clears that stress and ticks it, and nobody can help', () => {
  const scene = downtime({}, { stress: 5, connections: [{ ticks: 2 }] });
  expect(scene.refusal(doing('Cut Loose', { subject: 1, helped: true })).reason).toMatch(/Nobody can help/);
  expect(scene.play(doing('Cut Loose', { subject: 1 }), 5, 2).sheet).toMatchObject({
    stress: 0,
    owed: [],
    connections: [{ ticks: 3 }],
  });
});

test('more than your stress is overindulgence, in one of four ways', () => {
  const indulge = (how, ticks = 1) =>
    downtime({}, { stress: 2, connections: [{ ticks }], pilot: { wounds: [{ level: 2 }] } })
      .play(doing('Cut Loose', { subject: 1 }), ...(ticks ? [3] : [3, 3]))
      .play({ type: 'overindulge', how });
  expect(
    indulge('Attract Trouble').play({ type: 'entangle' }, 1, 1, 1).play({ type: 'choose', option: 0 }).sheet
      .squad.mission.stage,
  ).toBe('Downtime');
  expect(trusts(indulge('Brag'))).toEqual([2, 4, 4]);
  expect(levels(indulge('AWOL'))).toEqual([]);
  expect([
    indulge('Impropriety').sheet.connections[0].ticks,
    levels(indulge('Impropriety')),
    levels(indulge('Impropriety', 0)),
  ]).toEqual([0, [2], [2, 1]]);
});

test('Collect rolls wealth, a die less each time, brings trouble on any 1, and trades one for one', () => {
  const scene = downtime({ Materiel: 1, factions: [{ status: -2 }], regions: [{ wealth: 3, faction: 1 }] });
  const collect = doing('Collect', { subject: 1 });
  expect(scene.play(collect, 6, 6, 2).sheet).toMatchObject({ owed: [], squad: { unassigned: 9 } });
  expect(scene.play(collect, 1, 4).sheet).toMatchObject({
    owed: [{ what: 'trouble', status: -2 }],
    squad: { unassigned: 13 },
  });
  expect(stock(scene.play({ type: 'exchange', buy: 'Personnel' }))).toEqual([0, 1]);
});

test('Upkeep rolls a die a Materiel, and the first takes no activity', () => {
  const scene = downtime({ Materiel: 4 })
    .adjust('Quirks', -4)
    .play(doing('Upkeep', { boughtDice: 1, quirks: [4] }), 2, 1);
  expect([fresh(scene), stock(scene), scene.sheet.tour.activities]).toEqual([[1, 4], [2, 0], 0]);
  expect([fresh(scene.take('Improve')).length, stock(scene)]).toEqual([3, [1, 0]]);
  expect([fresh(scene.play(doing('Upkeep'), 6)).length, scene.sheet.tour.activities]).toEqual([4, 1]);
});

test('Train and Enhance mark 1, or 2 with the upgrade, and a track trains once', () => {
  const scene = downtime({ upgrades: ['Training: Insight', 'Testing Facilities'] })
    .play(doing('Train', { track: 'Insight' }))
    .play(doing('Train', { track: 'Acuity' }));
  expect(scene.refusal(doing('Train', { track: 'Insight' })).reason).toMatch(/have trained/);
  expect(scene.play(doing('Enhance')).sheet).toMatchObject({
    xp: { Insight: 2, Acuity: 1 },
    vehicle: { enhance: 2 },
  });
  expect(downtime().play(doing('Enhance')).sheet.vehicle.enhance).toBe(1);
});

test.each([
  ...['Acquire Asset', 'Enhance', 'Fix', 'Manufacture', 'Salvage', 'Upkeep'].map((activity) => [
    activity,
    'Materiel',
  ]),
  ...['Collect', 'Cut Loose', 'Long-Term Project', 'Recover', 'Schmooze', 'Train'].map((activity) => [
    activity,
    'Personnel',
  ]),
])('after three activities, %s costs 1 %s', (activity, supply) => {
  const scene = downtime({}, { tour: { activities: 3, freeUpkeep: false } });
  expect(scene.refusal(doing(activity))).toMatchObject({
    reason: `That takes 1 ${supply}, and the squad has 0.`,
    overrulable: false,
  });
});

test('as a flashback, an activity costs 1 Personnel or 1 Rep', () => {
  const scene = at('Under way', { rep: 1 });
  expect(scene.refusal(doing('Enhance')).reason).toBe('It is not downtime.');
  expect(scene.play(doing('Enhance', { flashback: 'rep' })).sheet.squad.rep).toBe(0);
});

test('a cohort heals a level for an activity and one at the end, and is rebuilt for tier + 2 and two activities', () => {
  const scene = downtime({ tier: 1, Personnel: 3, cohorts: [{ harm: 3 }, { harm: 4 }, { harm: 4 }] });
  scene.play(doing('Tend a cohort', { subject: 1 })).play(doing('Rebuild a cohort', { subject: 2 }));
  expect([scene.sheet.tour.activities, stock(scene)]).toEqual([3, [0, 0]]);
  expect(scene.play(END).sheet.squad.cohorts.map(({ harm }) => harm)).toEqual([1, 0, 4]);
});

test('the Airfield pays as downtime opens, and businesses once, less the worst status', () => {
  const scene = at('Entanglement', {
    tier: 1,
    upgrades: ['Airfield', 'Airfield', 'Collection Agency', 'Side Business'],
    factions: [{ status: -2 }],
  }).play({ type: 'nextStage' });
  scene
    .play({ type: 'income', upgrade: 'Collection Agency' }, 5)
    .play({ type: 'income', upgrade: 'Side Business' }, 1);
  expect([scene.sheet.squad.unassigned, stock(scene)]).toEqual([2, [3, 0]]);
  expect(scene.refusal({ type: 'income', upgrade: 'Side Business' }).reason).toMatch(/has paid out/);
});

test('as downtime ends, supplies over the cap are lost, and Spark and load come back', () => {
  const scene = downtime({ Materiel: 7, Personnel: 3 }, { sparkSpent: true })
    .play({ type: 'declare', side: 'pilot', item: 'Pistol' })
    .play(END);
  expect([
    stock(scene),
    scene.sheet.sparkSpent,
    scene.sheet.pilot.gear[0].declared,
    pool(scene, { type: 'engagement', tactic: 'Social' }),
  ]).toEqual([[4, 3], false, false, 1]);
});

test('without Cut Loose, old scars and a letter from home cost stress', () => {
  const stress = (tour) => downtime({}, { scars: ['Cold', 'Soft'], tour }).play(END).sheet.stress;
  expect([{}, { letter: true }, { scarred: true }, { cutLoose: true }].map(stress)).toEqual([2, 5, 0, 0]);
});

test('only a Cut Loose that comes after the letter answers it', () => {
  const scene = () => downtime({}, { stress: 4, tour: { letter: true, cutLoose: true } });
  expect(scene().play(END).sheet.stress).toBe(7);
  expect(
    scene()
      .play(doing('Cut Loose', { subject: 1 }), 1)
      .play(END).sheet.stress,
  ).toBe(3);
});

test('at tier 0, the first Materiel spent on a failed Manufacture buys quality 1', () => {
  const scene = downtime({ Materiel: 3 }).play(doing('Manufacture'), 2, 1).take('Improve it');
  expect([scene.figure('Quality'), stock(scene)]).toEqual(['1', [2, 0]]);
});

test('an upgrade’s die for an action is offered to the activity that rolls it', () => {
  const scene = downtime({ upgrades: ['Commissary'] });
  expect(pool(scene, doing('Schmooze', { subject: 1, toggled: ['Commissary'] }))).toBe(3);
});

test('the free Upkeep can be taken from the reward on, and a flashback Train leaves downtime’s', () => {
  const reward = at('Reward', { Materiel: 1 }).adjust('Quirks', -1).play(doing('Upkeep'), 1);
  expect([fresh(reward).length, stock(reward)]).toEqual([4, [0, 0]]);
  const trained = table({ squad: { rep: 1 } }).play(doing('Train', { flashback: 'rep' }));
  expect(trained.sheet.tour.trained).toEqual([]);
});
