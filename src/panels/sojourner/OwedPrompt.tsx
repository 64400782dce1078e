import type { ReactNode } from 'react';
import { isUnfinished } from '../../rules/core/engine/offers';
import { checkFor } from '../../rules/sojourner/moves/abilities/checks';
import type { OwedItem } from '../../rules/sojourner/tables';
import { Button } from '../../ui/controls/Button';
import { Banner } from '../../ui/layout/Layout';
import { ReferenceTray } from '../common/later';
import { ResultTray } from '../common/rolling/RollTray';
import { Prompt, useFinish, useSheet } from './bound';
import { TurnBar } from './play/TurnBar';
import { UseTray } from './use/UseTray';

function Death(): ReactNode {
  const send = useFinish();
  const actions = (
    <>
      <Button look="chip" onClick={() => send({ type: 'waive' })}>
        Skip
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

function Check({ item, waivable }: { item: OwedItem; waivable?: boolean }): ReactNode {
  const name = checkFor(useSheet().sheet, item) ?? item;
  return (
    <Prompt
      text={`You are ${item.toLowerCase()}.`}
      action={item === 'Dying' ? name : 'Check it'}
      tray={<UseTray ability={name} />}
      waive={waivable ? { type: 'waive' } : undefined}
    />
  );
}

export function OwedPrompt({ underResult }: { underResult?: boolean }): ReactNode {
  const { sheet, result } = useSheet();

  const [item] = sheet.owed;
  if (sheet.dead) return null;
  const unfinished = result !== null && isUnfinished(result);
  // The next move would end the offers, so the turn's buttons keep out of the way.
  if (unfinished && underResult) return null;
  if (item === 'Verdict')
    return (
      <Prompt
        tone="warn"
        text="A roll needs its verdict."
        action={unfinished ? 'Decide' : 'How?'}
        tray={unfinished ? <ResultTray /> : <ReferenceTray topic="Edge" />}
        waive={{ type: 'waive' }}
      />
    );
  if (item === 'Death') return <Death />;
  if (item) return <Check item={item} waivable />;
  if (sheet.fight) return <TurnBar underResult={underResult} fight={sheet.fight} />;
  return sheet.down === 'Dying' && <Check item="Dying" />;
}
