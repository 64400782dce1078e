import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { character } from '../../rules/sojourner/testing/table';
import { Network } from '../../store/table/testing/network';
import { seatGm } from '../../store/table/testing/tables';
import { seatOnScreen, sheetOnScreen } from '../common/testing/render';
import { sojournerModule } from './index';
import { later } from './later';

await later.load();

test('the harm after a failed Defend is not ended by another change unless the player says so', async () => {
  const { tap, myDice, number } = await sheetOnScreen(sojournerModule, character());
  await tap('Roll Defend');
  await myDice(1, 8, 10);
  await tap('Done');
  await tap('Increase Stress');
  expect([number('Stress'), screen.getByRole('alert').textContent]).toEqual([
    0,
    'Your last roll is not finished, and this would end its offer of “It was Harm or Shoot”.',
  ]);
  await tap(/^Reopen Dodge/);
  await tap(/^It was Harm or Shoot/);
  await tap('Done');
  await tap('Increase Stress');
  expect([number('Damage'), number('Stress')]).toEqual([1, 1]);
});

test('a verdict that decides your harm is not ended unasked either, but can be skipped', async () => {
  const { tap, myDice, number } = await sheetOnScreen(
    sojournerModule,
    character({ table: { tiesSucceed: null } }),
  );
  await tap('Roll Defend');
  await myDice(4, 4, 10);
  await tap('Done');
  await tap('Increase Stress');
  expect(number('Stress')).toBe(0);
  await tap('Skip');
  await tap('Increase Stress');
  expect(number('Stress')).toBe(1);
});

test('a Defend against dice that the GM keeps hidden is not rolled against a d8', async () => {
  const network = new Network();
  const gm = await seatGm(network, 'sojourner');
  const ann = await network.seat(sojournerModule.game, character());
  gm.state.dispatch({ type: 'addFoes', name: 'Ogre', hidden: false, showsGuard: false });
  gm.state.dispatch({ type: 'act', act: 'attack', foe: gm.sheet.foes[0].id, to: [ann.address] });
  await seatOnScreen(sojournerModule, network, ann);
  // Nothing is timed. The timeout only ends a wait that would never be over.
  for (const name of ['Roll for it', 'Roll'])
    await userEvent.click(await screen.findByRole('button', { name }, { timeout: 30_000 }));
  expect(ann.state.result.events.find(({ type }) => type === 'roll').pending).toBe(true);
});
