import type { ReactNode } from 'react';
import type { Outgoing } from '../../../../table/requests/view';
import { Button } from '../../../../ui/controls/Button';
import { Card, Hint, Section, Wrap } from '../../../../ui/layout/Layout';
import { useTrays } from '../../frame/use-trays';
import { useOpenCharacter } from '../../open-character';
import { useTable, type AtTable } from '../session';
import { CodeTray } from './CodeTray';

function WaitingRequest({ session: { requests }, request }: AtTable & { request: Outgoing }): ReactNode {
  const { store } = useOpenCharacter();
  const { open } = useTrays();
  const { id, to, title, remark, takeBack } = request;
  const chip = (label: string, onClick: () => void): ReactNode => (
    <Button look="chip" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Card>
      <b dir="auto">
        {title} → {to.name}
      </b>
      {remark && <Hint>{remark}</Hint>}
      <Wrap>
        {request.canWithdraw && chip('Withdraw', () => requests.withdraw(id))}
        {request.canAbandon && chip('Do not wait', () => requests.abandon(id))}
        {takeBack
          ? chip('Take it back', () => store.getState().dispatch(takeBack))
          : chip('Show as a code', () => open(<CodeTray to={to} />))}
      </Wrap>
    </Card>
  );
}

/** The player's requests that are not settled, to one teammate or to all. */
export function Waiting({ session, to }: AtTable & { to?: string }): ReactNode {
  const waiting = useTable(session, 'outbox').filter(
    (request) => (request.isWaiting || request.takeBack) && request.to.id === (to ?? request.to.id),
  );
  if (waiting.length === 0) return null;
  return (
    <Section title="Waiting for an answer">
      {waiting.map((request) => (
        <WaitingRequest key={request.id} session={session} request={request} />
      ))}
    </Section>
  );
}
