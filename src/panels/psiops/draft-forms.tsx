import type { ReactNode } from 'react';
import { flatten, ITEMS, unflatten } from '../../rules/psiops/importer/item-kind';
import { ITEM_LIMITS } from '../../rules/psiops/moves/gear/item';
import { Stepper } from '../../ui/controls/Stepper';
import type { DraftFormProps, DraftForms } from '../common/book/draft-form';
import { ItemStatsForm, type Stats } from './inventory/ItemStatsForm';

function ItemForm({ fields, onChange }: DraftFormProps): ReactNode {
  const flat = ITEMS.copyOf(fields)?.entry;
  if (!flat) return null;
  const stats = unflatten(flat);

  /** Only the figures that differ are passed on, so that the rest are still shown as assumed. */
  function change(edit: Partial<Stats>): void {
    const before = new Map(Object.entries(flatten(stats)));
    const after = Object.entries(flatten({ ...stats, ...edit }));
    const changed = Object.fromEntries(after.filter(([id, value]) => before.get(id) !== value));
    onChange(edit.uses === null ? { ...changed, left: undefined, outOf: undefined } : changed);
  }
  return (
    <>
      <ItemStatsForm stats={stats} onChange={change} />
      {flat.outOf > 0 && (
        <Stepper
          label={flat.feed === 'ammo' ? 'Ammo' : 'Uses left'}
          min={0}
          max={flat.outOf}
          value={flat.left}
          onChange={(left) => onChange({ left })}
        />
      )}
      <Stepper
        label="Quantity"
        {...ITEM_LIMITS.count}
        value={flat.quantity}
        onChange={(quantity) => onChange({ quantity })}
      />
    </>
  );
}

export const DRAFT_FORMS: DraftForms = { items: ItemForm };
