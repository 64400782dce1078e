import { describe, expect, test } from 'vitest';
import { totalsOf } from '../../../../rules/core/party/overview';
import { dice, does, othersOf, party, shiftOf } from '../../testing/party';
import { inTurn } from '../../testing/tables';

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

  test('at the wheel of a truck that someone else is driving is refused', async () => {
    const { network, ann, bo } = await party();
    await inTurn(network, () => does(ann, 'Drive', { vehicle: 1 }));
    const borrowed = { ...othersOf(bo)[0].day.vehicles[0], owner: ann.address };
    expect(does(bo, 'Drive', { borrowed }).reason).toBe('Ann is the driver of Ann’s Truck in this shift.');
  });

  test('at the wheel of a truck leaves its owner’s other truck of that name free, and not the same one', async () => {
    const { network, ann, bo, remarks } = await party({ vehicles: [{ name: 'Truck' }, { name: 'Truck' }] });
    const borrowed = { ...othersOf(bo)[0].day.vehicles[0], owner: ann.address };
    await inTurn(network, () => does(bo, 'Drive', { borrowed }));
    expect(does(ann, 'Drive', { vehicle: 1 }).reason).toBe('Bo is the driver of Ann’s Truck in this shift.');
    await inTurn(network, () => expect(does(ann, 'Drive', { vehicle: 2 }).kind).toBe('change'));
    expect(remarks().join()).not.toMatch(/only one counts/);
  });

  test('at one wheel, that two take at once, is pointed out', async () => {
    const { network, ann, bo, remarks } = await party();
    const borrowed = { ...othersOf(bo)[0].day.vehicles[0], owner: ann.address };
    await inTurn(network, () => [does(ann, 'Drive', { vehicle: 1 }), does(bo, 'Drive', { borrowed })]);
    expect(remarks()).toContain('Ann and Bo are each the driver of Ann’s Truck, and only one counts.');
  });

  test('keeps what came of navigating in the same shift, which is rolled once', async () => {
    const { network, bo, remarks } = await party();
    await inTurn(
      network,
      () => does(bo, 'Navigate', {}, dice([8, 6])),
      () => does(bo, 'March'),
    );
    expect(remarks()).toContain('Bo found the way.');
    expect(does(bo, 'Navigate').reason).toMatch(/^You have rolled as the navigator/);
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
