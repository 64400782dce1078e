import { expect, test } from 'vitest';
import { alien } from '../../../rules/alien/game';
import { crew } from '../../../rules/alien/testing/table';
import { Network } from '../testing/network';
import { inTurn, readableBy, seatGm } from '../testing/tables';

const BREAK = { type: 'damage', base: 2 };
const kindsFor = ({ asked }) => asked.map(({ terms }) => terms.kind);

async function crewOf(...sheets) {
  const network = new Network();
  const gm = await seatGm(network, 'alien');
  const seats = [];
  for (const sheet of sheets) seats.push(await network.seat(alien, crew(sheet)));
  await network.calm();
  return [network, gm, ...seats];
}

test('every teammate is offered a panic roll with no tap, and Undo and Redo take it back and send it again', async () => {
  const [network, gm, ann, bo, cy] = await crewOf({ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' });
  await inTurn(network, () => ann.state.dispatch(BREAK));
  expect([gm, bo, cy].map(kindsFor)).toEqual([[], ['broken'], ['broken']]);
  await inTurn(network, () => ann.state.undo());
  expect(kindsFor(bo)).toEqual([]);
  await inTurn(network, () => ann.state.redo());
  expect(kindsFor(bo)).toEqual(['broken']);
});

test.each([
  ['escapes the blow takes it back', [6, 6], []],
  ['fails again leaves the one request', [2, 2], ['broken']],
])('a push that %s', async (_, faces, kinds) => {
  const [network, , ann, bo] = await crewOf({ name: 'Ann' }, { name: 'Bo' });
  const dodge = { type: 'meetAttack', successes: 1, base: 2, piercing: false, rating: 'Mobility' };
  await inTurn(network, () => ann.state.dispatch(dodge, [{ id: 'base', sides: 6, faces: [2, 2] }]));
  expect(kindsFor(bo)).toEqual(['broken']);
  const dice = [
    { id: 'base 1', sides: 6, faces },
    { id: 'stress 1', sides: 6, faces: [2] },
  ];
  await inTurn(network, () =>
    ann.state.amend({ ...dodge, pushes: 1 }, dice, ann.state.timeline.steps.at(-1).id),
  );
  expect(ann.state.timeline.steps.at(-1).title).toBe('Dodge, pushed');
  expect(kindsFor(bo)).toEqual(kinds);
});

test('Health that is tapped to 0 and back takes it back', async () => {
  const [network, , ann, bo] = await crewOf({ name: 'Ann' }, { name: 'Bo' });
  const tap = (by) => () => ann.state.dispatch({ type: 'adjust', counter: 'Health', by });
  await inTurn(network, tap(-2));
  expect(kindsFor(bo)).toEqual(['broken']);
  await inTurn(network, tap(1));
  expect(kindsFor(bo)).toEqual([]);
});

test('someone who sits down later is not asked, even if nobody else was', async () => {
  const [network, , ann] = await crewOf({ name: 'Ann' });
  await inTurn(network, () => ann.state.dispatch(BREAK));
  const bo = await network.seat(alien, crew({ name: 'Bo' }));
  await network.calm();
  expect(kindsFor(bo)).toEqual([]);
});

test('an android’s answer looks like a human’s', async () => {
  const [network, , ann, bo, ash] = await crewOf(
    { name: 'Ann' },
    { name: 'Bo' },
    { name: 'Ash', android: true, passing: false },
  );
  await inTurn(
    network,
    () => ann.state.dispatch(BREAK),
    () => bo.accept(),
    () => ash.accept(),
  );
  expect(ann.view.outbox.map(({ outcome }) => outcome)).toEqual(['accepted', 'accepted']);
  expect(readableBy(ann, network).flatMap(({ rolls }) => rolls)).toEqual([]);
});
