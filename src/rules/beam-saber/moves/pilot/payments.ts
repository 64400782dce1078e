import type { Command } from '../../../core/engine/game';
import { freshQuirks, type Sheet, type Turn } from '../../sheet';
import { SIDES } from '../../tables/actions';
import { meetLimit, takeScar, type LimitOptions } from './limits';
import { isAtLimit, owed } from './owed';
import { exhaustExactly } from './stress';

/** The quirks, the scar or the choice at a limit that a result called for. */
export type Payment =
  { type: 'exhaust'; quirks: number[] } | { type: 'scar'; name: string } | ({ type: 'limit' } & LimitOptions);

/** Any command may carry payments, since any move may bring harm to resist. */
export interface Paying extends Command {
  payments?: Payment[];
  surrenderTo?: number;
}

/** A later amendment may have done away with what a payment was for, and then it is not made. */
function pay(turn: Turn, payment: Payment, surrenderTo: number | undefined): void {
  const { sheet } = turn;
  if (payment.type === 'limit') {
    if (payment.choice === 'stop' ? sheet[payment.side].dire : isAtLimit(sheet, payment.side))
      meetLimit(turn, payment);
    return;
  }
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
export function settlePayments(turn: Turn, before: Sheet): void {
  const { payments = [], surrenderTo }: Paying = turn.command;
  for (const payment of payments) pay(turn, payment, surrenderTo);
  const { sheet, offers, aside } = turn;
  const reachedLimit = SIDES.some((side) => isAtLimit(sheet, side) && !isAtLimit(before, side));
  const owesPayment = sheet.owed[0]?.what === 'quirks' || sheet.owed[0]?.what === 'scar';
  if (offers.length > 0 && !aside && (reachedLimit || owesPayment))
    turn.offer(
      owesPayment && sheet.owed[0] ? owed.nameOf(sheet.owed[0]) : 'Withdraw, or a dire action',
      { payments },
      'owed',
    );
}
