import { loadBonus } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { dieOf, type Item, type Sheet } from '../sheet';

export function handsOn({ place, quantity }: Item): number {
  return quantity > 0 ? ['one hand', 'two hands'].indexOf(place) + 1 : 0;
}

export function freeHands(sheet: Sheet): number {
  return 2 - sum(sheet.items.map(handsOn));
}

export function isWielded(item: Item): boolean {
  return handsOn(item) >= (item.twoHanded ? 2 : 1);
}

export function isEquipped(item: Item): boolean {
  return (item.place === 'worn' && item.quantity > 0) || isWielded(item);
}

export function isMelee({ weapon }: Item): boolean {
  return weapon !== null && weapon !== 'Ranged';
}

/** It is made to be shot or thrown. */
export function isMissile({ weapon, thrown }: Item): boolean {
  return weapon === 'Ranged' || thrown;
}

export function isWeapon(item: Item): boolean {
  return isMelee(item) || isMissile(item);
}

/** One of several is used up, and the next is at hand. The last one lies where it fell. */
export function letGo(item: Item): void {
  if (item.quantity > 1) item.quantity -= 1;
  else item.place = 'dropped';
}

export function carried(sheet: Sheet): Item[] {
  return sheet.items.filter(({ place, quantity }) => place !== 'dropped' && quantity > 0);
}

export function burdenOf(sheet: Sheet): { burden: number; limit: number; most: number } {
  const [might, items] = [dieOf(sheet, 'Might'), carried(sheet)];
  const bonus = loadBonus([...sheet.abilities, ...items]);
  return {
    burden: sum(items.map(({ burden, quantity }) => burden * quantity)),
    limit: might + bonus,
    most: might * 2 + bonus,
  };
}

/** What the armor worn and the shield held take off an Attack. */
export function blockOf(sheet: Sheet, harm: 'Stress' | 'Damage'): number {
  return sum(sheet.items.filter(isEquipped).map((item) => item[`blocks${harm}`]));
}
