import { expect, test } from 'vitest';
import { at, fresh, pool, stock, table, trusts } from '../../testing/table';

const engage = (options) => ({ type: 'engagement', tactic: 'Assault', ...options });
test('engagement starts from one die, with one more or less for each answer', () => {
  const dice = (...factors) => pool(table(), engage({ factors }));
  expect([dice(), dice('A bold plan', 'Hits a weak point', 'Outside support')]).toEqual([1, 4]);
  expect(
    ['A very complex plan', 'The tactic suits them badly', 'A third party interferes'].map((name) =>
      dice('A bold plan', name),
    ),
  ).toEqual([1, 1, 1]);
});

test.each([
  [3, 'Desperate'],
  [4, 'Risky'],
  [6, 'Controlled'],
])('an engagement roll of %i opens %s', (face, position) => {
  const scene = table().play(engage(), face);
  expect([scene.roll.verdict, scene.sheet.squad.mission.stage]).toEqual([position, 'Under way']);
});

test('the Refit Station and the Scrapyard work as the mission starts', () => {
  const scene = table({ squad: { upgrades: ['Refit Station', 'Scrapyard'] } })
    .adjust('Quirks', -1)
    .play({ type: 'declare', side: 'vehicle', item: 'Armor' });
  const perk = (upgrade, id) => ({ type: 'perk', upgrade, id });
  scene.play(perk('Refit Station', 1)).play({ type: 'nextStage' }).play(perk('Scrapyard', 4));
  expect([fresh(scene).length, scene.sheet.vehicle.gear[0].declared]).toEqual([4, false]);
  expect(scene.adjust('Quirks', -1).refusal(perk('Scrapyard', 4)).reason).toMatch(/once/);
});

const employedBy = (employer, squad) => at('Reward', { factions: [{}, {}, employer], ...squad });
test('the supply roll is the target’s tier plus the employer’s status, and a critical is 9', () => {
  const scene = () => employedBy({ status: 1 }, { mission: { targetTier: 2 } });
  expect(scene().play({ type: 'reward' }, 2, 5, 1).sheet.squad.unassigned).toBe(5);
  expect(scene().play({ type: 'reward' }, 6, 6, 1).sheet.squad.unassigned).toBe(9);
  expect(employedBy({ status: -3 }).play({ type: 'reward' }, 6, 2).sheet.squad.unassigned).toBe(2);
});

test.each([
  ['Autocracy', 1, 0, 1],
  ['Corporatocracy', 2, 0, 0],
  ['Democracy', 1, 1, 0],
  ['Oligarchy', 0, 1, 1],
  ['Theocracy', 0, 2, 0],
])('%s adds %i Materiel, %i Personnel and %i trust', (type, ...bonus) => {
  const scene = employedBy({ type }).play({ type: 'reward' }, 3);
  expect([...stock(scene), trusts(scene)[2] - 4]).toEqual(bonus);
});

test.each([
  [1, 1, false, 2],
  [1, 3, false, 4],
  [2, 1, false, 1],
  [4, 0, false, 0],
  [1, 3, true, 0],
])(
  'tier %i against tier %i (hidden: %s) earns %i Rep, with 2 more if independent and 1 for trophies',
  (tier, targetTier, hidden, rep) => {
    const scene = at('Reward', {
      tier,
      upgrades: ['Trophies Room'],
      mission: { targetTier, employer: null },
    }).play({ type: 'reward', hidden });
    expect(scene.sheet.squad).toMatchObject({ rep: rep + 3, unassigned: 0 });
  },
);

test('the reward ticks Drive and the patron’s goal, whose benefit comes when it fills', () => {
  const { sheet } = at('Reward', { goal: 'Hearts and Minds', goalTicks: 3 })
    .play({ type: 'reward', furtheredDrive: true, servedGoal: true }, 4)
    .play({ type: 'assign', materiel: 1 });
  expect(sheet).toMatchObject({
    drive: 1,
    squad: { benefits: ['Hearts and Minds'], goal: null, goalTicks: 0, Materiel: 2, Personnel: 4 },
  });
});

