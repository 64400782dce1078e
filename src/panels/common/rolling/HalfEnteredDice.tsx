import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useTrays } from '../frame/use-trays';
import { useMemory } from '../memory';
import { RollTray } from './RollTray';

/** The way back to a roll whose tray was closed before its last die was entered. */
export function HalfEnteredDice(): ReactNode {
  const [entered, remember] = useMemory('halfEntered');
  const { open } = useTrays();
  if (!entered) return null;

  const actions = (
    <>
      <Button look="chip" onClick={() => remember(undefined)}>
        Discard
      </Button>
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
