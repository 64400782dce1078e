import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/numbers';
import type { Command } from '../../../rules/psiops/game';
import { PLACE_NAMES, ZONES } from '../../../rules/psiops/item';
import { itemsIn } from '../../../rules/psiops/slots';
import { Hint } from '../../../ui/Layout';
import { Row } from '../../../ui/Row';
import { SheetTray, useFinish } from '../../common/trays';
import { useOperative } from '../use-operative';

export function DropTray(): ReactNode {
  const { sheet } = useOperative();
  const finish = useFinish<Command>();
  return (
    <SheetTray title="Drop something">
      <Hint>Fatigue has no slot to go in. What you drop stays listed on the Gear tab.</Hint>
      {ZONES.flatMap((zone) =>
        itemsIn(sheet, zone)
          .filter(({ size }) => size > 0)
          .map(({ id, name, size }) => (
            <Row
              key={id}
              title={name}
              badge={`${PLACE_NAMES[zone]} · ${plural(size, 'slot')}`}
              onClick={() => finish({ type: 'moveItem', id, to: 'dropped' })}
            />
          )),
      )}
    </SheetTray>
  );
}
