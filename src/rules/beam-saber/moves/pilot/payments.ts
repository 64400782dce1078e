import type { Command } from '../../../core/engine/game';
import { freshQuirks, type Turn } from '../../sheet';
import { takeScar } from './limits';
import { owed } from './owed';
import { exhaustExactly } from './stress';

/** The quirks or the scar that a result called for. */
export type Payment = { type: 'exhaust'; quirks: number[] } | { type: 'scar'; name: string };

/** Any command may carry payments, since any move may bring harm to resist. */
export interface Paying extends Command {
  payments?: Payment[];
  surrenderTo?: number;
}

/** A later amendment may have done away with what a payment was for, and then it is not made. */
function pay(turn: Turn, payment: Payment, surrenderTo: number | undefined): void {
  const { sheet } = turn;
  if (payment.type === 'scar') {
    if (sheet.owed[0]?.what === 'scar') takeScar(turn, payment.name, surrenderTo);
    return;
  }
  const { quirks } = payment;
  const item = sheet.owed.find((each) => each.what === 'quirks' && each.count === quirks.length);
  if (!item || !quirks.every((id) => freshQuirks(sheet).some((quirk) => quirk.id === id))) return;
  owed.remove(sheet, item);
  exhaustExactly(turn, quirks.length, quirks);
}

/** Paying is offered as an amendment of the result, so that its other consequences can still be chosen. */
export function settlePayments(turn: Turn): void {
  const { payments = [], surrenderTo }: Paying = turn.command;
  for (const payment of payments) pay(turn, payment, surrenderTo);
  const [item] = turn.sheet.owed;
  if (turn.offers.length > 0 && (item?.what === 'quirks' || item?.what === 'scar'))
    turn.offer(owed.nameOf(item), { payments }, 'owed');
}
