import { expect, test } from 'vitest';
import { table, at, levels, pool, stock, trusts } from '../../testing/table';

const WORST = [
  'Flipped',
  'Missing Supplies',
  'Toxic Gear',
  'Desperate Refugees',
  'SCRAMBLE!',
  'Show of Force',
];

const BAD = ['AI Attention', 'Fire Team Trouble', 'Lowest Bidder', 'Rivals', 'Debriefing', 'Requisition'];
const NEUTRAL = [
  'New Recruit',
  'Civil Unrest',
  'Cooperation',
  'Embedded Favorite',
  'Letter From Home',
  'Brass-holes',
];

test.each([
  [-3, WORST],
  [-2, BAD],
  [-1, BAD],
  [0, NEUTRAL],
  [3, NEUTRAL],
])('status %i with the target picks its column', (status, column) => {
  const rolled = (face) =>
    at('Entanglement', { factions: [{ status: 2 }, { status }] }).play({ type: 'entangle' }, face).roll
      .verdict;
  expect([1, 2, 3, 4, 5, 6].map(rolled)).toEqual(column);
});

test('the pool is 3 less the patron’s status, or the best faction’s, and an independent squad sets its own column', () => {
  const dice = (squad) => pool(at('Entanglement', squad), { type: 'entangle' });
  expect([
    dice({ factions: [{ status: -1 }] }),
    dice({ factions: [{ status: 3 }] }),
    dice({ patron: null, factions: [{}, { status: 2 }] }),
  ]).toEqual([4, 0, 1]);
  const scene = at('Entanglement', { squads: [{ status: -3 }], mission: { target: null, targetSquad: 1 } });
  expect(scene.play({ type: 'entangle' }, 1, 2, 1).roll.verdict).toBe('Missing Supplies');
});

const SQUAD = {
  tier: 1,
  rep: 5,
  Materiel: 4,
  Personnel: 4,
  supplier: 3,
  upgrades: ['Quarters', 'Tunnels', 'Factory'],
  squads: [{ tier: 2, faction: 2 }, { faction: 2 }, { tier: 2, status: 3 }],
  cohorts: [{}],
  regions: [{ faction: 1 }, { faction: 2 }],
};
const facing = (name, squad) =>
  at('Entanglement', { ...SQUAD, ...squad }, { owed: [{ what: 'entanglement', name }] });
const choose = (option, particulars) => ({ type: 'choose', option, ...particulars });

function outcome(scene) {
  const { squad, stress, owed, tour } = scene.sheet;
  return {
    ...squad,
    stress,
    owed,
    letter: tour.letter,
    stage: squad.mission.stage,
    stock: stock(scene),
    trust: trusts(scene),
    harm: levels(scene),
    damage: levels(scene, 'vehicle'),
    statuses: squad.squads.map(({ status }) => status),
    factionStatuses: squad.factions.map(({ status }) => status),
    upgrades: squad.upgrades.map(({ name }) => name),
    wealth: squad.regions.map(({ wealth }) => wealth),
  };
}

