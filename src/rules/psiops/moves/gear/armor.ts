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

export function isHelmet({ armor, kind }: Pick<Item, 'armor' | 'kind'>): boolean {
  return armor?.bonus === true && (armor.helmet === true || kind === 'Helmet');
}

/** Armor and helmets count on the body, and a shield in the hands as well. */
export function isWorn(item: Item): boolean {
  return item.place === 'body' || (item.place === 'hands' && item.armor?.bonus === true && !isHelmet(item));
}

function bestFirst(sheet: Sheet, bonus: boolean): Item[] {
  return sheet.items
    .filter((item) => item.armor?.bonus === bonus && isWorn(item))
    .toSorted((a, b) => (b.armor?.value ?? 0) - (a.armor?.value ?? 0));
}

/** The helmet and shields that count, and can be destroyed to block an attack. A head takes one helmet. */
export function blockers(sheet: Sheet): Item[] {
  const worn = bestFirst(sheet, true);
  return worn.filter((item) => !isHelmet(item) || item === worn.find(isHelmet));
}

export function armorSources(sheet: Sheet): ArmorSource[] {
  const fromItem = ({ name, armor }: Item): ArmorSource => ({ source: name, value: armor?.value ?? 0 });
  const { label, amount } = sheet.armorAdjustment;
  return [
    ...bestFirst(sheet, false).slice(0, 1).map(fromItem),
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
