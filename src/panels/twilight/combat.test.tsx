import { cleanup, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { twilight } from '../../rules/twilight/game';
import { blankWeapon } from '../../rules/twilight/sheet';
import { soldier } from '../../rules/twilight/testing/table';
import { Network } from '../../store/table/testing/network';
import { seatGm } from '../../store/table/testing/tables';
import { seatOnScreen } from '../common/testing/render';
import { gmModule } from '../gm';
import { twilightModule } from './index';
import { later } from './later';

await later.load();

const top = () => within(screen.queryAllByRole('dialog').at(-1) ?? document.body);
async function tap(...names) {
  for (const name of names)
    await userEvent.click(
      await top().findByRole('button', { name: typeof name === 'number' ? String(name) : name }),
    );
}
const pick = async (group, name) =>
  userEvent.click(within(await top().findByRole('radiogroup', { name: group })).getByRole('radio', { name }));

/** Ann and Bo face two guards and a hidden sniper. `look` lets the table settle, and shows one phone. */
async function ambush() {
  const network = new Network();
  const gm = await seatGm(network, 'twilight');
  const ratings = { Mobility: 2, 'Ranged Combat': 2, 'Close Combat': 2 };
  const weapons = [{ name: 'Rifle' }, { ...blankWeapon('thrown'), name: 'Frag', blast: 'C' }];
  const ann = await network.seat(twilight, soldier({ name: 'Ann', ratings, weapons }));
  const bo = await network.seat(twilight, soldier({ name: 'Bo' }));
  gm.state.dispatch({ type: 'addFoes', name: 'Guard', count: 2, hidden: false });
  gm.state.dispatch({ type: 'addFoes', name: 'Sniper' });
  const look = (who) => seatOnScreen(who === gm ? gmModule : twilightModule, network, who);
  return { gm, ann, bo, look, damage: () => gm.sheet.foes.map(({ state }) => state.damage ?? 0) };
}

test('a grenade catches foes and a teammate, a push moves it, and its undo comes off them all', async () => {
  const { gm, ann, bo, look, damage } = await ambush();
  await look(ann);
  await tap(/^Roll Frag/);
  await tap('Use my dice', 2, 2, 4, 1, 'Send to Bo');
  await look(gm);
  await screen.findByText(/Ann: Frag: blast C, 1 hex south of its target/);
  await tap('Who is caught?');
  await pick('Guard 1', '1');
  await pick('Sniper', '0');
  await tap('Use my dice', 6, 2, 3, 7, 2, 3, 'Done');
  expect(damage()).toEqual([1, 0, 2]);

  await look(bo);
  await tap('Roll for it');
  await pick('Hexes from it', '1');
  await tap('Use my dice', 6, 2, 3);
  expect([bo.sheet.damage, bo.sheet.conditions]).toEqual([1, ['Prone']]);

  await look(ann);
  await tap(/^Reopen/, /^Push/, 6, 2);
  await look(gm);
  await tap('Who is caught?');
  await pick('Guard 2', '0');
  await tap(6, 2, 3, 'Done');
  expect(damage()).toEqual([0, 2, 0]);
  expect(bo.view.takenBack).toHaveLength(1);

  cleanup();
  ann.state.undo();
  ann.state.undo();
  await look(gm);
  await tap('Take it off');
  expect(damage()).toEqual([0, 0, 0]);
});

test('one cover shelters all whom a blast catches, until a foe is given its own', async () => {
  const { gm, ann, look, damage } = await ambush();
  await look(ann);
  await tap(/^Roll Frag/, 'Use my dice', 6, 2);
  await look(gm);
  await tap('Who is caught?');
  await pick('Guard 1', '1');
  await pick('Guard 2', '1');
  // A hex away, blast C is a D, which full cover of 2 stops with no dice.
  await pick('Cover, outside its hex', '2');
  await tap('Full cover', 'Cover differs by foe');
  const exposed = within(top().getByRole('group', { name: 'Guard 2’s cover' }));
  await userEvent.click(exposed.getByRole('radio', { name: '0' }));
  await tap('Use my dice', 6, 2, 3);
  expect(top().getByRole('status', { name: 'Result' })).toHaveTextContent(
    /Blast on Guard 1.*stopped by cover/,
  );
  expect(damage()).toEqual([0, 1, 0]);
});

test('a grapple with a foe that the GM removes ends with one tap on the player’s phone', async () => {
  const { gm, ann, look } = await ambush();
  await look(ann);
  cleanup();
  const faces = [6, 2].map((face, index) => ({ id: `base ${index}`, sides: 8, faces: [face] }));
  ann.state.dispatch({ type: 'struggle', name: 'Grapple', foe: ann.view.board.foes[0] }, faces);
  await look(gm);
  await tap('Apply');
  cleanup();
  gm.state.dispatch({ type: 'removeFoe', id: gm.sheet.foes[0].id });
  await look(ann);
  expect(ann.sheet.conditions).toContain('Grappling');
  await tap('Accept');
  expect(ann.sheet.conditions).toEqual(['Prone']);
});

test('a further hit reaches a second foe, and taking it back leaves the first hit on', async () => {
  const { gm, ann, look, damage } = await ambush();
  const applyAll = () =>
    gm.asked.forEach((each) => gm.accept(each, { id: 'further 0 location', sides: 6, faces: [1] }));
  await look(ann);
  await tap(/^Roll Rifle/);
  await pick('Ammo dice', '1');
  await tap('Use my dice', 6, 2, 6, 3, 'Further hit on Guard 2');
  expect(top().queryByRole('button', { name: /^Further hit/ })).toBeNull();
  await look(ann);
  cleanup();
  applyAll();
  expect(damage()).toEqual([2, 2, 0]);
  ann.state.undo();
  await look(gm);
  await tap('Take it off');
  expect(damage()).toEqual([2, 0, 0]);
});

test('a foe’s blow arrives filled in, and is blocked', async () => {
  const { gm, ann, look } = await ambush();
  const dice = [6, 6].map((face, index) => ({ id: `base ${index}`, sides: 8, faces: [face] }));
  gm.state.dispatch({ type: 'act', act: 'unarmed', foe: gm.sheet.foes[0].id, to: [ann.address] }, dice);
  await look(ann);
  await tap('Roll for it', 'Block it', 'Use my dice', 6, 2, 3);
  expect(ann.sheet.damage).toBe(1);
});
