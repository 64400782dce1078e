import type { ReactNode } from 'react';
import { checkFor } from '../../rules/sojourner/abilities/checks';
import type { Command } from '../../rules/sojourner/play';
import { awaitsVerdict } from '../../rules/sojourner/roll';
import type { Debt } from '../../rules/sojourner/tables';
import { Button } from '../../ui/Button';
import { Banner } from '../../ui/Layout';
import { Due } from '../common/Due';
import { ResultTray } from '../common/RollTray';
import { useFinish, useTrays } from '../common/trays';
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
      action={name}
      tray={<UseTray ability={name} />}
      waive={waivable ? { type: 'waive' } : undefined}
    />
  );
}

export function Owed(): ReactNode {
  const { sheet, latest } = useCharacter();
  const { inTray } = useTrays();
  const [debt] = sheet.owed;
  if (sheet.dead) return null;
  if (latest && latest.offers.length > 0 && awaitsVerdict(latest.events)) {
    return (
      !inTray && <Due tone="warn" text="A roll awaits its verdict." action="Decide" tray={<ResultTray />} />
    );
  }
  if (debt === 'Death') return <Death />;
  if (debt) return <Check debt={debt} waivable />;
  if (sheet.fight) return <TurnBar fight={sheet.fight} />;
  return sheet.down === 'Dying' && <Check debt="Dying" />;
}
