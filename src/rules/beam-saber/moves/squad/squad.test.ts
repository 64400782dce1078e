import { expect, test } from 'vitest';
import { seeded } from '../../../core/testing/dice';
import { beamSaber } from '../../game';
import { UPGRADE_NAMES } from '../../tables/upgrades';
import { at, pilot, pool, stock, table } from '../../testing/table';
import { activitiesLeft } from '../mission/downtime';
import { creationWarnings, dotsIn } from '../pilot/creation';
import { qualityOf } from '../pilot/gear';
import { cohortQuality, cohortScale, expertiseOf } from './cohorts';
import { tierOf } from './standing';
import { supplyCap } from './supply';

test.each([
  [7, 0, 4, 3, 1],
  [2, 0, -3, 7, -1],
  [8, 0, 1, 1, 1],
  [1, 0, -1, 8, -1],
  [4, 0, 4, 8, 0],
  [4, 0, -3, 1, 0],
  [8, 0, 10, 2, 2],
  [1, 0, -10, 7, -2],
  [8, 3, 5, 9, 3],
  [2, -3, -5, 0, -3],
  [8, 2, 12, 9, 3],
])('trust %i at status %i, moved by %i, is trust %i at status %i', (trust, status, by, ...after) => {
  const [faction] = table({ squad: { factions: [{ trust, status }] } }).play({
    type: 'adjustTrust',
    id: 1,
    by,
  }).sheet.squad.factions;
  expect([faction.trust, faction.status]).toEqual(after);
});

test('a full rep track makes weak hold strong, and with strong hold buys a tier for 4 of each supply a tier', () => {
  const develop = { type: 'develop' };
  expect(table({ squad: { rep: 10, heart: 2, strongHold: false } }).play(develop).sheet.squad).toMatchObject({
    rep: 0,
    strongHold: true,
    tier: 0,
    heart: 2,
  });
  expect(
    table({ squad: { rep: 12, tier: 1, Materiel: 8, Personnel: 9 } }).play(develop).sheet.squad,
  ).toMatchObject({ rep: 0, strongHold: false, tier: 2, Materiel: 0, Personnel: 1 });
  expect(table({ squad: { rep: 12, Materiel: 4, Personnel: 3 } }).refusal(develop)).toMatchObject({
    reason: 'That takes 4 Personnel, and the squad has 3.',
    overrulable: false,
  });
  expect(table({ squad: { rep: 11 } }).refusal(develop).reason).toMatch(/12 Rep/);
});

test('vendettas cost one step of hold and one activity between them', () => {
  const sheet = pilot({ squad: { tier: 2, strongHold: false, squads: [{ status: -3 }, { status: -3 }] } });
  expect([tierOf(sheet.squad), activitiesLeft(sheet)]).toEqual([1, 2]);
});

test('supplies trade two for one, are capped at 4, 8 or 16 each, and are out of reach when cut off', () => {
  const trade = { type: 'exchange', buy: 'Personnel' };
  expect(stock(table({ squad: { Materiel: 3 } }).play(trade))).toEqual([1, 1]);
  expect(
    [[], ['Storage'], ['Storage', 'Storage']].map((upgrades) =>
      supplyCap(pilot({ squad: { upgrades } }).squad),
    ),
  ).toEqual([4, 8, 16]);
  const scene = table({ squad: { Materiel: 3, cutOff: true } });
  expect(scene.refusal(trade).reason).toMatch(/cut off/);
  expect(
    stock(scene.play({ type: 'declare', side: 'vehicle', item: 'Supply reserves' }).play(trade)),
  ).toEqual([1, 1]);
});

