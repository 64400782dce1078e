import { describe, expect, test } from 'vitest';
import { psiops } from '../../../rules/psiops/game';
import { operative } from '../../../rules/psiops/testing/table';
import { twilight } from '../../../rules/twilight/game';
import { soldier } from '../../../rules/twilight/testing/table';
import { Network } from '../testing/network';
import { inTurn, seatGm } from '../testing/tables';

describe('the order of cards', () => {
  async function dealt() {
    const network = new Network();
    const gm = await seatGm(network, 'twilight');
    const ann = await network.seat(twilight, soldier({ name: 'Ann' }));
    await network.calm();
    gm.state.dispatch({ type: 'addFoes', name: 'Guard', hidden: false });
    gm.state.dispatch({ type: 'act', act: 'initiative', to: [ann.address] });
    await network.calm();
    const cards = () => Object.fromEntries(ann.view.board.fight.order.map(({ name, rank }) => [name, rank]));
    return { network, gm, ann, cards };
  }

  test('gives a player who sits down a card of their own, which outlasts an undo, and takes it when they leave', async () => {
    const { network, gm, cards } = await dealt();
    const before = cards();
    gm.state.dispatch({ type: 'nextTurn' });
    const bo = await network.seat(twilight, soldier({ name: 'Bo' }));
    await network.calm();
    expect(cards()).toMatchObject(before);
    expect(new Set(Object.values(cards())).size).toBe(3);
    await inTurn(network, () => gm.state.undo());
    expect(new Set(Object.values(cards())).size).toBe(3);
    await inTurn(network, () => bo.session.leave());
    expect(cards()).toEqual(before);
  });

  test('keeps the card of a phone that is only out of touch, and drops the dead', async () => {
    const { network, gm, ann } = await dealt();
    const names = () => gm.sheet.fight.order.map(({ name }) => name);
    network.cutOff(ann);
    await network.pass(120, { away: [ann] });
    expect(names()).toContain('Ann');
    await inTurn(network, () => ann.state.dispatch({ type: 'flag', flag: 'dead', on: true }));
    expect(names()).not.toContain('Ann');
  });
});

describe('a PSIOPS operative who sits down late', () => {
  async function underWay() {
    const network = new Network();
    const gm = await seatGm(network);
    const ann = await network.seat(psiops, operative({ name: 'Ann' }));
    await network.calm();
    gm.state.dispatch({ type: 'startMission', name: 'Salt Harbor', to: [ann.address] });
    gm.state.dispatch({ type: 'act', act: 'initiative', to: [ann.address] });
    await network.calm();
    const bo = await network.seat(psiops, operative({ name: 'Bo' }));
    await network.calm();
    return { network, gm, ann, bo };
  }
  const asked = ({ view }) => view.inbox.map(({ title }) => title);

  test('is offered the mission and its initiative roll, and nobody else is asked again', async () => {
    const { ann, bo } = await underWay();
    expect(asked(bo)).toEqual(['The GM: Join Salt Harbor', 'The GM: Roll for initiative']);
    expect(asked(ann)).toHaveLength(2);
  });

  test('is not offered a mission that they are on already', async () => {
    const { network } = await underWay();
    const sheet = operative({ name: 'Cy' });
    const cy = await network.seat(psiops, { ...sheet, mission: { ...sheet.mission, name: 'Salt Harbor' } });
    await network.calm();
    expect(asked(cy)).toEqual(['The GM: Roll for initiative']);
  });

  test('is not asked again once the GM has undone that', async () => {
    const { network, gm, bo } = await underWay();
    await inTurn(
      network,
      () => gm.state.undo(),
      () => gm.state.dispatch({ type: 'nextRound' }),
    );
    expect(asked(bo)).toEqual([]);
  });
});
