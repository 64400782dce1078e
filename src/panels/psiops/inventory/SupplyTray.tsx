import type { ReactNode } from 'react';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { suppliesOf } from '../../../rules/psiops/moves/gear/slots';
import { restockable } from '../../../rules/psiops/moves/gear/supplies';
import { Button } from '../../../ui/controls/Button';
import { NameForm } from '../../../ui/controls/Field';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useFinish, useSheet } from '../bound';

// prettier-ignore
const USUAL = ['Bandages', 'Food and water', 'Flashlight', 'Night-vision goggles', 'Rope', 'Sleeping bag', 'Walkie-talkie', 'Wire cutters', 'Zip-ties'];

export function SupplyTray(): ReactNode {
  const { sheet } = useSheet();
  const finish = useFinish();
  const declare = (name: string): boolean => finish({ type: 'declareItem', name });
  const guns = restockable(sheet).filter(({ weapon }) => weapon?.feed === 'ammo');
  return (
    <SheetTray title="Use a supply" subtitle={`${suppliesOf(sheet)?.uses?.left ?? 0} left`}>
      <Hint>If the GM agrees that it is small and standard issue, you packed it.</Hint>
      <Wrap>
        {guns.map(({ id, name }) => (
          <Button key={id} look="chip" tone="warn" onClick={() => finish({ type: 'supplyAmmo', id })}>
            +1 ammo · {name}
          </Button>
        ))}
        {USUAL.map((name) => (
          <Button key={name} look="chip" onClick={() => declare(name)}>
            {name}
          </Button>
        ))}
      </Wrap>
      <NameForm label="Something else" action="Declare" maxLength={NAME_LENGTH} onSubmit={declare} />
    </SheetTray>
  );
}
