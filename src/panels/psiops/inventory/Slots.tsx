import { Icon } from '../../../ui/display/Icon';
import { Plus } from 'lucide';
import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import { PLACE_NAMES, SLOTS, type Item, type Zone } from '../../../rules/psiops/moves/gear/item';
import { itemFigures } from '../../../rules/psiops/moves/gear/item-figures';
import { itemsIn, loadOf } from '../../../rules/psiops/moves/gear/slots';
import type { Sheet } from '../../../rules/psiops/sheet';
import { Button } from '../../../ui/controls/Button';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { ReferenceTray } from '../../common/later';
import { useSheet } from '../bound';
import { AddItemTray } from './AddItemTray';
import { ItemTray } from './ItemTray';
import styles from './Slots.module.css';

function slotDetail(sheet: Sheet, item: Item): string {
  if (item.bundle) {
    const names = itemsIn(sheet, item.id).map(({ name }) => name.replace(/ grenade$/, ''));
    return names.length > 2 ? plural(names.length, 'small item') : names.join(', ') || 'Empty';
  }
  const ammo = item.weapon?.feed === 'ammo' ? [`${item.weapon.ammo}/${sheet.houseRules.fullAmmo} ammo`] : [];
  return [...itemFigures(item), ...ammo].join(' · ');
}

export function ZoneSlots({ zone }: { zone: Zone }): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const { fatigue, free } = loadOf(sheet)[zone];
  const items = itemsIn(sheet, zone).toSorted((a, b) => b.size - a.size);
  const slotless = items.filter(({ size }) => size === 0);
  const used = `${SLOTS[zone] - free} of ${SLOTS[zone]}`;

  return (
    <Section title={PLACE_NAMES[zone]} aside={zone === 'backpack' ? `${used} · an action to fetch` : used}>
      <div className={styles.slots}>
        {items.map(
          (item) =>
            item.size > 0 && (
              <button
                key={item.id}
                type="button"
                className={styles.item}
                data-size={item.size}
                onClick={() => open(<ItemTray id={item.id} />)}
              >
                <bdi>{item.name}</bdi> <small>{slotDetail(sheet, item)}</small>
              </button>
            ),
        )}
        {Array.from({ length: fatigue }, (_, index) => (
          <button
            key={index}
            type="button"
            className={styles.fatigue}
            onClick={() => open(<ReferenceTray topic="Deprivation and fatigue" />)}
          >
            <bdi>Fatigue</bdi> <small>Until you rest</small>
          </button>
        ))}
        {Array.from({ length: free }, (_, index) => (
          <button
            key={index}
            type="button"
            className={styles.free}
            aria-label={`Add item: ${zone}, free slot ${index + 1}`}
            onClick={() => open(<AddItemTray zone={zone} />)}
          >
            <Icon of={Plus} size={18} /> Add item
          </button>
        ))}
      </div>
      {slotless.length > 0 && (
        <Wrap>
          {slotless.map(({ id, name }) => (
            <Button
              key={id}
              look="chip"
              aria-label={`${name}, no slot`}
              onClick={() => open(<ItemTray id={id} />)}
            >
              {name}
            </Button>
          ))}
        </Wrap>
      )}
    </Section>
  );
}
