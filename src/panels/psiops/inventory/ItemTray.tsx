import { Pencil } from 'lucide';
import type { ReactNode } from 'react';
import { isOneOf } from '../../../rules/core/dice/tables';
import type { Command } from '../../../rules/psiops/game';
import { placeName, type ItemEdit } from '../../../rules/psiops/moves/gear/inventory';
import { ITEM_LIMITS, type Item } from '../../../rules/psiops/moves/gear/item';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { isCarried, itemsIn } from '../../../rules/psiops/moves/gear/slots';
import { CATALOGUE, GRENADES } from '../../../rules/psiops/tables/equipment';
import { ITEM_TEXT } from '../../../rules/psiops/text/equipment';
import { Button } from '../../../ui/controls/Button';
import { Counter } from '../../../ui/controls/Counter';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SaveToBook } from '../../common/book/SaveToBook';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFinish, useSheet } from '../bound';
import { CommandField } from '../bound-trays';
import { ItemStatsForm } from './ItemStatsForm';
import { MoveItem } from './MoveItem';
import { SupplyTray } from './SupplyTray';

const GRENADE_OPTIONS = optionsOf(GRENADES, (kind) => kind.split(' ')[0] ?? kind);

export function GrenadeType({ item, label }: { item: Item; label: string }): ReactNode {
  const { dispatch } = useSheet();
  if (!isOneOf(GRENADES, item.kind)) return null;
  return (
    <Segmented
      captioned
      label={label}
      options={GRENADE_OPTIONS}
      value={item.kind}
      onChange={(kind) => dispatch({ type: 'setGrenade', id: item.id, kind })}
    />
  );
}

function Stock({ item: { id, weapon, uses, kind } }: { item: Item }): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { replace } = useTrays();
  return (
    <>
      {weapon?.feed === 'ammo' && (
        <>
          <Counter
            label="Ammo"
            value={weapon.ammo}
            min={0}
            max={sheet.houseRules.fullAmmo}
            onStep={(by) => dispatch({ type: 'adjustItem', id, counter: 'ammo', by })}
          />
          <Pairs>
            <Button onClick={() => dispatch({ type: 'findAmmo', id })}>Found ammo</Button>
            <Button onClick={() => dispatch({ type: 'supplyAmmo', id })}>From a supply</Button>
          </Pairs>
        </>
      )}
      {uses && (
        <Counter
          label="Uses left"
          value={uses.left}
          {...ITEM_LIMITS.uses}
          onStep={(by) => dispatch({ type: 'adjustItem', id, counter: 'uses', by })}
        />
      )}
      {kind === 'Tactical supplies' && <Button onClick={() => replace(<SupplyTray />)}>Spend one</Button>}
    </>
  );
}

function useItem(id: number): Item | undefined {
  return useSheet().sheet.items.find((item) => item.id === id);
}

function EditItemTray({ id }: { id: number }): ReactNode {
  const { dispatch } = useSheet();
  const item = useItem(id);
  const edit = (change: ItemEdit): Command => ({ type: 'editItem', id, edit: change });
  return (
    <SheetTray title="Edit item" size="tall">
      {item && (
        <>
          <CommandField label="Name" value={item.name} command={(name) => edit({ name })} />
          <ItemStatsForm stats={item} onChange={(change) => dispatch(edit(change))} />
          <CommandField label="Note" lines={2} value={item.note} command={(note) => edit({ note })} />
          <SaveToBook kind="items" entry={item} />
        </>
      )}
    </SheetTray>
  );
}

export function ItemTray({ id }: { id: number }): ReactNode {
  const { sheet } = useSheet();
  const { open, replace } = useTrays();
  const finish = useFinish();
  const item = useItem(id);
  if (!item) return <SheetTray title="Item">It is no longer on the sheet.</SheetTray>;

  const about = [
    itemFigures(item).join(', '),
    isOneOf(CATALOGUE, item.kind) && ITEM_TEXT[item.kind],
    item.note,
  ];
  return (
    <SheetTray title={item.name} subtitle={placeName(sheet, item.place)}>
      <Hint>{about.filter(Boolean).join(' · ')}</Hint>
      <Pairs>
        {itemsIn(sheet, id).map((inside) => (
          <Row key={inside.id} title={inside.name} onClick={() => open(<ItemTray id={inside.id} />)} />
        ))}
      </Pairs>
      <Stock item={item} />
      <GrenadeType item={item} label="Type" />
      <MoveItem item={item} />
      <Pairs>
        <Button icon={Pencil} onClick={() => replace(<EditItemTray id={id} />)}>
          Edit
        </Button>
        {isCarried(sheet, item) ? (
          <Button onClick={() => finish({ type: 'moveItem', id, to: 'dropped' })}>Drop</Button>
        ) : (
          <Button tone="bad" onClick={() => finish({ type: 'discardItem', id })}>
            Remove for good
          </Button>
        )}
      </Pairs>
    </SheetTray>
  );
}
