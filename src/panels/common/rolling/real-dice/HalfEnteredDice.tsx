import type { ReactNode } from 'react';
import { latestMove } from '../../../../store/open/history';
import { Button } from '../../../../ui/controls/Button';
import { Banner } from '../../../../ui/layout/Layout';
import { useTrays } from '../../frame/use-trays';
import { useMemory } from '../../memory';
import { useSafety, useSheetState } from '../../open-character';
import { RollTray } from '../RollTray';

/** The way back to a roll whose tray was closed before its last die was entered. */
export function HalfEnteredDice(): ReactNode {
  const [waiting = [], setWaiting] = useMemory('halfEntered');
  const { timeline, result } = useSheetState();
  const { open } = useTrays();
  const entered = waiting.at(-1);
  const unchecked = useSafety(({ kind }) => kind === 'last copy');
  // Until storage has been read, the roll that it amends is not known.
  if (!entered || (unchecked && entered.attempt.amends)) return null;

  const discard = (
    <Button look="chip" onClick={() => setWaiting(waiting.slice(0, -1))}>
      Discard
    </Button>
  );
  const { amends } = entered.attempt;
  if (amends && amends !== latestMove(timeline)?.id && amends !== result?.id)
    return (
      <Banner
        actions={discard}
      >{`${entered.title}: the sheet changed before the last dice were in, so they were not applied.`}</Banner>
    );

  const actions = (
    <>
      {discard}
      <Button
        look="solid"
        tone="warn"
        onClick={() => open(<RollTray title={entered.title} command={null} resumes={entered} />)}
      >
        Enter the rest
      </Button>
    </>
  );
  return <Banner actions={actions}>{`${entered.title}: not applied, as dice are missing.`}</Banner>;
}
