import { describe, expect, test } from 'vitest';
import { remarksOn, totalsOf } from '../../../rules/core/party/overview';
import { twilight } from '../../../rules/twilight/game';
import { soldier } from '../../../rules/twilight/testing/table';
import { Network, sitDown } from '../testing/network';
import { inTurn, seatGm } from '../testing/tables';

const TRUCK = { name: 'Truck', travelOnRoad: 8, fuelUse: 3, fuel: 90, tank: 90 };

/** Ann has a truck. Each has 3 food and 3 water, unless told otherwise. */
async function party(anns, bos) {
  const network = new Network();
  const gm = await seatGm(network, 'twilight');
  const ann = await network.seat(twilight, soldier({ name: 'Ann', vehicles: [TRUCK], ...anns }));
  const bo = await network.seat(twilight, soldier({ name: 'Bo', ...bos }));
  await network.calm();
  const tapNext = () => gm.state.dispatch({ type: 'nextShift', party: gm.view.party });
  const next = (times = 1) => inTurn(network, ...Array(times).fill(tapNext));
  const set = (setting) => inTurn(network, () => gm.state.dispatch({ type: 'setDay', setting }));
  const remarks = () => remarksOn(gm.view.party, gm.sheet.day?.shift ?? 0).map(({ text }) => text);
  return { network, gm, ann, bo, tapNext, next, set, remarks };
}

const othersOf = ({ view, id }) => view.party.filter((each) => each.id !== id);
const dice = (...faces) =>
  faces.map(([sides, face], index) => ({ id: `base ${index}`, sides, faces: [face] }));
const does = (who, task, options, faces) =>
  who.state.dispatch({ type: 'task', task, party: othersOf(who), ...options }, faces);
const shiftOf = ({ sheet }) => sheet.travel.shifts;

describe('a task', () => {
  test('is done in the GM’s terrain, takes one place in the shift, and passes no time', async () => {
    const { network, gm, ann, bo, set } = await party({ travel: { terrain: 'Road' } });
    await set({ terrain: 'Woods' });
    await inTurn(network, () => [ann, bo].map((who) => does(who, 'March')));
    expect([shiftOf(ann), totalsOf(gm.view.party, 0)]).toEqual([
      0,
      { food: 6, water: 6, fuel: 90, hexes: 1 },
    ]);
    expect(does(ann, 'Rest').reason).toMatch(/Your task for this shift was March/);
  });

  test.each([
    ['Keep watch', 'Keep watch', 'lookout'],
    ['Keep watch', 'Watch while marching', 'lookout'],
    ['Make camp', 'Make camp', 'camp maker'],
    ['Navigate', 'Navigate', 'navigator'],
  ])('%s leaves no room for %s', async (first, second, role) => {
    const { network, ann, bo, next } = await party();
    await inTurn(network, () => does(ann, first));
    expect(does(bo, second).reason).toBe(`Ann is the ${role} in this shift, and there is only one.`);
    await next();
    expect(does(bo, first).kind).toBe('change');
  });

  test('that two take at once is pointed out', async () => {
    const { network, ann, bo, remarks } = await party();
    await inTurn(network, () => [ann, bo].map((who) => does(who, 'Keep watch')));
    expect(remarks()).toContain('Ann and Bo are each the lookout, and only one counts.');
  });

  test('in a teammate’s truck is a rest, and not one that is done on foot', async () => {
    const { network, ann, bo, set, remarks } = await party();
    await set({ terrain: 'Road' });
    await inTurn(network, () => does(ann, 'Drive', { vehicle: 1 }));
    expect(does(bo, 'Forage').reason).toMatch(/^Ann is driving/);
    await inTurn(network, () => does(bo, 'Sleep'));
    expect(remarks()).toContain('Bo sleeps while Ann drives.');
  });

  test('at the wheel of a teammate’s truck burns its fuel once, and a push wears it and not the driver', async () => {
    const { network, ann, bo, set } = await party();
    await set({ terrain: 'Road' });
    const borrowed = { ...othersOf(bo)[0].day.vehicles[0], owner: ann.address };
    // A lone D8 at +3 is a D10 and a D8.
    await inTurn(
      network,
      () => does(bo, 'Drive', { borrowed }, dice([10, 1], [8, 3])),
      () => ann.accept(),
    );
    const push = bo.state.latest.offers.find(({ kind }) => kind === 'main').command;
    await inTurn(
      network,
      () => bo.state.amend(push, [{ id: 'pushed base 1', sides: 8, faces: [6] }]),
      () => ann.accept(),
    );
    expect([
      ann.sheet.vehicles[0].fuel,
      ann.sheet.vehicles[0].reliability,
      bo.sheet.damage,
      ann.asked,
    ]).toEqual([90 - 8 * 3, 4, 0, []]);
  });

  test('that was planned is done as its shift ends, if it takes no dice', async () => {
    const { ann, bo, next } = await party();
    ann.state.dispatch({ type: 'planTask', shift: 3, task: 'Sleep' });
    bo.state.dispatch({ type: 'planTask', shift: 3, task: 'Fish' });
    await next(4);
    expect([ann.sheet.conditions, bo.sheet.conditions, bo.sheet.food]).toEqual([[], ['Sleep deprived'], 2]);
  });

  test('passes the soldier’s own time again once they, or the GM, have left', async () => {
    const { network, gm, ann, bo } = await party();
    await inTurn(
      network,
      () => ann.session.leave(),
      () => gm.session.leave(),
    );
    for (const who of [ann, bo]) does(who, 'Rest');
    expect([ann, bo].map(shiftOf)).toEqual([1, 1]);
  });
});

