import type { ReactNode } from 'react';
import type { Command, Receiver, RequestTerms } from '../../../../rules/core/engine/game';
import { readTerms } from '../../../../rules/core/table/rules';
import { originOf } from '../../../../store/open/history';
import type { Step } from '../../../../store/types';
import { sentFor, type Outgoing } from '../../../../table/requests/view';
import { senderText } from '../../../../table/requests/wording';
import { Button } from '../../../../ui/controls/Button';
import { Section, Wrap } from '../../../../ui/layout/Layout';
import { useSheetState } from '../../open-character';
import { useCodeIfNeeded } from './use-code-if-needed';
import { receiverOf, atTable, useHasRelay, useReceivers, useTable, type AtTable } from '../session';
import { FurtherHits } from '../board/FurtherHits';
import { Sent, TickOffers } from '../board/Sent';

function ChooseReceivers({
  session,
  origin,
  terms,
}: AtTable & { origin: Step; terms: RequestTerms }): ReactNode {
  const outbox = useTable(session, 'outbox');
  const receivers = useReceivers(session).map(receiverOf);
  const codeIfNeeded = useCodeIfNeeded(session, 'open');
  const hasRelay = useHasRelay(session);
  const reach = readTerms(session.rules, terms)?.rule.reach;
  const sentTo = (to: Receiver): Outgoing | undefined => sentFor(outbox, origin.id, terms, to.id);
  // A request for a single teammate goes to no second while the first has it, nor once its cost has been refunded.
  const isSpent =
    !reach &&
    outbox.some(
      (each) =>
        each.step === origin.id &&
        each.terms.kind === terms.kind &&
        (each.outcome !== 'declined' || each.isRefunded),
    );
  const unsent = isSpent ? [] : receivers.filter((to) => !sentTo(to) || sentTo(to)?.outcome === 'declined');
  if (receivers.length === 0) return null;

  function send(to: Receiver): void {
    if (unsent.includes(to) && session.requests.send(origin.id, terms, to).kind !== 'change') return;
    if (unsent.includes(to) || sentTo(to)?.isWaiting) codeIfNeeded(to);
  }
  return (
    <Section title={senderText(terms, session.rules)}>
      <Wrap>
        {reach && hasRelay && unsent.length > 1 && (
          <Button look="chip" tone="accent" onClick={() => unsent.forEach(send)}>
            Send to everyone
          </Button>
        )}
        {receivers.map((to) => {
          const status = sentTo(to)?.status;
          return (
            (status ?? !isSpent) && (
              <Button key={to.id} look="chip" tone={status ? undefined : 'accent'} onClick={() => send(to)}>
                {status ? `${to.name}: ${status}` : `Send to ${to.name}`}
              </Button>
            )
          );
        })}
      </Wrap>
    </Section>
  );
}

interface ResultRequestsProps {
  step: Step;
  onAmend?: (command: Command) => void;
}

/** Offers to send teammates what a result does to them, and says what has gone to the GM. */
export const ResultRequests = atTable(function ResultRequests({
  session,
  step,
  onAmend,
}: AtTable & ResultRequestsProps): ReactNode {
  const origin = originOf(useSheetState().timeline.steps, step) ?? step;
  return (
    <>
      {step.requests?.map((terms, index) =>
        terms.to ? (
          <Sent key={index} session={session} origin={origin} terms={terms} />
        ) : (
          <ChooseReceivers key={index} session={session} origin={origin} terms={terms} />
        ),
      )}
      {onAmend && <FurtherHits session={session} step={step} onAmend={onAmend} />}
      {onAmend && <TickOffers session={session} step={step} onAmend={onAmend} />}
    </>
  );
});
