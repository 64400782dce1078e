import { gm as screen } from '../../../rules/gm/game';
import { psiops } from '../../../rules/psiops/game';
import { operative } from '../../../rules/psiops/testing/table';
import { sealOf } from '../../../table/protocol/sealing';
import { Network } from './network';

/** Ann and Bo at one table. Ann has a locket. */
export async function pair({ joins } = {}) {
  const network = new Network();
  const [ann, bo] = [
    await network.seat(psiops, operative({ name: 'Ann' }), { joins }),
    await network.seat(psiops, operative({ name: 'Bo' }), { joins }),
  ];
  ann.state.dispatch({ type: 'addOwnItem', item: { name: 'Locket' } });
  await network.calm();
  const lockets = (...who) =>
    (who[0] ? who : [ann, bo]).map(({ sheet }) => sheet.items.filter(({ name }) => name === 'Locket').length);
  return { network, ann, bo, lockets, give: () => ann.give('Locket', bo) };
}

export function seatGm(network, game = 'psiops', options = {}) {
  return network.seat(screen, { ...screen.blank(), name: 'Friday', game }, options);
}

/** Does each thing in turn, and lets the table settle after each. */
export async function inTurn(network, ...acts) {
  for (const act of acts) {
    await act();
    await network.calm();
  }
}

/** Every seat that has been published at a table, as this member can read it. */
export function readableBy(member, network, invite = network.invite) {
  const seal = sealOf(invite.secret, member.state.timeline.record.table.secretKey);
  return network.everSent.flatMap((envelope) => seal.open(envelope) ?? []);
}