// prettier-ignore
test.each([
  ['Flipped', 0, {}, [], {}],
  ['Flipped', 1, {}, [], { stage: 'Entanglement', owed: [{ what: 'trouble', status: -1 }] }],
  ['Missing Supplies', 0, { materiel: 3 }, [], { stock: [1, 4] }],
  ['Missing Supplies', 1, {}, [3], { trust: [4, 4, 2] }],
  ['Missing Supplies', 1, {}, [4], { trust: [4, 4, 3] }],
  ['Missing Supplies', 1, {}, [6], {}],
  ['Toxic Gear', 0, { personnel: 1 }, [1, 3], { harm: [1], stock: [4, 3] }],
  ['Toxic Gear', 0, {}, [5], { stage: 'Entanglement', owed: [{ what: 'entanglement', name: 'Suspect gear' }] }],
  ['Toxic Gear', 0, {}, [6], {}],
  ['Suspect gear', 0, {}, [], { stock: [3, 4] }],
  ['Suspect gear', 1, {}, [], { stress: 2 }],
  ['Desperate Refugees', 0, {}, [], { stock: [2, 2] }],
  ['Desperate Refugees', 1, {}, [2], { harm: [1, 1] }],
  ['Desperate Refugees', 1, {}, [4], { stock: [3, 3] }],
  ['SCRAMBLE!', 0, { squads: [1] }, [], { stage: 'Planning', mission: { number: 2, defending: true, targetTier: 2 } }],
  ['SCRAMBLE!', 1, { upgrades: [0, 2] }, [], { upgrades: ['Tunnels'] }],
  ['Show of Force', 0, { upgrades: [1] }, [], { upgrades: ['Quarters', 'Factory'] }],
  ['Show of Force', 1, { squads: [1, 2], anyway: true }, [], { statuses: [-3, -3, 3] }],
  ['AI Attention', 0, {}, [], {}],
  ['AI Attention', 1, {}, [], { rep: 2 }],
  ['AI Attention', 3, {}, [], { stage: 'Entanglement', owed: [{ what: 'trouble', status: 0 }] }],
  ['Fire Team Trouble', 0, {}, [], { rep: 3 }],
  ['Lowest Bidder', 0, {}, [], { damage: [2, 1] }],
  ['Lowest Bidder', 1, { pilots: 3 }, [], { stock: [1, 4] }],
  ['Rivals', 0, { squads: [1] }, [], { rep: 3 }],
  ['Rivals', 1, { squads: [1] }, [], { stock: [4, 2] }],
  ['Rivals', 2, { squads: [1] }, [], { statuses: [-1, 0, 3] }],
  ['Debriefing', 0, {}, [], { stock: [4, 3] }],
  ['Debriefing', 1, {}, [1], { harm: [2] }],
  ['Debriefing', 1, { cohort: 1 }, [1], { cohorts: [{ harm: 2 }] }],
  ['Debriefing', 1, {}, [5], { trust: [2, 4, 4] }],
  ['Requisition', 0, { squads: [1], cohort: 1 }, [], { cohorts: [], trust: [4, 6, 4] }],
  ['Requisition', 1, {}, [], { stock: [4, 0] }],
  ['Requisition', 2, { squads: [1] }, [], { statuses: [-1, 0, 3], factionStatuses: [0, -1, 0] }],
  ['New Recruit', 0, {}, [], { cohorts: [{}, { kind: 'Specialist', edges: ['Loyal'], flaws: ['Eager'], green: true }] }],
  ['Civil Unrest', 0, { materiel: 0 }, [], { stock: [4, 1] }],
  ['Civil Unrest', 1, {}, [3], { harm: [1] }],
  ['Civil Unrest', 1, {}, [4], { unrest: true }],
  ['Civil Unrest', 2, {}, [], { wealth: [1, 2] }],
  ['Cooperation', 0, { squads: [3] }, [], { favour: 3 }],
  ['Cooperation', 1, { squads: [3] }, [], { rep: 3 }],
  ['Cooperation', 2, { squads: [3] }, [], { statuses: [0, 0, 2] }],
  ['Embedded Favorite', 0, { faction: 3 }, [], { cohorts: [{}, { green: true, guest: { faction: 3 } }] }],
  ['Embedded Favorite', 1, { faction: 3 }, [], { trust: [4, 4, 2] }],
  ['Letter From Home', 0, {}, [], { letter: true }],
  ['Letter From Home', 1, {}, [], { stress: 3 }],
  ['Brass-holes', 0, {}, [5], { orders: 'Scientific' }],
])('%s, choice %i with %j and dice %j, does just what it says', (name, option, particulars, faces, changes) => {
  const { mission: _mission, factions: _factions, squads: _squads, regions: _regions, Materiel: _m, Personnel: _p, ...before } = outcome(facing(name));
  expect(outcome(facing(name).play(choose(option, particulars), ...faces))).toMatchObject({ ...before, owed: [], stage: 'Downtime', ...changes });
});

test('a choice that cannot be paid for is refused for good', () => {
  const poor = { rep: 0, Materiel: 1, Personnel: 0, upgrades: [], cohorts: [] };
  for (const [name, option] of [
    ['Missing Supplies', 0],
    ['AI Attention', 1],
    ['Debriefing', 0],
    ['Requisition', 0],
    ['Requisition', 1],
  ])
    expect(facing(name, poor).refusal(choose(option, { squads: [1] })).overrulable).toBe(false);
});

test('with no upgrade Show of Force costs hold, and with no ally Cooperation is nothing', () => {
  expect(facing('Show of Force', { upgrades: [] }).play(choose(0)).sheet.squad).toMatchObject({
    tier: 1,
    strongHold: false,
  });
  expect(at('Entanglement').play({ type: 'entangle' }, 3, 1, 1).sheet).toMatchObject({
    owed: [],
    squad: { mission: { stage: 'Downtime' } },
  });
});

test('Show of Force takes two squads of a faction that dislikes you', () => {
  const vendetta = choose(1, { squads: [1, 2] });
  expect(facing('Show of Force').refusal(vendetta).reason).toMatch(/negative/);
  const disliked = facing('Show of Force', { factions: [{}, { status: -1 }, {}] });
  expect(outcome(disliked.play(vendetta)).statuses).toEqual([-3, -3, 3]);
});

test('supply points are assigned before an entanglement can take them, and a cohort’s harm can be resisted', () => {
  expect(facing('Desperate Refugees', { unassigned: 6 }).refusal(choose(0)).reason).toMatch(/Assign/);
  const scene = facing('Debriefing')
    .play(choose(1, { cohort: 1 }), 1)
    .take('Resolve', 6, 6);
  expect(scene.sheet.squad.cohorts[0].harm).toBe(1);
});

test('every step can be skipped, and none can be taken out of turn', () => {
  const scene = table();
  expect(scene.refusal({ type: 'reward' }).reason).toMatch(/you are at planning/);
  const stages = Array.from({ length: 6 }, () => scene.play({ type: 'nextStage' }).sheet.squad.mission.stage);
  expect(stages).toEqual(['Under way', 'Reward', 'Trust', 'Entanglement', 'Downtime', 'Planning']);
  expect([stock(scene), trusts(scene), scene.sheet.squad.rep]).toEqual([[0, 0], [4, 4, 4], 0]);
  expect(facing('Rivals').play({ type: 'waive' }).sheet.squad.mission.stage).toBe('Downtime');
});
