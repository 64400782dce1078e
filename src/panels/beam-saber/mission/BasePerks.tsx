import type { ReactNode } from 'react';
import { openPerks } from '../../../rules/beam-saber/base-perks';
import { Button } from '../../../ui/Button';
import { Wrap } from '../../../ui/Layout';
import { usePilot } from '../character';

export function BasePerks(): ReactNode {
  const { sheet, dispatch } = usePilot();
  return (
    <Wrap>
      {openPerks(sheet).map(({ name, command }) => (
        <Button key={command.upgrade + command.id} look="chip" tone="good" onClick={() => dispatch(command)}>
          {command.upgrade}: {command.upgrade === 'Scrapyard' ? 'refresh' : 'free'} {name}
        </Button>
      ))}
    </Wrap>
  );
}
