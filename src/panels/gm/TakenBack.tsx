import type { ReactNode } from 'react';
import { labelOf } from '../../rules/core/table/gm-requests';
import { appliedBy, stillHolds } from '../../rules/gm/moves/retract';
import { Button } from '../../ui/controls/Button';
import { Banner } from '../../ui/layout/Layout';
import { useTable, type AtTable } from '../common/table/session';
import { usePart, useSend } from './bound';

/** A result that was applied, and that its player has since undone or changed into nothing. */
export function TakenBack({ session }: AtTable): ReactNode {
  const send = useSend();
  const lapsed = useTable(session, 'takenBack');
  const request = usePart((sheet) => lapsed.find((each) => stillHolds(sheet, appliedBy(each))));
  if (!request) return null;
  const actions = (
    <>
      <Button look="chip" onClick={() => send({ type: 'retract', ...appliedBy(request), stands: true })}>
        It stands
      </Button>
      <Button look="solid" tone="warn" onClick={() => send({ type: 'retract', ...appliedBy(request) })}>
        Take it off
      </Button>
    </>
  );
  return (
    <Banner role="status" actions={actions}>
      {`${request.fromName} has undone or changed “${labelOf(request.terms)}”, which you had applied.`}
    </Banner>
  );
}
