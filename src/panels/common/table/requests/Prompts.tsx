import { useEffect, useState, type ReactNode } from 'react';
import { GIFT } from '../../../../rules/core/table/rules';
import { latestMove } from '../../../../store/open/history';
import type { Incoming } from '../../../../table/requests/view';
import { Button } from '../../../../ui/controls/Button';
import { Banner, Card } from '../../../../ui/layout/Layout';
import { useTrays } from '../../frame/use-trays';
import { useSheetState } from '../../open-character';
import { ResultRequests } from './ResultRequests';
import { Request } from './Request';
import { JoinShared } from '../SharedSection';
import { atTable, useTable, type AtTable } from '../session';
import { ORGANIZER_HAS_LEFT, PlayHere } from '../Status';
import { CodeTray, TableTray } from '../later';
import { goTo } from '../../../../ui/browser/history';
import { ROUTES } from '../../routes';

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

/** The first request in the inbox. What no longer makes sense comes last, and goes all at once. */
function FirstRequest({ session, inbox }: AtTable & { inbox: Incoming[] }): ReactNode {
  const [putOff, setPutOff] = useState<string[]>([]);
  const place = ({ id, staleness, isGift }: Incoming): number =>
    staleness ? Infinity : 1 + putOff.lastIndexOf(id) + Number(isGift) / 2;
  const [first, ...more] = inbox.toSorted((a, b) => place(a) - place(b) || 0);
  if (!first) return null;
  return (
    <Request
      key={first.id}
      request={first}
      more={more.filter(({ staleness }) => !staleness).length}
      onDecline={() =>
        (first.staleness ? [first, ...more] : [first]).forEach(({ id }) => session.requests.decline(id))
      }
      onLater={() => setPutOff([...putOff, first.id])}
    />
  );
}

/** The one thing that the table most wants of this player. */
export const Prompts = atTable(function Prompts({ session }: AtTable): ReactNode {
  const { timeline, dispatch } = useSheetState();
  const { open, onTop } = useTrays();
  useEffect(() => (onTop ? undefined : session.holdRound()), [session, onTop]);
  const [inbox, outbox] = [useTable(session, 'inbox'), useTable(session, 'outbox')];
  const [holder, warnings] = [useTable(session, 'holder'), useTable(session, 'warnings')];
  const undelivered = useTable(session, 'undelivered');
  const takenBack = useTable(session, 'takenBack');
  const organizerHasLeft = useTable(session, 'organizerHasLeft');
  const hasTeammates = useTable(session, 'teammates').length > 0;
  const squad = useTable(session, 'squad');
  const [dismissed, setDismissed] = useState<string[]>([]);
  const isNew = ({ id }: { id: string }): boolean => !dismissed.includes(id);
  const dismiss = (id: string) => (): void => setDismissed([...dismissed, id]);
  const offer = (id: string, text: string, action: string, onClick: () => void): ReactNode => (
    <Offer text={text} action={action} onClick={onClick} onDismiss={dismiss(id)} />
  );

  if (holder !== 'this page') return <PlayHere session={session} />;
  if (inbox.length > 0) return <FirstRequest session={session} inbox={inbox} />;

  const undone = takenBack.find((request) => request.retraction && isNew(request));
  if (undone?.retraction) {
    const { id, fromName, retraction } = undone;
    return offer(id, `${fromName} has undone their roll.`, 'Take it off', () => dispatch(retraction));
  }

  const returning = outbox.find((request) => request.takeBack && isNew(request));
  if (returning?.takeBack) {
    const { id, to, subject, takeBack } = returning;
    return offer(id, `${to.name} has not taken ${subject}.`, 'Take it back', () => dispatch(takeBack));
  }

  const stranded = outbox.find((request) => request.canAbandon && request.isGift && isNew(request));
  if (stranded)
    return offer(
      stranded.id,
      `${stranded.to.name} is not here to answer about ${stranded.subject}.`,
      'See to it',
      () => open(<TableTray />),
    );

  const unheard = undelivered.find(isNew);
  if (unheard)
    return offer(unheard.id, unheard.text, 'Show the code', () => open(<CodeTray to={unheard.to} />));

  // A move with no dice opens no result, so its request is offered here.
  const latest = latestMove(timeline);
  const [terms] = latest?.dice.length === 0 && latest.amends === null ? (latest.requests ?? []) : [];
  const isUnsent =
    terms && terms.kind !== GIFT && !terms.to && outbox.every(({ step }) => step !== latest?.id);
  if (latest && isUnsent && hasTeammates && isNew(latest)) {
    return (
      <Card>
        <ResultRequests step={latest} />
        <Button look="chip" onClick={dismiss(latest.id)}>
          Not now
        </Button>
      </Card>
    );
  }

  if (organizerHasLeft && isNew({ id: 'organizer' }))
    return offer('organizer', ORGANIZER_HAS_LEFT, 'Scan it', () => goTo(ROUTES.squad));

  const warning = warnings.find((id) => isNew({ id }));
  if (warning) return <Offer text={warning} action="OK" onClick={dismiss(warning)} />;

  const offered = squad?.offered;
  if (!offered || !isNew(offered.squad)) return null;
  const text = `The table shares ${offered.name || `a ${squad.noun}`}.`;
  return offer(offered.squad.id, text, 'Join it', () => open(<JoinShared {...offered} />));
});
