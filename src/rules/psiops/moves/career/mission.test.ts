import { expect, test } from 'vitest';
import { previewChanges } from '../../../core/engine/preview';
import { psiops } from '../../game';
import { Table, TODAY } from '../../testing/table';
import { armorOf } from '../gear/armor';

const end = (options) => ({ type: 'endMission', today: '2026-03-08', ...options });
const worn = () =>
  new Table({ hp: 1, stress: 5, fatigue: 2, momentum: 7, effects: ['Frail', 'Cunning'], talents: ['Blink'] })
    .play({ type: 'manifest', talent: 'Blink' }, 1, 1)
    .play({ type: 'startBattle' });

test.each([
  ['heal', [3], { hp: 4, stress: 5, fatigue: 2, momentum: 2, effects: [] }, true],
  ['rest', [3], { hp: 1, stress: 2, fatigue: 1, momentum: 2, effects: [] }, false],
  ['intel', [], { hp: 1, stress: 5, fatigue: 2, momentum: 7, effects: ['Frail', 'Cunning'] }, true],
])(
  'a rendezvous to %s follows the recovery table, and ends the battle',
  (choice, faces, expected, locked) => {
    expect(worn().play({ type: 'rendezvous', choice }, ...faces).sheet).toMatchObject({
      ...expected,
      battle: null,
      talents: [{ locked }],
    });
  },
);

test('a resupply refills one gun, or brings back one grenade', () => {
  const table = new Table().attack('Handgun', {}, 1, 1).attack('Frag grenade', {}, 1, 1);
  const resupply = (name) =>
    new Table({}, table.sheet).play({ type: 'rendezvous', choice: 'resupply', item: table.item(name).id });
  const stock = (after) => [after.item('Handgun').weapon.ammo, after.item('Frag grenade').place];
  expect(stock(resupply('Handgun'))).toEqual([6, 'spent']);
  expect(stock(resupply('Frag grenade'))).toEqual([5, table.item('Grenades').id]);
});

test('a preview gives what will change, with a range where dice decide', () => {
  const changes = previewChanges(psiops, worn().sheet, { type: 'rendezvous', choice: 'heal' });
  expect(changes.slice(0, 2).map(({ label, from, to }) => [label, from, to])).toEqual([
    ['HP', '1', '2 to 6'],
    ['Momentum', '7', '2'],
  ]);
});

test('each day of deprivation adds a fatigue', () => {
  const table = new Table();
  expect(table.refusal({ type: 'deprivedDay' }).reason).toMatch(/not deprived/);
  expect(
    table
      .play({ type: 'setDeprived', deprived: true })
      .play({ type: 'deprivedDay' })
      .play({ type: 'deprivedDay' }).sheet.fatigue,
  ).toBe(2);
});

test('a mission’s end reissues the kit, restocks, and gets anyone alive back on their feet', () => {
  const table = new Table({ deprived: true, bankedAdvantage: true, fatigue: 1 }).attack(
    'Frag grenade',
    {},
    1,
    1,
    1,
  );
  table
    .play({ type: 'declareItem', name: 'Rope' })
    .play({ type: 'discardItem', id: table.item('Combat knife').id });
  table
    .play({ type: 'damage', amount: 4 })
    .take('Helmet')
    .play({ type: 'damage', amount: 9, nonLethal: true })
    .play({ type: 'woundRoll' }, 1, 1);
  table.play(end());
  expect(table.sheet).toMatchObject({
    state: 'active',
    hp: 6,
    injuries: 0,
    fatigue: 0,
    deprived: false,
    mission: null,
  });
  expect([
    armorOf(table.sheet),
    table.item('Combat knife').place,
    table.item('Tactical supplies').uses.left,
  ]).toEqual([2, 'body', 2]);
  expect(table.item('Frag grenade').place).toBe(table.item('Grenades').id);
});

test('treatment can be declined, and an HP advance comes before the refill', () => {
  const table = new Table({ injuries: 2, hp: 1 }).play(
    end({ untreated: true, advance: { reward: 'hp' } }),
    5,
  );
  expect(table.sheet).toMatchObject({ baseHp: 11, injuries: 2, hp: 9 });
});

