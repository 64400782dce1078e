import type { ReactNode } from 'react';
import { AidRows } from '../common/year-zero/AidRows';
import { PoolTray } from './play/rolls';

export function ForTeammate(): ReactNode {
  return (
    <AidRows>
      {(title, rating) => <PoolTray title={title} rating={rating} command={{ type: 'skill', rating }} />}
    </AidRows>
  );
}
