import type { ReactNode } from 'react';
import { checkFor } from '../../rules/sojourner/abilities/checks';
import type { Command } from '../../rules/sojourner/play';
import { awaitsVerdict } from '../../rules/sojourner/roll';
import type { Debt } from '../../rules/sojourner/tables';
import { Button } from '../../ui/Button';
import { Banner, Hint } from '../../ui/Layout';
import { Due } from '../common/Due';
import { ResultTray } from '../common/RollTray';
import { useFinish } from '../common/trays';
import { useCharacter } from './character';
import { TurnBar } from './TurnBar';
import { UseTray } from './use/UseTray';

function Death(): ReactNode {
  const send = useFinish<Command>();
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
  const name = checkFor(useCharacter().sheet, debt) ?? debt;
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
  const { sheet, latest } = useCharacter();

  const [debt] = sheet.owed;
  if (sheet.dead) return null;
  if (latest && latest.offers.length > 0 && awaitsVerdict(latest.events)) {
    if (underResult) return <Hint>Its outcome waits for the table’s verdict.</Hint>;
    return <Due tone="warn" text="A roll awaits its verdict." action="Decide" tray={<ResultTray />} />;
  }
  // The next move would end the offer, so the turn's buttons keep out of the way.
  if (underResult && latest?.offers.some((offer) => 'detail' in offer))
    return <Banner tone="accent">There is a choice to make above.</Banner>;
  if (debt === 'Death') return <Death />;
  if (debt) return <Check debt={debt} waivable />;
  if (sheet.fight) return <TurnBar fight={sheet.fight} />;
  return sheet.down === 'Dying' && <Check debt="Dying" />;
}
