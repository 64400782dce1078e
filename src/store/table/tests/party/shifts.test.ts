import { describe, expect, test } from 'vitest';
import { twilight } from '../../../../rules/twilight/game';
import { soldier } from '../../../../rules/twilight/testing/table';
import { sitDown } from '../../testing/network';
import { does, party, shiftOf } from '../../testing/party';
import { inTurn } from '../../testing/tables';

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

  test('that killed is taken back by the GM’s undo', async () => {
    const dying = { water: 0, damage: 4, conditions: ['Dehydrated'], collapsedFrom: 'Dehydrated' };
    const { network, gm, bo, next } = await party({ water: 0 }, dying);
    await next(4);
    expect(bo.sheet.dead).toBe(true);
    await inTurn(network, () => gm.state.undo());
    expect([bo.sheet.dead, shiftOf(bo)]).toEqual([false, 3]);
  });

  test('and the fight after it both go back with two quick undos', async () => {
    const { network, gm, ann, next } = await party();
    await next();
    await inTurn(
      network,
      () => gm.state.dispatch({ type: 'startFight' }),
      () => [gm.state.undo(), gm.state.undo()],
    );
    expect([shiftOf(ann), ann.sheet.combat]).toEqual([0, null]);
  });

  test('is not taken back by an older copy of the GM’s screen', async () => {
    const { network, gm, ann, next } = await party();
    await next(2);
    const { data: backup } = await gm.tab.backUp();
    await next(3);
    const older = await network.secondDevice(gm, backup);
    await inTurn(network, () => older.session.playHere());
    expect([ann.view.board.day.shift, shiftOf(ann)]).toEqual([2, 5]);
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

  test('is that of a soldier who joins after the GM has only picked the terrain', async () => {
    const { network, gm, ann, set } = await party();
    await set({ terrain: 'Woods' });
    await network.seat(twilight, soldier({ name: 'Cy', travel: { shifts: 45, season: 'Winter' } }));
    await network.calm();
    expect([shiftOf(ann), gm.sheet.day.setting]).toEqual([
      45,
      { terrain: 'Woods', season: 'Winter', weather: 'Fair' },
    ]);
  });

  test('stands once someone has done a task in it', async () => {
    const { network, ann } = await party();
    await inTurn(network, () => does(ann, 'Rest'));
    const cy = await network.seat(twilight, soldier({ name: 'Cy', travel: { shifts: 45 } }));
    await network.calm();
    expect([ann, cy].map(shiftOf)).toEqual([0, 0]);
  });

  test('does not hold a night’s sleep against someone who joins at night', async () => {
    const { network, next } = await party();
    await next(3);
    const cy = await network.seat(twilight, soldier({ name: 'Cy' }));
    await network.calm();
    await next();
    expect(cy.sheet.conditions).toEqual([]);
  });

  test('that is set back an hour keeps what was eaten', async () => {
    const { network, gm, ann, next } = await party();
    await next(2);
    ann.state.dispatch({ type: 'takeRation', ration: 'food' });
    await inTurn(network, () => gm.state.dispatch({ type: 'setDay', shift: 1 }));
    await next(3);
    expect(ann.sheet.food).toBe(2);
  });

  test('can be set by the GM, which costs nobody anything, and set back by Undo', async () => {
    const { network, gm, ann } = await party();
    await inTurn(network, () => gm.state.dispatch({ type: 'setDay', shift: 8 }));
    expect([shiftOf(ann), ann.sheet.food]).toEqual([8, 3]);
    await inTurn(network, () => gm.state.undo());
    expect(shiftOf(ann)).toBe(0);
  });
});
