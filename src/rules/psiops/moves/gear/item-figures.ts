import { signed } from '../../../core/sheet/numbers';
import type { ItemStats } from '../../tables/equipment';

/** An item's figures in a few words, leaving out its ammo. */
export function itemFigures({ weapon, armor, uses, size }: ItemStats): string[] {
  const harmless = weapon?.feed === 'grenades' ? 'fires grenades' : 'no damage';
  return [
    weapon && (weapon.damage === null ? harmless : `${weapon.damage ? signed(weapon.damage) : '+0'} damage`),
    weapon?.blast && 'blast',
    armor && (armor.bonus ? `+${armor.value} armor` : `Armor ${armor.value}`),
    uses && `${uses.left} left`,
    size === 2 && 'bulky',
  ].filter((figure) => typeof figure === 'string');
}
