import { Copy } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import type { Choice, Command } from '../../rules/core/game';
import type { Step } from '../../storage/records';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/Die';
import { Hint, Stack, Wrap } from '../../ui/Layout';
import { accountText, CopyButton } from './CopyButton';
import styles from './Offers.module.css';
import { useGameParts, useSheetState } from './session';
import { useTrays } from './trays';
import type { Attempt } from './use-roller';

/** A tap changes which chips there are, so the second half of a double tap would land on another. */
function ignoreDoubleTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** What can still be done about a result: amend it, take it back, or go on to what it left owing. */
export function Offers({ step, onAmend }: { step: Step; onAmend: (attempt: Attempt) => void }): ReactNode {
  const { undo, timeline } = useSheetState();
  const { Owed } = useGameParts();
  const { close } = useTrays();
  const [unfolded, setUnfolded] = useState<{ label: string; choices: Choice<Command>[] } | null>(null);

  function takeBack(): void {
    undo();
    if (step.amends === null) close();
  }

  const chip = ({ label, die, command }: Choice<Command>): ReactNode => (
    <Button
      key={label}
      look={die ? 'plain' : 'chip'}
      aria-label={label}
      onClick={() => onAmend({ command, amends: true, realDice: step.realDice })}
    >
      {die ? <Die sides={die.sides} face={die.face} /> : label}
    </Button>
  );

  return (
    <div onClickCapture={ignoreDoubleTap}>
      {unfolded ? (
        <Stack>
          <Hint>{unfolded.label}</Hint>
          <Wrap>
            {unfolded.choices.map(chip)}
            <Button look="chip" onClick={() => setUnfolded(null)}>
              Leave it
            </Button>
          </Wrap>
        </Stack>
      ) : (
        <Stack>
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
          </Wrap>
          <Owed />
          <div className={styles.last}>
            <Button onClick={takeBack}>Take back</Button>
            <CopyButton
              label="Copy as text"
              icon={Copy}
              text={() => accountText(timeline.record.summary.name, step)}
            />
            <Button tone="accent" onClick={close}>
              Done
            </Button>
          </div>
        </Stack>
      )}
    </div>
  );
}
