import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useFinish, useSheet } from '../bound';

/** The round counter, which lies where owed rolls do. It also shows outside a battle while something is being timed in rounds. */
export function Battle(): ReactNode {
  const { sheet } = useSheet();
  const send = useFinish();
  const { battle, powers } = sheet;
  if (!battle && powers.every(({ rounds }) => rounds === null)) return null;

  const actions = (
    <>
      {battle && (
        <Button look="chip" aria-label="End battle" onClick={() => send({ type: 'endBattle' })}>
          End
        </Button>
      )}
      <Button look="chip" tone="accent" onClick={() => send({ type: 'nextRound' })}>
        Next round
      </Button>
    </>
  );
  return (
    <Banner tone="accent" actions={actions}>
      {battle ? `Round ${battle.round}` : 'Counting rounds'}
    </Banner>
  );
}
