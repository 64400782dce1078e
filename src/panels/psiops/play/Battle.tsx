import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';

/** The round counter. It also shows outside a battle while something is being timed in rounds. */
export function Battle(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { battle, powers } = sheet;
  if (!battle && powers.every(({ rounds }) => rounds === null)) return null;

  const actions = (
    <>
      {battle && (
        <Button look="chip" aria-label="End battle" onClick={() => dispatch({ type: 'endBattle' })}>
          End
        </Button>
      )}
      <Button look="chip" tone="accent" onClick={() => dispatch({ type: 'nextRound' })}>
        Next round
      </Button>
    </>
  );
  return (
    <Banner tone="accent" actions={actions}>
      {battle ? `Battle · round ${battle.round}` : 'Counting rounds'}
    </Banner>
  );
}
