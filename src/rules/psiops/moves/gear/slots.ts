import { isOneOf } from '../../../core/dice/tables';
import { sum } from '../../../core/sheet/numbers';
import type { Sheet } from '../../sheet';
import { GRENADES } from '../../tables/equipment';
import { powerOf } from '../condition/powers';
import { isWorn } from './armor';
import { SLOTS, ZONES, type Item, type ItemPlace, type Zone } from './item';

export function itemsIn(sheet: Sheet, place: ItemPlace): Item[] {
  return sheet.items.filter((item) => item.place === place);
}

/** Where an item is, looking through its bundle. */
export function whereIs(sheet: Sheet, item: Item): Exclude<ItemPlace, number> {
  if (typeof item.place === 'string') return item.place;
  const bundle = sheet.items.find(({ id }) => id === item.place);
  return bundle ? whereIs(sheet, bundle) : 'dropped';
}

export function isCarried(sheet: Sheet, item: Item): boolean {
  return isOneOf(ZONES, whereIs(sheet, item));
}

export function carriedItems(sheet: Sheet): Item[] {
  return sheet.items.filter((item) => isCarried(sheet, item));
}

export function isGrenade({ kind, weapon }: Item): boolean {
  return isOneOf(GRENADES, kind) || (weapon?.class === 'Thrown' && weapon.feed === 'single use');
}

export function suppliesOf(sheet: Sheet): Item | undefined {
  return carriedItems(sheet).find((item) => item.kind === 'Tactical supplies' && item.uses);
}

export interface ZoneLoad {
  fatigue: number;
  free: number;
}

export interface Load extends Record<Zone, ZoneLoad> {
  /** Fatigue that found no slot: the player must drop something. */
  overflow: number;
}

/** Fatigue settles into whatever is free, backpack first. Second wind lifts it. */
export function loadOf(sheet: Sheet): Load {
  let unplaced = powerOf(sheet, 'Second wind') ? 0 : sheet.fatigue;
  const fill = (zone: Zone): ZoneLoad => {
    const room = SLOTS[zone] - sum(itemsIn(sheet, zone).map(({ size }) => size));
    const fatigue = Math.min(unplaced, Math.max(0, room));
    unplaced -= fatigue;
    return { fatigue, free: room - fatigue };
  };
  return { backpack: fill('backpack'), body: fill('body'), hands: fill('hands'), overflow: unplaced };
}

/** The first zone with room: weapons and armor go where they work, anything else in the backpack. */
export function roomFor(sheet: Sheet, item: Item, preferred?: Zone): Zone | undefined {
  const load = loadOf(sheet);
  let order: Zone[] = ['backpack', 'body', 'hands'];
  if (item.armor)
    order = isWorn({ ...item, place: 'hands' })
      ? ['body', 'hands', 'backpack']
      : ['body', 'backpack', 'hands'];
  else if (item.weapon && item.weapon.feed !== 'single use') order = [...ZONES];
  return [...(preferred ? [preferred] : []), ...order].find((zone) => load[zone].free >= item.size);
}
