import { remarksOn } from '../../../rules/core/party/overview';
import { twilight } from '../../../rules/twilight/game';
import { soldier } from '../../../rules/twilight/testing/table';
import { Network } from './network';
import { inTurn, seatGm } from './tables';

const TRUCK = { name: 'Truck', travelOnRoad: 8, fuelUse: 3, fuel: 90, tank: 90 };

/** Ann has a truck. Each has 3 food and 3 water, unless told otherwise. */
export async function party(anns, bos) {
  const network = new Network();
  const gm = await seatGm(network, 'twilight');
  const ann = await network.seat(twilight, soldier({ name: 'Ann', vehicles: [TRUCK], ...anns }));
  const bo = await network.seat(twilight, soldier({ name: 'Bo', ...bos }));
  await network.calm();
  const tapNext = () => gm.state.dispatch({ type: 'nextShift', party: gm.view.party });
  const next = (times = 1) => inTurn(network, ...Array(times).fill(tapNext));
  const set = (setting) => inTurn(network, () => gm.state.dispatch({ type: 'setDay', setting }));
  const remarks = () =>
    remarksOn(gm.view.party, gm.sheet.day ?? { shift: 0, past: [] }).map(({ text }) => text);
  return { network, gm, ann, bo, tapNext, next, set, remarks };
}

export const othersOf = ({ view, id }) => view.party.filter((each) => each.id !== id);
export const dice = (...faces) =>
  faces.map(([sides, face], index) => ({ id: `base ${index}`, sides, faces: [face] }));
export const does = (who, task, options, faces) =>
  who.state.dispatch({ type: 'task', task, party: othersOf(who), seat: who.id, ...options }, faces);
export const shiftOf = ({ sheet }) => sheet.travel.shifts;
