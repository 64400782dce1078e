import { expect, test } from 'vitest';
import { gm as screen } from '../../../rules/gm/game';
import { psiops } from '../../../rules/psiops/game';
import { operative } from '../../../rules/psiops/testing/table';
import { Network, sitDown } from '../testing/network';

// Each of these is a fault that the hostile evening found, cut down to the moves that matter.

async function table() {
  const network = new Network();
  const gm = await network.seat(screen, { ...screen.blank(), name: 'Friday', game: 'psiops' });
  const powers = [{ name: 'Levitation', bonus: 0, rounds: 6, time: null }];
  const ann = await network.seat(psiops, operative({ name: 'Ann', powers }));
  const bo = await network.seat(psiops, operative({ name: 'Bo' }));
  ann.state.dispatch({ type: 'addOwnItem', item: { name: 'Locket' } });
  await network.calm();
  async function play(...acts) {
    for (const act of acts) {
      await act();
      await network.calm();
    }
  }
  return { network, gm, ann, bo, play };
}

test('a round that was counted ahead by hand is not run again after leaving and rejoining', async () => {
  const { network, gm, ann, play } = await table();
  await play(
    () => gm.state.dispatch({ type: 'startFight' }),
    () => ann.state.dispatch({ type: 'nextRound' }),
    () => ann.session.leave(),
    () => ann.session.join(network.invite, false),
    () => gm.state.dispatch({ type: 'nextRound' }),
  );
  expect([ann.sheet.battle.round, ann.sheet.powers[0].rounds]).toEqual([2, 5]);
});

test('the table hears of a player who leaves in a tab that has yet to publish', async () => {
  const { network, ann, bo } = await table();
  const second = await sitDown(ann.phone.openTab(), ann.id);
  second.session.leave();
  await network.calm();
  expect(bo.view.teammates).toEqual([]);
});

test.each([false, true])(
  'a sheet that is out of the fight when the GM undoes a round comes back with that round played, after a reload (%s)',
  async (reloads) => {
    const { gm, ann, play } = await table();
    await play(
      () => gm.state.dispatch({ type: 'startFight' }),
      () => gm.state.dispatch({ type: 'nextRound' }),
      () => ann.state.dispatch({ type: 'round', round: null }),
    );
    if (reloads) ann.tab.kill();
    const back = reloads ? await sitDown(ann.phone.restart(), ann.id) : ann;
    await play(
      () => undefined,
      () => gm.state.undo(),
    );
    expect(back.sheet.battle.round).toBe(2);
  },
);
