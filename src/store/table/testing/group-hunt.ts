import { beamSaber } from '../../../rules/beam-saber/game';
import { pilot } from '../../../rules/beam-saber/testing/table';
import { Network } from './network';
import { inTurn, seatGm } from './tables';

export const seatPilot = (network, name) =>
  network.seat(beamSaber, pilot({ name, drive: 4, ratings: { Hunt: 1 } }));
export const hunt = (who, face) => () =>
  who.state.dispatch({ type: 'action', action: 'Hunt' }, [{ id: 'roll', sides: 6, faces: [face] }]);

/** Ann leads a group Hunt, which Bo and Cy have joined. */
export async function groupHunt() {
  const network = new Network();
  const gm = await seatGm(network, 'beam-saber');
  const [ann, bo, cy] = [
    await seatPilot(network, 'Ann'),
    await seatPilot(network, 'Bo'),
    await seatPilot(network, 'Cy'),
  ];
  await network.calm();
  await inTurn(
    network,
    () => ann.requests.playFor({ type: 'callGroup', action: 'Hunt' }, bo.address),
    () => ann.requests.playFor({ type: 'inviteToGroup' }, cy.address),
    () => [bo, cy].forEach((each) => each.accept()),
  );
  return { network, gm, ann, bo, cy };
}
