import { Copy } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { isUnfinished, offerOfKind, type Choice, type OfferOf } from '../../../rules/core/engine/offers';
import type { Step } from '../../../store/types';
import { Button } from '../../../ui/controls/Button';
import { Die } from '../../../ui/display/Die';
import { Hint, Stack, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../frame/use-trays';
import { accountText, CopyButton } from '../journal/CopyButton';
import type { Attempt } from '../memory';
import { useSheetState } from '../open-character';
import { Table, useAtTable } from '../table/later';

/** What can still be done about a result: amend it, copy it or take it back. */
export function Offers({ step, onAmend }: { step: Step; onAmend: (attempt: Attempt) => void }): ReactNode {
  const { takeBack, dismiss, timeline } = useSheetState();
  const { close } = useTrays();
  const [sending, setSending] = useState(useAtTable());
  const [unfolded, setUnfolded] = useState<OfferOf<'menu'> | null>(null);

  function onTakeBack(): void {
    // Closing first leaves Undo's own word on the sheet.
    if (step.amends === null) close();
    takeBack(step);
    if (step.amends !== null) dismiss();
  }

  const take = (command: Command): void => onAmend({ command, amends: step.id, realDice: step.realDice });

  const chip = ({ label, die, command }: Choice, index: number): ReactNode => (
    <Button key={index} look={die ? 'plain' : 'chip'} aria-label={label} onClick={() => take(command)}>
      {die ? <Die sides={die.sides} face={die.face} /> : label}
    </Button>
  );

  if (unfolded) {
    return (
      <Stack>
        <Hint>
          {unfolded.label.replace(/…$/, '')}: {unfolded.choices[0]?.die ? 'tap the die' : 'choose one'}.
        </Hint>
        <Wrap>
          {unfolded.choices.map(chip)}
          <Button look="chip" onClick={() => setUnfolded(null)}>
            Leave it
          </Button>
        </Wrap>
      </Stack>
    );
  }
  return (
    <>
      {sending && <Table.ResultRequests step={step} onAmend={take} />}
      {step.offers.map(
        (offer, index) =>
          offer.kind === 'row' && (
            <Row
              key={index}
              tone="accent"
              title={offer.label}
              detail={offer.detail}
              onClick={() => take(offer.command)}
            />
          ),
      )}
      <Wrap>
        {step.requests && !sending && (
          <Button look="chip" onClick={() => setSending(true)}>
            Send to a teammate…
          </Button>
        )}
        {step.offers.map((offer, index) =>
          offer.kind === 'menu' ? (
            <Button key={index} look="chip" onClick={() => setUnfolded(offer)}>
              {offer.label}
            </Button>
          ) : (
            offer.kind === 'chip' && chip(offer, index)
          ),
        )}
        <Button look="chip" onClick={onTakeBack}>
          Take back
        </Button>
        <CopyButton
          label="Copy as text"
          icon={Copy}
          text={() => accountText(timeline.record.summary.name, step)}
        />
      </Wrap>
    </>
  );
}

/** The offer that is pinned in view, however long the result. After a success it does not invite the tap, since a push has a price. */
export function MainOffer({ step, onAmend }: { step: Step; onAmend: (attempt: Attempt) => void }): ReactNode {
  const offer = offerOfKind(step.offers, 'main');
  if (!offer) return null;
  const grade = step.events.findLast((event) => event.type === 'roll')?.grade;
  const wentWell = (grade === 'success' || grade === 'critical') && !isUnfinished(step);
  return (
    <Button
      key={step.id}
      look={wentWell ? 'plain' : 'solid'}
      onClick={() => onAmend({ command: offer.command, amends: step.id, realDice: step.realDice })}
    >
      {offer.label}
    </Button>
  );
}
