import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import type { Command } from '../../../rules/psiops/game';
import type { ItemEdit } from '../../../rules/psiops/moves/gear/inventory';
import type { Zone } from '../../../rules/psiops/moves/gear/item';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { CATALOGUE, ITEM_STATS } from '../../../rules/psiops/tables/equipment';
import { ITEM_TEXT } from '../../../rules/psiops/text/equipment';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { PickerTray } from '../../common/creation/PickerTray';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFinish } from '../bound';
import { ItemStatsForm, type Stats } from './ItemStatsForm';

const ROWS = CATALOGUE.map((name) => ({
  name,
  text: [itemFigures(ITEM_STATS[name] ?? {}).join(', '), ITEM_TEXT[name]].filter(Boolean).join(' · '),
}));

function OwnItemTray({ zone }: { zone?: Zone }): ReactNode {
  const finish = useFinish();
  const [item, set] = useForm<Stats & Required<Pick<ItemEdit, 'name'>>>({
    name: '',
    size: 1,
    bundle: false,
    weapon: null,
    armor: null,
    uses: null,
  });
  const footer = (
    <Button look="primary" onClick={() => finish({ type: 'addOwnItem', item, zone })}>
      Add
    </Button>
  );
  return (
    <SheetTray title="Your own item" footer={footer} size="tall">
      <Field label="Name" value={item.name} maxLength={NAME_LENGTH} onChange={(name) => set({ name })} />
      <ItemStatsForm stats={item} onChange={set} />
    </SheetTray>
  );
}

export function AddItemTray({ zone }: { zone?: Zone }): ReactNode {
  const { replace } = useTrays();
  return (
    <PickerTray
      title="Add equipment"
      rows={ROWS}
      book={{ kind: 'items', options: { zone } }}
      pick={(kind): Command => ({ type: 'addItem', kind, zone })}
    >
      <Button icon={Plus} onClick={() => replace(<OwnItemTray zone={zone} />)}>
        Your own item, weapon or armor
      </Button>
    </PickerTray>
  );
}