test('there are 41 general upgrades besides the cohort, and each takes its picks and has its limit', () => {
  expect(UPGRADE_NAMES).toHaveLength(41);
  const take = (name, choice) => ({ type: 'upgrade', name, choice });
  const scene = table({ squad: { picks: 9 } })
    .play(take('Mastery'))
    .play(take('Public Works'))
    .play(take('Public Works'))
    .play(take('Training', 'Insight'));
  expect(scene.sheet.squad).toMatchObject({ picks: 2, heart: 2 });
  expect(scene.refusal(take('Mastery')).reason).toMatch(/all of Mastery/);
  expect(scene.refusal(take('Training', 'Insight')).reason).toMatch(/Choose what/);
  expect(scene.play({ type: 'loseUpgrade', index: 1 }).sheet.squad.heart).toBe(1);
});

test.each([
  ['Blacksite', 'Command'],
  ['CCTV Network', 'Survey'],
  ['Commissary', 'Consort'],
  ['Hack Lab', 'Interface'],
  ['Holo-grid', 'Consort'],
  ['Luxury Venue', 'Sway'],
  ['Radar Station', 'Scan'],
  ['Tunnels', 'Prowl'],
])('%s adds a die to %s, on site only', (upgrade, action) => {
  const scene = table({ squad: { upgrades: [upgrade] } });
  const dice = (name, toggled) => pool(scene, { type: 'action', action: name, toggled });
  expect([dice(action, [upgrade]), dice(action, []), dice('Wreck', [upgrade])]).toEqual([1, 0, 0]);
});

test.each([
  ['Guerilla Hideout', 'Assault'],
  ['Forgers’ Workshop', 'Deception'],
  ['Personal Clothier', 'Social'],
  ['Secret Routes', 'Transport'],
  ['Supercomputer', 'Scientific'],
  ['Regional Records', 'Stealth'],
])('%s adds a die to engagement by %s alone', (upgrade, tactic) => {
  const scene = table({ squad: { upgrades: [upgrade] } });
  expect(
    [tactic, tactic === 'Social' ? 'Assault' : 'Social'].map((each) =>
      pool(scene, { type: 'engagement', tactic: each }),
    ),
  ).toEqual([2, 1]);
});

test.each([
  ['Factory', 'Fix'],
  ['Infirmary', 'Recover'],
  ['Warehouses', 'Acquire Asset'],
])('%s adds a die to %s', (upgrade, activity) => {
  const hurt = { wounds: [{ level: 1 }] };
  expect(
    pool(at('Downtime', { upgrades: [upgrade] }, { pilot: hurt, vehicle: hurt }), {
      type: 'activity',
      activity,
    }),
  ).toBe(1);
});

test('the Loyal Bar, Transmitter Array and Quality do as they say', () => {
  const scene = table({
    playbook: 'Scout',
    squad: { tier: 1, upgrades: ['Loyal Bar', 'Transmitter Array', 'Quality: Pilot Weapons'] },
  });
  expect(pool(scene, { type: 'gather', action: 'Study', toggled: ['Loyal Bar'] })).toBe(1);
  expect(scene.play({ type: 'ability', stress: 2, digital: true }).sheet.stress).toBe(1);
  const { sheet } = scene.play({ type: 'declare', side: 'pilot', item: 'Fine sniper rifle' });
  expect(qualityOf(sheet, sheet.pilot.gear[0])).toBe(3);
});

test('a cohort costs 2 picks and has as many flaws as edges, and a second expertise costs 2 more', () => {
  const recruit = {
    type: 'recruit',
    name: '',
    kind: 'Fire team',
    expertise: 'Rooks',
    edges: ['Loyal'],
    flaws: ['Wild'],
  };
  const scene = table({ squad: { picks: 7, tier: 2 } });
  expect(scene.refusal({ ...recruit, flaws: [] }).reason).toMatch(/as many flaws/);
  scene.play(recruit).play({ type: 'expertise', id: 1, expertise: 'Skulks' });
  expect(scene.refusal({ type: 'expertise', id: 1, expertise: 'Toughs' }).reason).toMatch(/two kinds/);
  const { squad } = scene
    .play({ type: 'upgrade', name: 'Barracks', choice: 1 })
    .play({ type: 'upgrade', name: 'Training Course', choice: 'Rovers' }).sheet;
  const [team] = squad.cohorts;
  expect([
    squad.picks,
    cohortQuality(squad, team),
    cohortScale(squad, team),
    expertiseOf(squad, team),
  ]).toEqual([1, 2, 3, ['Rooks', 'Skulks', 'Rovers']]);
});

