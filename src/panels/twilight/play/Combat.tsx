import type { ReactNode } from 'react';
import { offerOfKind } from '../../../rules/core/engine/offers';
import { actionsLeft } from '../../../rules/twilight/moves/actions';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { useFinish, useSheet } from '../bound';

/** The round and its actions. It lies where owed rolls do, so that it is in reach under results. */
export function Combat(): ReactNode {
  const { sheet, result } = useSheet();
  const { inTray } = useTrays();
  // Under a result that can still be pushed, the push has this place.
  const pushable = inTray && offerOfKind(result?.offers, 'main');
  const send = useFinish();
  if (!sheet.combat || pushable) return null;
  const actions = (
    <>
      <Button look="chip" aria-label="End combat" onClick={() => send({ type: 'combat', on: false })}>
        End
      </Button>
      <Button look="chip" tone="accent" onClick={() => send({ type: 'nextRound' })}>
        Next round
      </Button>
    </>
  );
  return (
    <Banner
      tone="accent"
      actions={actions}
    >{`Round ${sheet.combat.round} · ${actionsLeft(sheet.combat)} left`}</Banner>
  );
}
