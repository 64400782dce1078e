import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import { PLACE_NAMES, ZONES } from '../../../rules/psiops/moves/gear/item';
import { itemsIn } from '../../../rules/psiops/moves/gear/slots';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useFinish, useSheet } from '../bound';

export function DropTray(): ReactNode {
  const { sheet } = useSheet();
  const finish = useFinish();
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
