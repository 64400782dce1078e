import type { ReactNode } from 'react';
import { labelOf } from '../../rules/core/table/gm-requests';
import { stillHolds, type Applied } from '../../rules/gm/moves/retract';
import { takesPlaceOf } from '../../table/requests/answers';
import type { Deal } from '../../table/protocol/seat';
import { Button } from '../../ui/controls/Button';
import { Banner } from '../../ui/layout/Layout';
import { useTableState } from '../common/table/session';
import { usePart, useSend } from './bound';

function appliedBy({ id, step = id, ask }: Deal): Applied {
  return { step, clock: ask.kind === 'tick' && !ask.isFoe ? Number(ask.id) : undefined };
}

/** A result that was applied, and that its player has since undone or changed into nothing. */
export function TakenBack(): ReactNode {
  const { deals } = useTableState();
  const send = useSend();
  const lapsed = deals.filter(
    (deal) =>
      deal.state === 'accepted' && deal.lapsed && deals.findLast((each) => takesPlaceOf(each, deal)) === deal,
  );
  const deal = usePart((sheet) => lapsed.find((each) => stillHolds(sheet, appliedBy(each))));
  if (!deal) return null;
  const actions = (
    <>
      <Button look="chip" onClick={() => send({ type: 'retract', ...appliedBy(deal), stands: true })}>
        It stands
      </Button>
      <Button look="solid" tone="warn" onClick={() => send({ type: 'retract', ...appliedBy(deal) })}>
        Take it off
      </Button>
    </>
  );
  return (
    <Banner role="status" actions={actions}>
      {`${deal.fromName} has undone or changed “${labelOf(deal.ask)}”, which you had applied.`}
    </Banner>
  );
}
