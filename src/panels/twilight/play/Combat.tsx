import type { ReactNode } from 'react';
import { offerOfKind } from '../../../rules/core/engine/offers';
import type { Command } from '../../../rules/twilight/game';
import { actionsLeft } from '../../../rules/twilight/combat/actions';
import { NextRound, useMoveOn } from '../../common/frame/Round';
import { useSheet } from '../bound';

export const ACTIONS_LEFT = {
  two: '2 actions',
  one: '1 action',
  'one fast': '1 fast action',
  none: 'no actions',
};

export function Combat({ underResult }: { underResult?: boolean }): ReactNode {
  const { sheet, result } = useSheet();
  const send = useMoveOn<Command>(underResult);
  // Under a result that can still be pushed, the push has this place.
  if (!sheet.combat || sheet.dead || (underResult && offerOfKind(result?.offers, 'main'))) return null;
  return (
    <NextRound
      now={`Round ${sheet.combat.round} · ${ACTIONS_LEFT[actionsLeft(sheet.combat)]}`}
      onClick={() => send({ type: 'nextRound' })}
    />
  );
}
