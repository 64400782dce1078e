import type { ReactNode } from 'react';
import type { RequestTerms, Command } from '../../../../rules/core/engine/game';
import { readTerms } from '../../../../rules/core/table/rules';
import { originOf } from '../../../../store/open/history';
import type { Addressee } from '../../../../store/table/requests';
import type { Step } from '../../../../store/types';
import type { Deal } from '../../../../table/protocol/seat';
import { Button } from '../../../../ui/controls/Button';
import { Section, Wrap } from '../../../../ui/layout/Layout';
import { useSheetState } from '../../open-character';
import { useCodeIfNeeded } from './CodeTray';
import { addressOf, ANYONE, seated, useAddressees, useTableState, type AtTable } from '../session';
import { Sent, TickOffers } from '../board/Sent';

const ANSWERS: Partial<Record<Deal['state'], string>> = {
  sent: 'sent',
  withdrawn: 'taking back',
  taken: 'accepted',
  declined: 'declined',
};

function AskLine({ session, origin, ask }: AtTable & { origin: Step; ask: RequestTerms }): ReactNode {
  const { requests, rules } = session;
  const { deals, at } = useTableState();
  const teammates = useAddressees(session).map(addressOf);
  const codeIfNeeded = useCodeIfNeeded(session, 'open');
  const hasRelay = Boolean(at?.invite.relay);
  const addressees = hasRelay ? teammates : [...teammates, ANYONE];
  const reach = readTerms(rules, ask)?.rule.reach;
  const standing = (to: Addressee): Deal | undefined => {
    const deal = requests.sentFor(origin, ask, to.id, deals);
    return deal?.state === 'declined' ? undefined : deal;
  };
  // One that is for a single teammate goes to no second while the first has it.
  const isSpent =
    !reach &&
    deals.some((deal) => deal.step === origin.id && deal.state !== 'declined' && deal.ask.kind === ask.kind);
  const unsent = isSpent ? [] : addressees.filter((to) => !standing(to));
  const offer = requests.offerOf(ask);
  if (addressees.length === 0) return null;

  function send(to: Addressee): void {
    if (unsent.includes(to) && requests.send(origin, ask, to).kind !== 'change') return;
    if (unsent.includes(to) || standing(to)?.state === 'sent') codeIfNeeded(to);
  }
  return (
    <Section title={offer}>
      <Wrap>
        {reach && hasRelay && unsent.length > 1 && (
          <Button look="chip" tone="accent" onClick={() => unsent.forEach(send)}>
            Send to everyone
          </Button>
        )}
        {addressees.map((to) => {
          const state = requests.sentFor(origin, ask, to.id, deals)?.state;
          const name = to.id ? to.name : 'someone, by a code';
          return (
            (state ?? !isSpent) && (
              <Button key={to.id} look="chip" tone={state ? undefined : 'accent'} onClick={() => send(to)}>
                {state ? `${to.name}: ${ANSWERS[state]}` : `Send to ${name}`}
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
export const ResultRequests = seated(function ResultRequests({
  session,
  step,
  onAmend,
}: AtTable & ResultRequestsProps): ReactNode {
  const origin = originOf(useSheetState().timeline.steps, step) ?? step;
  return (
    <>
      {step.asks?.map((ask, index) =>
        ask.to ? (
          <Sent key={index} session={session} origin={origin} ask={ask} />
        ) : (
          <AskLine key={index} session={session} origin={origin} ask={ask} />
        ),
      )}
      {onAmend && <TickOffers session={session} step={step} onAmend={onAmend} />}
    </>
  );
});
