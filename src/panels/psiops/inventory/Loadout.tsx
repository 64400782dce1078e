import { X } from 'lucide';
import type { ReactNode } from 'react';
import { chosenEquipment } from '../../../rules/psiops/moves/career/creation';
import { placeName } from '../../../rules/psiops/moves/gear/inventory';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { isCarried } from '../../../rules/psiops/moves/gear/slots';
import { carriedGrenades } from '../../../rules/psiops/moves/gear/weapons';
import { IconButton } from '../../../ui/controls/Button';
import { Row } from '../../../ui/layout/Row';
import { useSheet } from '../bound';
import { GrenadeType } from './ItemTray';

/** What is carried beyond the basic kit. In creation, taking a thing off forgets it; later it is only set down. */
export function Loadout(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const leave = (id: number): unknown =>
    dispatch(sheet.creation ? { type: 'discardItem', id } : { type: 'moveItem', id, to: 'dropped' });
  return chosenEquipment(sheet)
    .filter((item) => sheet.creation || isCarried(sheet, item))
    .map((item) => (
      <Row
        key={item.id}
        title={item.name}
        detail={[...itemFigures(item), placeName(sheet, item.place).toLowerCase()].join(' · ')}
        actions={<IconButton label={`Leave ${item.name}`} icon={X} onClick={() => leave(item.id)} />}
      />
    ));
}

export function GrenadeTypes(): ReactNode {
  return carriedGrenades(useSheet().sheet).map((item, index) => (
    <GrenadeType key={item.id} item={item} label={`Grenade ${index + 1}`} />
  ));
}