test.each([
  ['Their key infrastructure was damaged', 0, -2, 0],
  ['A VIP was killed', 0, -2, 0],
  ['Civilians died', 0, -1, -1],
  ['Their corruption was made public', 0, -2, 0],
  ['A squad of theirs had casualties', 0, -1, 0],
  ['The target was prominent', 0, -1, 0],
  ['Hit in their own region', 0, -1, 0],
  ['Rules of engagement were broken', 0, 0, -2],
  ['Other key infrastructure was damaged', 0, 0, -2],
  ['Another of their squads was hurt', 0, 0, -2],
  ['A secondary objective was met', 0, 0, 2],
  ['Another faction was helped', -1, 0, 0],
  ['Their interests were harmed', -2, 0, 0],
])('“%s” is %i with the patron, %i with the target and %i with the employer', (event, ...moves) => {
  expect(trusts(at('Trust').play({ type: 'trust', happened: [event] }))).toEqual(moves.map((by) => 4 + by));
});

test('success is twice the target’s tier and at least 1, and a patron who employs you takes both lists', () => {
  expect(
    [0, 2].map(
      (targetTier) =>
        trusts(at('Trust', { mission: { targetTier } }).play({ type: 'trust', success: true }))[2],
    ),
  ).toEqual([5, 8]);
  expect(
    trusts(
      at('Trust', { mission: { employer: 1 } }).play({
        type: 'trust',
        success: true,
        happened: ['Another faction was helped'],
      }),
    )[0],
  ).toBe(5);
});

test('a vendetta at the start of the mission costs trust, even once it is over', () => {
  const scene = table({ squad: { squads: [{ status: -3, faction: 2 }] } })
    .play(engage(), 4)
    .play({ type: 'nextStage' })
    .play({ type: 'nextStage' });
  scene.play({ type: 'trust', squads: [{ id: 1, by: 1 }] });
  expect([trusts(scene), scene.sheet.squad.squads[0].status]).toEqual([[4, 3, 4], -2]);
});

test('Cover Business and Propaganda Radio take 2 off a loss, and give nothing', () => {
  const scene = at('Trust', { upgrades: ['Cover Business', 'Propaganda Radio'] });
  expect(
    trusts(scene.play({ type: 'trust', success: true, happened: ['Civilians died', 'A VIP was killed'] })),
  ).toEqual([4, 3, 6]);
});

test('orders cost a die, and another tactic costs status unless the mission is independent', () => {
  const ordered = (employer) => table({ squad: { orders: 'Stealth', mission: { employer } } });
  const statusAfter = (employer, tactic) =>
    ordered(employer).play(engage({ tactic }), 4, 4).sheet.squad.factions[2].status;
  expect([statusAfter(3, 'Stealth'), statusAfter(3, 'Social'), statusAfter(null, 'Social')]).toEqual([
    0, -1, 0,
  ]);
});

test.each([
  [0, 4],
  [1, 3],
  [4, 1],
])('a favorite with harm %i leaves trust at %i, and then leaves', (harm, trust) => {
  const scene = at('Trust', { cohorts: [{ harm, guest: { faction: 1 } }] }).play({ type: 'trust' });
  expect([trusts(scene)[0], scene.sheet.squad.cohorts]).toEqual([trust, []]);
});

test('unrest ties up cohorts and Personnel until the next mission is over', () => {
  const scene = at('Under way', { unrest: true, Personnel: 2, cohorts: [{}] });
  for (const command of [
    { type: 'cohortRoll', id: 1 },
    { type: 'exchange', buy: 'Materiel' },
  ])
    expect(scene.refusal(command).reason).toMatch(/unrest/);
  expect(scene.play({ type: 'nextStage' }).sheet.squad.unrest).toBe(false);
});

test('a pilot’s gear and load hold for the mission', () => {
  const scene = at('Under way').play({ type: 'declare', side: 'pilot', item: 'Armor' });
  expect(scene.refusal({ type: 'undeclare', side: 'pilot', id: 1 }).overrulable).toBe(true);
  expect(scene.refusal({ type: 'setLoad', side: 'pilot', load: 'Heavy' }).overrulable).toBe(true);
});
