import type { ReactNode } from 'react';
import { isUnfinished } from '../../rules/core/engine/offers';
import { checkFor } from '../../rules/sojourner/moves/abilities/checks';
import type { Debt } from '../../rules/sojourner/tables';
import { Button } from '../../ui/Button';
import { Banner } from '../../ui/Layout';
import { ReferenceTray } from '../common/later';
import { ResultTray } from '../common/rolling/RollTray';
import { Due, useFinish, useSheet } from './bound';
import { TurnBar } from './TurnBar';
import { UseTray } from './use/UseTray';

function Death(): ReactNode {
  const send = useFinish();
  const actions = (
    <>
      <Button look="chip" onClick={() => send({ type: 'waive' })}>
        Waive
      </Button>
      <Button look="solid" tone="bad" onClick={() => send({ type: 'setDead', dead: true })}>
        Mark as dead
      </Button>
    </>
  );
  return (
    <Banner tone="bad" actions={actions}>
      By the numbers, you die.
    </Banner>
  );
}

function Check({ debt, waivable }: { debt: Debt; waivable?: boolean }): ReactNode {
  const name = checkFor(useSheet().sheet, debt) ?? debt;
  return (
    <Due
      text={`You are ${debt.toLowerCase()}.`}
      action={debt === 'Dying' ? name : 'Check it'}
      tray={<UseTray ability={name} />}
      waive={waivable ? { type: 'waive' } : undefined}
    />
  );
}

export function Owed({ underResult }: { underResult?: boolean }): ReactNode {
  const { sheet, latest } = useSheet();

  const [debt] = sheet.owed;
  if (sheet.dead) return null;
  const unfinished = latest !== null && isUnfinished(latest);
  // The next move would end the offers, so the turn's buttons keep out of the way.
  if (unfinished && underResult) return null;
  if (debt === 'Verdict')
    return (
      <Due
        tone="warn"
        text="A roll needs its verdict."
        action={unfinished ? 'Decide' : 'How?'}
        tray={unfinished ? <ResultTray /> : <ReferenceTray topic="Edge" />}
        waive={{ type: 'waive' }}
      />
    );
  if (debt === 'Death') return <Death />;
  if (debt) return <Check debt={debt} waivable />;
  if (sheet.fight) return <TurnBar fight={sheet.fight} />;
  return sheet.down === 'Dying' && <Check debt="Dying" />;
}
