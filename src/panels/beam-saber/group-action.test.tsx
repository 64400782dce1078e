import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { groupHunt, hunt } from '../../store/table/testing/group-hunt';
import { inTurn } from '../../store/table/testing/tables';
import { seatOnScreen } from '../common/testing/render';
import { gmModule } from '../gm';
import { beamSaberModule } from './index';
import { later } from './later';

await later.load();

const button = (name) => screen.findByRole('button', { name });

test('Play and the GM’s screen show the group’s best result, until its leader takes it off', async () => {
  const { network, gm, ann, bo, cy } = await groupHunt();
  await inTurn(network, hunt(bo, 4), () => ann.accept());
  await seatOnScreen(beamSaberModule, network, bo);
  expect(await button(/^Group/)).toHaveTextContent('Group Hunt Best: Partial, by Bo');
  await seatOnScreen(gmModule, network, gm);
  expect((await screen.findByText('Group Hunt, led by Ann')).parentElement).toHaveTextContent(
    'Best: Partial, by Bo',
  );

  bo.state.undo();
  await seatOnScreen(beamSaberModule, network, ann);
  await userEvent.click(await button('Take it off'));
  await seatOnScreen(beamSaberModule, network, cy);
  await userEvent.click(await button('Group Hunt: roll it No result yet'));
  expect(await button('Stay out of it')).toBeVisible();
});