describe('Next shift', () => {
  test('ends a day once, through replays, a second tab and a reload', async () => {
    const { network, ann, next } = await party();
    await sitDown(ann.phone.openTab(), ann.id);
    await next(4);
    network.inFlight.push(...network.everSent.map((envelope) => ({ envelope })));
    const later = await sitDown(ann.phone.restart(), ann.id);
    await network.calm();
    expect([shiftOf(later), later.sheet.food]).toEqual([4, 2]);
  });

  test('shares out what one lacks, and names whoever goes without', async () => {
    const { gm, ann, bo, next, remarks } = await party({ water: 1 }, { food: 0, water: 0 });
    await next(3);
    expect(remarks()).toEqual(
      expect.arrayContaining([
        'At the day’s end, Ann shares food with Bo.',
        'There is no water today for Bo.',
        'Bo has no task and has not slept.',
      ]),
    );
    await next();
    expect([ann.sheet.food, bo.sheet.food, bo.sheet.conditions]).toEqual([
      1,
      0,
      ['Dehydrated', 'Sleep deprived'],
    ]);
    expect(gm.state.latest.events.flatMap(({ text }) => text ?? [])).toEqual([
      'Ann shares food with Bo.',
      'Without water: Bo.',
      'Without sleep: Ann and Bo.',
    ]);
  });

  test('takes nothing from someone who keeps their rations', async () => {
    const { ann, bo, next } = await party({ travel: { keepsRations: true } }, { food: 0 });
    await next(4);
    expect([ann.sheet.food, bo.sheet.conditions]).toEqual([2, ['Starving', 'Sleep deprived']]);
  });

  test.each([
    [8, 1],
    [13, 3],
  ])('that a phone has missed %i times leaves it %i food', async (missed, food) => {
    const { network, ann, tapNext } = await party();
    network.cutOff(ann);
    for (let count = 0; count < missed; count++) tapNext();
    await network.calm({ away: [ann] });
    await network.calm();
    expect([shiftOf(ann), ann.sheet.food]).toEqual([missed, food]);
  });

  test('goes back with the GM’s undo, or else is not run again', async () => {
    const { network, gm, ann, bo, next } = await party();
    await next(4);
    does(bo, 'Rest');
    await inTurn(network, () => gm.state.undo());
    expect([ann, bo].map((who) => [shiftOf(who), who.sheet.food])).toEqual([
      [3, 3],
      [4, 2],
    ]);
    await next();
    expect([ann, bo].map((who) => [shiftOf(who), who.sheet.food])).toEqual([
      [4, 2],
      [4, 2],
    ]);
  });

  test('waits for a death save, and ends a fight and the rain', async () => {
    const { network, gm, ann, next, set } = await party({ injuries: [{ limit: 'shift' }] });
    await set({ weather: 'Heavy rain' });
    await inTurn(network, () => gm.state.dispatch({ type: 'startFight' }));
    await next(2);
    expect([shiftOf(ann), ann.sheet.combat, ann.sheet.travel.weather, gm.sheet.fight]).toEqual([
      1,
      null,
      'Cloudy',
      null,
    ]);
    await inTurn(network, () => ann.state.dispatch({ type: 'waive' }));
    expect(shiftOf(ann)).toBe(2);
  });
});

test('a phone that has missed a shift and the start of a fight ends up in both', async () => {
  const { network, gm, ann, tapNext } = await party({ injuries: [{ limit: 'shift' }] });
  network.cutOff(ann);
  tapNext();
  tapNext();
  gm.state.dispatch({ type: 'startFight' });
  await network.calm({ away: [ann] });
  await network.calm();
  await inTurn(network, () => ann.state.dispatch({ type: 'waive' }));
  expect([shiftOf(ann), ann.sheet.combat?.round]).toEqual([2, 1]);
});

describe('the party’s day', () => {
  test.each([0, 70])(
    'is taken for nothing by a latecomer from shift %i, even after an undo',
    async (shifts) => {
      const { network, next } = await party();
      await next(9);
      const cy = await network.seat(twilight, soldier({ name: 'Cy', travel: { shifts } }), { joins: false });
      cy.adjust('XP', 1);
      await inTurn(
        network,
        () => cy.session.join(network.invite, false),
        () => cy.state.undo(),
      );
      expect([shiftOf(cy), cy.sheet.food, cy.sheet.conditions]).toEqual([9, 3, []]);
    },
  );

  test('on a new screen is that of the soldier who is furthest on, and the GM’s undo still goes back to it', async () => {
    const { network, gm, ann, bo, next } = await party(
      { travel: { shifts: 45, season: 'Winter' } },
      { travel: { shifts: 43 } },
    );
    expect([gm.sheet.day.shift, shiftOf(ann), shiftOf(bo), bo.sheet.food, bo.sheet.travel.season]).toEqual([
      45,
      45,
      45,
      3,
      'Winter',
    ]);
    await next();
    await inTurn(network, () => gm.state.undo());
    expect([gm.sheet.day.shift, shiftOf(ann)]).toEqual([45, 45]);
  });

  test('can be set by the GM, which costs nobody anything', async () => {
    const { network, gm, ann } = await party();
    await inTurn(network, () => gm.state.dispatch({ type: 'setDay', shift: 8 }));
    expect([shiftOf(ann), ann.sheet.food]).toEqual([8, 3]);
  });
});
