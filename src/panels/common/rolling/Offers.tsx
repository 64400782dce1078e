import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Choice, Command } from '../../../rules/core/engine/game';
import { flaggedOffer } from '../../../rules/core/engine/offers';
import type { Step } from '../../../store/types';
import { Button } from '../../../ui/Button';
import { Die } from '../../../ui/Die';
import { Hint, Stack, Wrap } from '../../../ui/Layout';
import { Row } from '../../../ui/Row';
import { useTrays } from '../frame/use-trays';
import { accountText, CopyButton } from '../journal/CopyButton';
import { useSheetState } from '../session';
import type { Attempt } from './use-roller';

/** What can still be done about a result: amend it, copy it or take it back. */
export function Offers({ step, onAmend }: { step: Step; onAmend: (attempt: Attempt) => void }): ReactNode {
  const { undo, dismiss, timeline } = useSheetState();
  const { close } = useTrays();
  const [unfolded, setUnfolded] = useState<{ label: string; choices: Choice[] } | null>(null);

  function takeBack(): void {
    // Closing first leaves Undo's own word on the sheet.
    if (step.amends === null) close();
    undo();
    if (step.amends !== null) dismiss();
  }

  const take = (command: Command): void => onAmend({ command, amends: true, realDice: step.realDice });
  const chip = ({ label, detail, die, main, owed, command }: Choice): ReactNode =>
    !owed &&
    !main &&
    !detail && (
      <Button key={label} look={die ? 'plain' : 'chip'} aria-label={label} onClick={() => take(command)}>
        {die ? <Die sides={die.sides} face={die.face} /> : label}
      </Button>
    );

  if (unfolded) {
    return (
      <Stack>
        <Hint>{unfolded.label.replace(/…$/, '')}: choose one.</Hint>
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
      {step.offers.map(
        (offer) =>
          'detail' in offer && (
            <Row
              key={offer.label}
              tone="accent"
              title={offer.label}
              detail={offer.detail}
              onClick={() => take(offer.command)}
            />
          ),
      )}
      <Wrap>
        {step.offers.map((offer) =>
          'choices' in offer ? (
            <Button key={offer.label} look="chip" onClick={() => setUnfolded(offer)}>
              {offer.label}
            </Button>
          ) : (
            chip(offer)
          ),
        )}
        <Button look="chip" onClick={takeBack}>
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

/** The offer that is pinned in view, however long the result. */
export function MainOffer({ step, onAmend }: { step: Step; onAmend: (attempt: Attempt) => void }): ReactNode {
  const offer = flaggedOffer(step.offers, 'main');
  if (!offer) return null;
  return (
    <Button
      key={step.id}
      look="solid"
      onClick={() => onAmend({ command: offer.command, amends: true, realDice: step.realDice })}
    >
      {offer.label}
    </Button>
  );
}
