import { Package, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { PLACE_NAMES, ZONES } from '../../../rules/psiops/moves/gear/item';
import { itemsIn } from '../../../rules/psiops/moves/gear/slots';
import { Button } from '../../../ui/controls/Button';
import { Pairs, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';
import { AddItemTray } from './AddItemTray';
import { ItemTray } from './ItemTray';
import { ZoneSlots } from './Slots';
import { SupplyTray } from './SupplyTray';

export function InventoryPanel(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const left = [...itemsIn(sheet, 'dropped'), ...itemsIn(sheet, 'spent')];
  return (
    <>
      {ZONES.map((zone) => (
        <ZoneSlots key={zone} zone={zone} />
      ))}
      <Section title="Supplies and fatigue">
        <Pairs>
          <Button look="tile" icon={Package} onClick={() => open(<SupplyTray />)}>
            Use a supply
          </Button>
          <Button look="tile" icon={Plus} onClick={() => open(<AddItemTray />)}>
            Add equipment
          </Button>
        </Pairs>
        <SheetCounter counter="fatigue" />
      </Section>
      {left.length > 0 && (
        <Section title="Not carried">
          {left.map(({ id, name, place }) => (
            <Row
              key={id}
              title={name}
              badge={PLACE_NAMES[place === 'spent' ? place : 'dropped']}
              onClick={() => open(<ItemTray id={id} />)}
            />
          ))}
        </Section>
      )}
    </>
  );
}