test('the other rewards are an attribute up to 3, a random talent and a chosen skill', () => {
  const after = (advance, ...faces) =>
    new Table({ attributes: { tactics: 2 } }).play(end({ advance }), ...faces).sheet;
  expect(after({ reward: 'attribute', attribute: 'tactics' }).attributes.tactics).toBe(3);
  expect(after({ reward: 'talent' }, 6, 2).talents[0].name).toBe('Telepathy');
  expect(after({ reward: 'skill', name: 'Recon' }).skills[1].name).toBe('Recon');
  const capped = new Table({ attributes: { tactics: 3 } });
  expect(capped.refusal(end({ advance: { reward: 'attribute', attribute: 'tactics' } })).reason).toMatch(
    /past \+3/,
  );
});

test('a new drive comes with an advance', () => {
  const table = new Table();
  expect(table.refusal(end({ newDrive: { name: 'Icon' } })).overrulable).toBe(true);
  expect(table.play(end({ advance: { reward: 'hp' }, newDrive: { name: 'Icon' } }), 1).sheet).toMatchObject({
    drive: { name: 'Icon' },
    record: [{ drive: 'Healer' }],
  });
});

test('Flux rolls a stand-in at each mission’s start, never itself, and that is the drive on the record', () => {
  const table = new Table()
    .play(end())
    .play({ type: 'setDrive', name: 'Flux' })
    .play({ type: 'startMission', name: '', today: TODAY }, 2, 5, 3, 4);
  expect(table.play({ type: 'answerStandIn', answer: 'In song' }).sheet.mission).toMatchObject({
    name: 'Mission 2',
    standIn: { name: 'Icon', answer: 'In song' },
  });
  expect(table.play(end()).sheet.record[1].drive).toBe('Icon');
});

test('play goes on between missions', () => {
  expect(new Table().play(end()).attack('Handgun', {}, 5, 5).figure('Damage dealt')).toBe('6');
});

test('the record keeps dates, injuries, the advance, and results beside their odds', () => {
  const table = new Table()
    .action({}, 1, 1)
    .action({}, 1, 5)
    .take('Re-roll die 1', 6)
    .adjust('hp', -6)
    .play({ type: 'woundRoll' }, 4, 4);
  table
    .play({ type: 'editMission', number: 1, edit: { notes: 'Lost the boat.' } })
    .play(end({ advance: { reward: 'skill', name: 'Recon' } }));
  const [mission] = table.sheet.record;
  expect(mission.expected.failure).toBeCloseTo((2 * 15) / 36);
  expect(mission).toMatchObject({
    name: 'Glass Harbor',
    startedOn: '2026-03-01',
    endedOn: '2026-03-08',
    drive: 'Healer',
    injuries: 1,
    advance: 'Skill: Recon',
    rolled: { failure: 1, partial: 0, success: 1, critical: 0 },
    notes: 'Lost the boat.',
  });
});

test('a mission starts with 2 momentum, full ammo and every talent, whatever happened since the last', () => {
  const table = new Table({ talents: ['Blink'] })
    .play(end())
    .action({}, 5, 5)
    .attack('Handgun', {}, 1, 1)
    .play({ type: 'manifest', talent: 'Blink' }, 1, 1);
  table
    .play({ type: 'moveItem', id: table.item('Handgun').id, to: 'dropped' })
    .play({ type: 'startMission', name: '', today: TODAY });
  expect([table.sheet.momentum, table.item('Handgun').weapon.ammo, table.sheet.talents[0].locked]).toEqual([
    2,
    6,
    false,
  ]);
});

test('a talent advance that rolled a duplicate goes on the record as what it became', () => {
  const table = new Table({ talents: ['Blink'] }).play(end({ advance: { reward: 'talent' } }), 1, 4);
  expect(table.play({ type: 'learnTalent' }, 6, 6).sheet.record[0].advance).toBe('Talent: Zombie');
});
