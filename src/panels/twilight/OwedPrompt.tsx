import type { ReactNode } from 'react';
import { OWED_NAMES } from '../../rules/twilight/moves/owed';
import type { OwedItem } from '../../rules/twilight/sheet';
import { WriteInInjury } from '../common/year-zero/Injuries';
import { Prompt, useSheet } from './bound';
import { INJURIES } from './entries';
import { Combat } from './play/Combat';
import { CoolnessTray, PoolTray } from './play/rolls';

const WHY: Record<OwedItem['what'], string> = {
  coolness: 'You are under fire.',
  death: 'You may die.',
  poisoning: 'The meal went wrong.',
  'third march': 'A third march today.',
  'fourth march': 'A fourth march today.',
  'rain march': 'The rain is heavy.',
};

export function OwedPrompt({ underResult }: { underResult?: boolean }): ReactNode {
  const { owed, dead } = useSheet().sheet;
  const [item] = owed;
  if (!item)
    return (
      <>
        {!dead && <WriteInInjury kind={INJURIES} />}
        <Combat underResult={underResult} />
      </>
    );
  const name = OWED_NAMES[item.what];
  const tray =
    item.what === 'coolness' ? (
      <CoolnessTray />
    ) : (
      <PoolTray title={name} rating="Stamina" command={{ type: 'owedRoll' }} />
    );
  const text = WHY[item.what] + (owed.length > 1 ? ` Then ${owed.length - 1} more.` : '');
  return <Prompt key={owed.length} text={text} action={name} tray={tray} waive={{ type: 'waive' }} />;
}
