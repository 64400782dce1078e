import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { NextRound, useMoveOn } from '../../common/frame/Round';
import { useSheet } from '../bound';

/** The round also shows outside a battle, while something is being timed in rounds. */
export function Battle({ underResult }: { underResult?: boolean }): ReactNode {
  const { battle, powers } = useSheet().sheet;
  const send = useMoveOn<Command>(underResult);
  if (!battle && powers.every(({ rounds }) => rounds === null)) return null;
  return (
    <NextRound
      now={battle ? `Round ${battle.round}` : 'Counting rounds'}
      onClick={() => send({ type: 'nextRound' })}
    />
  );
}
