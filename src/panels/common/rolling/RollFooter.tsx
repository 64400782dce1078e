import { Check, Hand } from 'lucide';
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
  action: string;
  settles?: boolean;
  onAnyway: (anyway: boolean) => void;
  onRoll: (realDice: boolean) => void;
  /** For a player who rolls their own dice. */
  keypad: ReactNode;
}

export function BeforeRoll({
  outcome,
  objection,
  anyway,
  action,
  settles,
  onAnyway,
  onRoll,
  keypad,
}: BeforeRollProps): ReactNode {
  const { Owed } = useGameParts();
  const { close } = useTrays();
  const { result } = useSheetState();
  const waiting = offerOfKind(result?.offers, 'row');
  const refusal = outcome.kind === 'refused' ? outcome : null;
  const request = outcome.kind === 'needs-dice' ? outcome.request : null;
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
      {request?.forecast && <OddsBar {...request.forecast} />}
      {keypad}
      <div className={styles.buttons}>
        {request ? (
          <Button icon={keypad ? Check : Hand} aria-pressed={Boolean(keypad)} onClick={() => onRoll(true)}>
            Use my dice
          </Button>
        ) : (
          <Button onClick={close}>Cancel</Button>
        )}
        <Button
          look={keypad ? 'plain' : 'primary'}
          aria-disabled={refusal !== null}
          onClick={() => refusal || onRoll(false)}
        >
          {action}
        </Button>
      </div>
    </>
  );
}

/** Done keeps clear of where the last tap fell, so that a second one lands on nothing. */
export function AfterRoll({
  doneSide,
  unfinished,
}: {
  doneSide: 'left' | 'right';
  unfinished: boolean;
}): ReactNode {
  const { Owed } = useGameParts();
  const { close } = useTrays();
  return (
    <>
      <Owed underResult />
      <div className={styles.buttons} data-done={doneSide}>
        <Button tone="accent" onClick={close}>
          Done
        </Button>
        <p className={styles.applied} data-tone={unfinished ? 'warn' : undefined}>
          {!unfinished && <Icon of={Check} size={18} />}{' '}
          {unfinished ? 'A choice is still to make' : 'Applied and logged'}
        </p>
      </div>
    </>
  );
}
