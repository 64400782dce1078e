import { sum } from '../../core/sheet/numbers';
import { dieOf, type Item, type Sheet } from '../sheet';

export function handsOn({ place }: Item): number {
  return ['one hand', 'two hands'].indexOf(place) + 1;
}

export function freeHands(sheet: Sheet): number {
  return 2 - sum(sheet.items.map(handsOn));
}

export function isWielded(item: Item): boolean {
  return handsOn(item) >= (item.twoHanded ? 2 : 1);
}

export function isEquipped(item: Item): boolean {
  return item.place === 'worn' || isWielded(item);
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

export function carried(sheet: Sheet): Item[] {
  return sheet.items.filter(({ place }) => place !== 'dropped');
}

export function burdenOf(sheet: Sheet): { burden: number; limit: number; most: number } {
  const limit = dieOf(sheet, 'Might');
  return { burden: sum(carried(sheet).map(({ burden }) => burden)), limit, most: limit * 2 };
}

/** What the armor worn and the shield held take off an Attack. */
export function blockOf(sheet: Sheet, harm: 'Stress' | 'Damage'): number {
  return sum(sheet.items.filter(isEquipped).map((item) => item[`blocks${harm}`]));
}
