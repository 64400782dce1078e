import type { ReactNode } from 'react';
import { openPerks } from '../../../rules/beam-saber/moves/mission/base-perks';
import { Button } from '../../../ui/controls/Button';
import { Wrap } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';

export function BasePerks(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <Wrap>
      {openPerks(sheet).map(({ name, upgrade, id }) => (
        <Button
          key={upgrade + id}
          look="chip"
          tone="good"
          onClick={() => dispatch({ type: 'perk', upgrade, id })}
        >
          {upgrade}: {upgrade === 'Scrapyard' ? 'refresh' : 'free'} {name}
        </Button>
      ))}
    </Wrap>
  );
}