test('a cohort rolls its quality, none outside its expertise, one less if impaired, and not at all if broken', () => {
  const scene = table({ squad: { tier: 2, cohorts: [{ kind: 'Specialist' }, { harm: 2 }, { harm: 3 }] } });
  const roll = (id, outsideExpertise) => ({ type: 'cohortRoll', id, outsideExpertise });
  expect([pool(scene, roll(1)), pool(scene, roll(1, true)), pool(scene, roll(2))]).toEqual([3, 0, 1]);
  expect(scene.refusal(roll(3)).reason).toMatch(/broken/);
});

test('tracks of 6, 8, 6 and 8 buy a dot, an ability, a quirk and two upgrades, and a fourth dot needs Mastery', () => {
  const given = { ratings: { Hunt: 3 }, xp: { Insight: 7, Playbook: 8 }, vehicle: { enhance: 6 } };
  const advance = (track, rest) => ({ type: 'advance', track, ...rest });
  const scene = table({ ...given, squad: { xp: 8 } });
  expect(scene.refusal(advance('Insight', { action: 'Hunt' })).reason).toMatch(/limit of 3/);
  expect(scene.refusal(advance('Insight', { action: 'Sway' })).reason).toMatch(/Choose an action/);
  const { sheet } = scene
    .play(advance('Insight', { action: 'Study' }))
    .play(advance('Playbook', { name: 'Mule' }))
    .play(advance('Enhance', { name: 'Odd' }))
    .play(advance('Squad'));
  expect([
    sheet.ratings.Study,
    sheet.xp.Insight,
    sheet.abilities.length,
    sheet.vehicle.quirks.length,
    sheet.squad.picks,
  ]).toEqual([1, 1, 1, 5, 2]);
  expect(
    table({ ...given, squad: { upgrades: ['Mastery'] } }).play(advance('Insight', { action: 'Hunt' })).sheet
      .ratings.Hunt,
  ).toBe(4);
});

test('a session’s goals are worth 1 XP each, or 2 if repeated, and a full connection is worth 1', () => {
  const scene = table({ connections: [{ ticks: 4, beliefs: ['Brave'] }] }).play({
    type: 'endSession',
    pilot: [2, 0, 1],
    squad: [1, 1, 2, 0],
  });
  const { sheet } = scene.play({ type: 'truth', connection: 1 }).play({ type: 'placeXp', track: 'Acuity' });
  expect([sheet.unplacedXp, sheet.xp.Acuity, sheet.squad.xp, sheet.connections[0].ticks]).toEqual([
    3, 1, 4, 1,
  ]);
});

test('removing a faction leaves nothing pointing at it', () => {
  const scene = table({ squad: { squads: [{ faction: 3 }] } }).play({
    type: 'entry',
    list: 'factions',
    id: 3,
    edit: null,
  });
  expect([scene.sheet.squad.mission.employer, scene.sheet.squad.squads[0].faction]).toEqual([null, null]);
});

test('quick start makes a pilot by the book: ten dots, none above 2, three of them in the vehicle', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { sheet } = beamSaber.play(beamSaber.blank(), beamSaber.quickStart(''), seeded(seed));
    expect([
      dotsIn(sheet),
      Math.max(...Object.values(sheet.ratings)),
      sheet.vehicle.quirks.length,
      creationWarnings(sheet),
    ]).toEqual([10, 2, 4, []]);
    expect(
      dotsIn(sheet, ['Battle', 'Destroy', 'Maneuver', 'Bombard', 'Manipulate', 'Scan']),
    ).toBeGreaterThanOrEqual(3);
  }
});
