import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { costOf, type Spend } from '../../../rules/psiops/moves/rolls/momentum';
import { SPENDS } from '../../../rules/psiops/moves/rolls/spending';
import type { Sheet } from '../../../rules/psiops/sheet';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFinish, useSheet } from '../bound';
import { DeterminationTray } from '../rolls/ActionTray';

function price(sheet: Sheet, spend: Spend): string {
  const cost = costOf(sheet, spend);
  return cost > sheet.momentum ? `Needs ${cost}` : `Spend ${cost}`;
}

export function SpendRow({
  on,
  onSpend,
}: Pick<Command<'spend'>, 'on'> & { onSpend: (command: Command) => unknown }): ReactNode {
  const { sheet } = useSheet();
  const { title, text, cost } = SPENDS[on];
  return (
    <Row
      title={title}
      detail={text}
      badge={price(sheet, cost)}
      onClick={() => onSpend({ type: 'spend', on })}
    />
  );
}

export function MomentumTray(): ReactNode {
  const { sheet } = useSheet();
  const { replace } = useTrays();
  const finish = useFinish();
  return (
    <SheetTray title="Momentum" subtitle={`${sheet.momentum} to spend`}>
      <SpendRow on="assist" onSpend={finish} />
      <SpendRow on="calm" onSpend={finish} />
      <SpendRow on="extraAction" onSpend={finish} />
      <Row
        title="Determination"
        detail="Roll to resist what a failed roll brought on."
        badge={price(sheet, 'determination')}
        onClick={() => replace(<DeterminationTray />)}
      />
      <SpendRow on="flashback" onSpend={finish} />
      <Hint>To push for advantage or for effect, open the roll itself.</Hint>
    </SheetTray>
  );
}
