import { Check, Dices, Hand } from 'lucide';
import type { ReactNode } from 'react';
import type { Outcome, Refused } from '../../../rules/core/engine/game';
import { offerOfKind } from '../../../rules/core/engine/offers';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/display/Icon';
import { Banner } from '../../../ui/layout/Layout';
import { useTrays } from '../frame/use-trays';
import { useGameParts } from '../game-parts';
import { useSheetState } from '../open-character';
import { LatestResult } from './LatestResult';
import { OddsBar } from './OddsBar';
import styles from './RollTray.module.css';

interface BeforeRollProps {
  /** What the command does when played with no dice. */
  outcome: Outcome<unknown>;
  /** Why the rules refuse it, whether or not the table has overruled them. */
  objection: Refused | null;
  anyway: boolean;
  settles?: boolean;
  onAnyway: (anyway: boolean) => void;
}

/** Why a roll cannot be made, or else its odds. */
export function BeforeRoll({ outcome, objection, anyway, settles, onAnyway }: BeforeRollProps): ReactNode {
  const { Owed } = useGameParts();
  const { result } = useSheetState();
  const waiting = offerOfKind(result?.offers, 'row');
  const refusal = outcome.kind === 'refused' ? outcome : null;
  const forecast = outcome.kind === 'needs-dice' && outcome.request.forecast;
  const overrule = objection?.overrulable && (
    <Toggle on={anyway} onChange={onAnyway}>
      Do it anyway
    </Toggle>
  );
  return (
    <>
      {objection && (
        <Banner role="alert" actions={overrule}>
          {(refusal ?? objection).reason}
        </Banner>
      )}
      {refusal && !settles && (waiting ? <LatestResult /> : <Owed />)}
      {forecast && <OddsBar {...forecast} />}
    </>
  );
}

interface RollButtonsProps {
  outcome: Outcome<unknown>;
  action: string;
  /** The keypad is up. */
  myDice: boolean;
  onRoll: (realDice: boolean) => void;
}

/** A button that leaves dice to the app says so, whatever else it does. */
function buttonText(action: string, rolls: boolean, myDice: boolean): string {
  if (!rolls || action === 'Roll') return action;
  if (myDice) return 'Roll for me';
  return action.startsWith('Roll') ? action : `Roll and ${action.toLowerCase()}`;
}

export function RollButtons({ outcome, action, myDice, onRoll }: RollButtonsProps): ReactNode {
  const { close } = useTrays();
  const refused = outcome.kind === 'refused';
  return (
    <div className={styles.buttons} data-prompt-tap>
      {outcome.kind === 'needs-dice' ? (
        <Button icon={myDice ? Check : Hand} aria-pressed={myDice} onClick={() => onRoll(true)}>
          Use my dice
        </Button>
      ) : (
        <Button onClick={close}>Cancel</Button>
      )}
      <Button
        look={myDice ? 'plain' : 'primary'}
        icon={myDice ? Dices : undefined}
        aria-disabled={refused}
        onClick={() => refused || onRoll(false)}
      >
        {buttonText(action, outcome.kind === 'needs-dice', myDice)}
      </Button>
    </div>
  );
}

/** They take the place of the roll's own buttons, so that the keypad stays where it is. */
export function EntryButtons({
  begun,
  onBack,
  onRest,
}: {
  begun: boolean;
  onBack(): void;
  onRest(): void;
}): ReactNode {
  return (
    <div className={styles.buttons}>
      <Button onClick={onBack}>{begun ? 'Correct the last die' : 'Cancel'}</Button>
      <Button onClick={onRest}>Roll the rest for me</Button>
    </div>
  );
}

/** Done keeps clear of where Roll was, so that a second tap lands on nothing. */
export function AfterRoll({ unfinished }: { unfinished: boolean }): ReactNode {
  const { Owed } = useGameParts();
  const { close } = useTrays();
  return (
    <>
      <Owed underResult />
      <div className={styles.buttons}>
        <Button tone="accent" onClick={close}>
          Done
        </Button>
        <p className={styles.applied} data-tone={unfinished ? 'warn' : undefined}>
          {!unfinished && <Icon of={Check} size={18} />}{' '}
          {unfinished ? 'Pick one above to finish' : 'Applied and logged'}
        </p>
      </div>
    </>
  );
}
