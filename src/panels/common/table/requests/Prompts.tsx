import { useEffect, useState, type ReactNode } from 'react';
import { GIFT } from '../../../../rules/core/table/rules';
import { latestMove } from '../../../../store/open/history';
import { isGift, isReturning } from '../../../../table/requests/answers';
import type { Deal } from '../../../../table/protocol/seat';
import { Button } from '../../../../ui/controls/Button';
import { Banner, Card } from '../../../../ui/layout/Layout';
import { useTrays } from '../../frame/use-trays';
import { useSheetState } from '../../open-character';
import { ResultRequests } from './ResultRequests';
import { CodeTray } from './CodeTray';
import { Request } from './Request';
import { JoinShared } from '../SharedSection';
import { isPlayer, seated, useTableState, useTable, type AtTable } from '../session';
import { HOST_HAS_LEFT } from '../Status';
import { goTo } from '../../../../ui/browser/history';
import { ROUTES } from '../../routes';
import { stalenessOf } from '../../../../rules/core/table/gm-requests';

interface OfferProps {
  text: string;
  action: string;
  onClick: () => void;
  onDismiss?: () => void;
}

function Offer({ text, action, onClick, onDismiss }: OfferProps): ReactNode {
  const actions = (
    <>
      {onDismiss && (
        <Button look="chip" onClick={onDismiss}>
          Not now
        </Button>
      )}
      <Button look="solid" tone="accent" onClick={onClick}>
        {action}
      </Button>
    </>
  );
  return (
    <Banner role="status" tone="accent" actions={actions}>
      {text}
    </Banner>
  );
}

/** The one thing that the table most wants of this player. */
export const Prompts = seated(function Prompts({ session }: AtTable): ReactNode {
  const { owner, deals, at } = useTableState();
  const { timeline, dispatch } = useSheetState();
  const latest = latestMove(timeline);
  const { open, onTop } = useTrays();
  useEffect(() => (onTop ? undefined : session.hold()), [session, onTop]);
  const hostHasLeft = useTable(session, 'hostHasLeft');
  const awaited = useTable(session, 'awaited');
  const hasTeammates = useTable(session, 'seated').some(isPlayer);
  const offered = useTable(session, 'offered');
  const board = useTable(session, 'board');
  const [putOff, setPutOff] = useState<string[]>([]);
  const [dismissed, setDismissed] = useState<string[]>([]);
  const dismiss = (id: string) => (): void => setDismissed([...dismissed, id]);
  const { requests, shared } = session;

  // What no longer makes sense comes last, and goes all at once.
  const isStale = (deal: Deal): boolean => stalenessOf(deal.ask, board) !== null;
  const place = (deal: Deal): number =>
    isStale(deal) ? Infinity : 1 + putOff.lastIndexOf(deal.id) + Number(isGift(deal)) / 2;
  const [asked, ...more] = deals
    .filter(({ state }) => state === 'open')
    .toSorted((a, b) => place(a) - place(b) || 0);
  if (asked) {
    const decline = (): void =>
      (isStale(asked) ? [asked, ...more] : [asked]).forEach((deal) => requests.decline(deal));
    const others = more.filter((deal) => !isStale(deal)).length;
    return (
      <Request
        key={asked.id}
        session={session}
        deal={asked}
        more={others}
        onDecline={decline}
        onLater={() => setPutOff([...putOff, asked.id])}
      />
    );
  }

  const returning = deals.find((deal) => isReturning(deal, owner) && !dismissed.includes(deal.id));
  if (returning) {
    const text = `${returning.toName} has not taken ${returning.ask.name}.`;
    return (
      <Offer
        text={text}
        action="Take it back"
        onClick={() => dispatch(requests.taking(returning))}
        onDismiss={dismiss(returning.id)}
      />
    );
  }

  const unheard = deals.find(
    (deal) => deal.to === owner && isGift(deal) && awaited.includes(deal.id) && !dismissed.includes(deal.id),
  );
  if (unheard && !at?.invite.relay) {
    const to = { id: unheard.from, name: unheard.fromName };
    return (
      <Offer
        text={`${to.name} has yet to hear your answer.`}
        action="Show the code"
        onClick={() => open(<CodeTray to={to} />)}
        onDismiss={dismiss(unheard.id)}
      />
    );
  }

  const [ask] = latest?.dice.length === 0 && latest.amends === null ? (latest.asks ?? []) : [];
  if (
    latest &&
    ask &&
    ask.kind !== GIFT &&
    !ask.to &&
    hasTeammates &&
    !dismissed.includes(latest.id) &&
    deals.every(({ step }) => step !== latest.id)
  ) {
    return (
      <Card>
        <ResultRequests step={latest} />
        <Button look="chip" onClick={dismiss(latest.id)}>
          Not now
        </Button>
      </Card>
    );
  }

  if (hostHasLeft && !dismissed.includes('host'))
    return (
      <Offer
        text={HOST_HAS_LEFT}
        action="Scan it"
        onClick={() => goTo(ROUTES.squad)}
        onDismiss={dismiss('host')}
      />
    );

  if (!shared || !offered || dismissed.includes(offered.id)) return null;
  const text = `The table shares ${shared.rules.nameOf(offered.part) || `a ${shared.rules.noun}`}.`;
  return (
    <Offer
      text={text}
      action="Join it"
      onClick={() => open(<JoinShared agreed={offered} />)}
      onDismiss={dismiss(offered.id)}
    />
  );
});
