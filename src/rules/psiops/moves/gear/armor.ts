import { clamp, sum } from '../../../core/sheet/numbers';
import type { Sheet } from '../../sheet';
import { EFFECT_RULES } from '../../tables/effects';
import { powerOf } from '../condition/powers';
import type { Item } from './item';

export const MAX_ARMOR = 3;

export interface ArmorSource {
  source: string;
  value: number;
}

/** Armor packed in a bundle or the backpack protects nobody. */
function wornArmor(sheet: Sheet, bonus: boolean): Item[] {
  return sheet.items.filter(
    ({ place, armor }) => armor?.bonus === bonus && (place === 'hands' || place === 'body'),
  );
}

/** The helmets and shields that can be destroyed to block an attack. */
export function blockers(sheet: Sheet): Item[] {
  return wornArmor(sheet, true);
}

export function armorSources(sheet: Sheet): ArmorSource[] {
  const fromItem = ({ name, armor }: Item): ArmorSource => ({ source: name, value: armor?.value ?? 0 });
  const bases = wornArmor(sheet, false).map(fromItem);
  const { label, amount } = sheet.armorAdjustment;
  return [
    ...bases.toSorted((a, b) => b.value - a.value).slice(0, 1),
    ...blockers(sheet).map(fromItem),
    { source: 'Kinetic shield', value: powerOf(sheet, 'Kinetic shield') ? 1 : 0 },
    ...sheet.effects.map((effect) => ({ source: effect, value: EFFECT_RULES[effect].armor ?? 0 })),
    { source: label || 'Adjustment', value: amount },
  ].filter(({ value }) => value !== 0);
}

/** Without cover, which is added after the cap. */
export function armorOf(sheet: Sheet): number {
  return clamp(sum(armorSources(sheet).map(({ value }) => value)), 0, MAX_ARMOR);
}
