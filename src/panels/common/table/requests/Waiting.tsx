import type { ReactNode } from 'react';
import { isGift, isReturning, isWaiting } from '../../../../table/requests/answers';
import type { Deal } from '../../../../table/protocol/seat';
import { Button } from '../../../../ui/controls/Button';
import { Card, Hint, Section, Wrap } from '../../../../ui/layout/Layout';
import { useTrays } from '../../frame/use-trays';
import { useOpenCharacter } from '../../open-character';
import { CodeTray } from './CodeTray';
import { useTableState, type AtTable } from '../session';

function Line({ session: { requests }, deal }: AtTable & { deal: Deal }): ReactNode {
  const { store } = useOpenCharacter();
  const { open } = useTrays();
  const { state, to, toName } = deal;
  const chip = (label: string, onClick: () => void): ReactNode => (
    <Button look="chip" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Card>
      <b dir="auto">
        {requests.offerOf(deal.ask)} → {toName}
      </b>
      {state === 'withdrawn' && (
        <Hint>
          It ends once their phone answers.
          {isGift(deal) &&
            ' If you do not wait and they had accepted, their sheet gives it up when it hears. If they have passed it on, there will be two.'}
        </Hint>
      )}
      <Wrap>
        {state === 'sent' && chip('Withdraw', () => requests.withdraw(deal))}
        {state === 'withdrawn' && chip('Do not wait', () => requests.callOff(deal))}
        {state === 'declined'
          ? chip('Take it back', () => store.getState().dispatch(requests.taking(deal)))
          : chip('Show as a code', () => open(<CodeTray to={{ id: to, name: toName }} request={deal.id} />))}
      </Wrap>
    </Card>
  );
}

/** The player's requests that are not settled, to one teammate or to all. */
export function Waiting({ session, to }: AtTable & { to?: string | null }): ReactNode {
  const { owner, deals } = useTableState();
  const waiting = deals.filter(
    (deal) => (isWaiting(deal) || isReturning(deal, owner)) && (to === undefined || deal.to === to),
  );
  if (waiting.length === 0) return null;
  return (
    <Section title="Waiting for an answer">
      {waiting.map((deal) => (
        <Line key={deal.id} session={session} deal={deal} />
      ))}
    </Section>
  );
}
