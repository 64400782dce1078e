import type { ReactNode } from 'react';
import type { Foe } from '../../../rules/core/gm/sheet';
import { Button } from '../../../ui/controls/Button';
import { useTrays } from '../../common/frame/use-trays';
import { ActionTray } from '../actions/ActionTray';
import { usePart, useGmRules, useSend } from '../bound';

/** What a foe can do just now, as buttons. */
export function FoeActions({ foe, most }: { foe: Foe; most?: number }): ReactNode {
  const { foeActions } = useGmRules();
  const { replace } = useTrays();
  const send = useSend();
  const ids = usePart((sheet) =>
    Object.keys(foeActions).filter((id) => foeActions[id]?.when?.(sheet, foe) ?? true),
  );
  return ids.slice(0, most).map((id) => (
    <Button
      key={id}
      look="chip"
      onClick={() =>
        foeActions[id]?.isInstant
          ? send({ type: 'act', act: id, foe: foe.id })
          : replace(<ActionTray id={id} foe={foe.id} />)
      }
    >
      {foeActions[id]?.label}
    </Button>
  ));
}
