import { describe, expect, test } from 'vitest';
import { groupHunt, hunt, seatPilot } from '../testing/group-hunt';
import { inTurn } from '../testing/tables';

const seenBy = (...seats) =>
  seats.map(({ view }) => view.groupActions.map(({ action, best, part }) => [action, best, part]).flat());

test('the best result reaches a pilot who has rolled, one who has not, a latecomer and the GM', async () => {
  const { network, gm, ann, bo, cy } = await groupHunt();
  await inTurn(network, hunt(bo, 4), () => ann.accept());
  const di = await seatPilot(network, 'Di');
  await network.calm();
  expect(seenBy(ann, bo, cy, di, gm)).toEqual(
    ['leads', 'none', 'to roll', 'none', 'none'].map((part) => ['Hunt', 'Partial, by Bo', part]),
  );
  expect(gm.view.groupActions[0].leader).toBe('Ann');
});

test('the best result follows the leader’s undo', async () => {
  const { network, gm, ann, bo } = await groupHunt();
  const best = () => [bo, gm].map(({ view }) => view.groupActions[0].best);
  await inTurn(network, hunt(bo, 4), () => ann.accept(), hunt(ann, 6));
  expect(best()).toEqual(['Success, by Ann', 'Success, by Ann']);
  await inTurn(network, () => ann.state.undo());
  expect(best()).toEqual(['Partial, by Bo', 'Partial, by Bo']);
});

test('a result that is changed after the leader has accepted it is sent again, and takes its place', async () => {
  const { network, gm, ann, bo } = await groupHunt();
  await inTurn(
    network,
    hunt(bo, 2),
    () => ann.accept(),
    () => bo.state.amend(bo.state.result.offers.find(({ label }) => label.startsWith('Make it a 6')).command),
    () => ann.accept(),
  );
  expect([gm.view.groupActions[0].best, ann.sheet.stress]).toEqual(['Success, by Bo', 0]);
});

describe('a member’s failure that is undone after the leader has paid for it', () => {
  async function undone() {
    const table = await groupHunt();
    const { network, gm, ann, bo } = table;
    await inTurn(
      network,
      hunt(bo, 2),
      () => ann.accept(),
      () => bo.state.undo(),
    );
    const retractions = () => ann.view.takenBack.flatMap(({ retraction }) => retraction ?? []);
    return { ...table, retractions, standing: () => [gm.view.groupActions[0].best, ann.sheet.stress] };
  }

  test('can be taken off with its stress, and comes back with a redo', async () => {
    const { network, ann, bo, retractions, standing } = await undone();
    expect(standing()).toEqual(['Failure, by Bo', 1]);
    await inTurn(network, () => ann.state.dispatch(retractions()[0]));
    expect([standing(), retractions()]).toEqual([[undefined, 0], []]);
    await inTurn(
      network,
      () => bo.state.redo(),
      () => ann.accept(),
    );
    expect(standing()).toEqual(['Failure, by Bo', 1]);
  });

  test('gives way to their next roll, which is not offered for taking off', async () => {
    const { network, ann, bo, retractions, standing } = await undone();
    await inTurn(network, hunt(bo, 6), () => ann.accept());
    expect([standing(), retractions()]).toEqual([['Success, by Bo', 0], []]);
  });
});

test('once its leader ends it, only a pilot who had yet to roll is still told of it', async () => {
  const { network, gm, ann, bo, cy } = await groupHunt();
  await inTurn(
    network,
    hunt(bo, 4),
    () => ann.accept(),
    () => ann.state.dispatch({ type: 'endGroup' }),
  );
  expect(seenBy(ann, bo, cy, gm)).toEqual([[], [], ['Hunt', undefined, 'missed'], []]);
  await inTurn(network, () => ann.state.undo());
  expect(seenBy(cy)).toEqual([['Hunt', 'Partial, by Bo', 'to roll']]);
});

test('a member whose leader has left the table can still roll or stay out', async () => {
  const { network, gm, ann, bo } = await groupHunt();
  await inTurn(network, () => ann.session.leave());
  expect(seenBy(bo, gm)).toEqual([['Hunt', undefined, 'to roll'], []]);
});

describe('after a group action has ended', () => {
  async function ended() {
    const table = await groupHunt();
    const { network, ann, bo } = table;
    await inTurn(
      network,
      hunt(bo, 2),
      () => ann.accept(),
      () => ann.state.dispatch({ type: 'endGroup' }),
    );
    return table;
  }

  test('a failure that is undone and redone is paid for once', async () => {
    const { network, ann, bo } = await ended();
    await inTurn(
      network,
      () => bo.state.undo(),
      () => bo.state.redo(),
      () => ann.accept(),
    );
    expect(ann.sheet.stress).toBe(1);
  });

  test('a failure that is undone can still be taken off', async () => {
    const { network, ann, bo } = await ended();
    await inTurn(
      network,
      () => bo.state.undo(),
      () => ann.state.dispatch(ann.view.takenBack[0].retraction),
    );
    expect(ann.sheet.stress).toBe(0);
  });

  test('a success that is undone is not offered for taking off', async () => {
    const { network, ann, cy } = await ended();
    await inTurn(
      network,
      hunt(cy, 6),
      () => ann.accept(),
      () => cy.state.undo(),
    );
    expect(ann.view.takenBack.map(({ retraction }) => retraction)).toEqual([undefined]);
  });

  test('a redone roll is no part of the leader’s next one', async () => {
    const { network, gm, ann, bo, cy } = await ended();
    await inTurn(
      network,
      () => bo.state.undo(),
      () => ann.requests.playFor({ type: 'callGroup', action: 'Hunt' }, cy.address),
      () => bo.state.redo(),
      () => ann.accept(),
    );
    expect([seenBy(gm), ann.sheet.stress]).toEqual([[['Hunt', undefined, 'none']], 1]);
  });

  test('a late roll is paid for, and is no result of another action', async () => {
    const { network, gm, ann, bo, cy } = await ended();
    await inTurn(
      network,
      () => ann.requests.playFor({ type: 'callGroup', action: 'Study' }, bo.address),
      hunt(cy, 2),
      () => ann.accept(),
    );
    expect([seenBy(gm), ann.sheet.stress]).toEqual([[['Study', undefined, 'none']], 2]);
  });
});
