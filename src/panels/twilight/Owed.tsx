import type { ReactNode } from 'react';
import { DEBT_NAMES } from '../../rules/twilight/moves/state';
import type { Debt } from '../../rules/twilight/sheet';
import { WriteInInjury } from '../common/year-zero/Injuries';
import { Due, useSheet } from './bound';
import { Combat } from './Combat';
import { INJURIES } from './entries';
import { CoolnessTray, PoolTray } from './rolls';

const WHY: Record<Debt['what'], string> = {
  coolness: 'You are under fire.',
  death: 'You may die.',
  poisoning: 'The meal went wrong.',
  'third march': 'A third march today.',
  'fourth march': 'A fourth march today.',
};

export function Owed(): ReactNode {
  const { owed, dead } = useSheet().sheet;
  const [debt] = owed;
  if (!debt)
    return (
      <>
        {!dead && <WriteInInjury kind={INJURIES} />}
        <Combat />
      </>
    );
  const name = DEBT_NAMES[debt.what];
  const tray =
    debt.what === 'coolness' ? (
      <CoolnessTray />
    ) : (
      <PoolTray title={name} rating="Stamina" command={{ type: 'owedRoll' }} />
    );
  const text = WHY[debt.what] + (owed.length > 1 ? ` Then ${owed.length - 1} more.` : '');
  return <Due key={owed.length} text={text} action={name} tray={tray} waive={{ type: 'waive' }} />;
}
