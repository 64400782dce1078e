import { refuse } from '../../../core/engine/turn';
import type { Sheet } from '../../sheet';
import { RANGES, WEAPON_CLASS_RULES, type Range, type RangeModifiers } from '../../tables/ranges';
import { talentRule, type Strike, type TalentName } from '../../tables/talents';
import { carriedItem } from './inventory';
import type { Item, Weapon } from './item';
import { carriedItems, isGrenade, whereIs } from './slots';

/** An item's id, bare hands, or a talent that has manifested. */
export type Means = number | 'unarmed' | TalentName;

/** Whatever an attack is made with, in the terms that the attack needs. */
export interface Armament {
  name: string;
  damage: Strike['damage'];
  ranges: RangeModifiers;
  melee: boolean;
  skill: string | null;
  blast: boolean;
  item?: Item;
  talent?: TalentName;
  feed: Weapon['feed'];
  rider?: Strike['rider'];
}

const BARE_HANDS: Armament = {
  name: 'Unarmed',
  damage: -1,
  ...WEAPON_CLASS_RULES.Melee,
  melee: true,
  blast: false,
  feed: 'nothing',
};

export function itemArmament(item: Item): Armament {
  const { class: type, damage, blast, feed } = item.weapon ?? refuse(`${item.name} is not a weapon.`);
  return { name: item.name, damage, ...WEAPON_CLASS_RULES[type], melee: type === 'Melee', blast, feed, item };
}

export function armamentOf(sheet: Sheet, means: Means): Armament {
  if (typeof means === 'number') return itemArmament(carriedItem(sheet, means));
  if (means === 'unarmed') return BARE_HANDS;

  const { damage, reach, rider } = talentRule(means).strike ?? refuse(`${means} is not an attack.`);
  // Vampire is an unarmed attack in all but its damage.
  if (rider === 'drains') return { ...BARE_HANDS, name: means, talent: means, damage, rider };
  const ranges = Object.fromEntries(RANGES.slice(0, RANGES.indexOf(reach) + 1).map((range) => [range, 0]));
  return { ...BARE_HANDS, name: means, talent: means, damage, ranges, rider, melee: false, skill: null };
}

/** Nearest to hand first. */
export function carriedWeapons(sheet: Sheet): Item[] {
  const distance = (item: Item): number => ['hands', 'body', 'backpack'].indexOf(whereIs(sheet, item));
  return carriedItems(sheet)
    .filter((item) => item.weapon)
    .toSorted((a, b) => distance(a) - distance(b));
}

export function carriedGrenades(sheet: Sheet): Item[] {
  return carriedWeapons(sheet).filter(isGrenade);
}

/** The band that a tray starts on: the weapon's best, and of those Nearby if it can. */
export function usualRange({ ranges, item }: Armament): Range {
  if (item && isGrenade(item)) return 'nearby';
  const bands: Range[] = ['nearby', 'close', 'far', 'remote'];
  return bands.toSorted((a, b) => (ranges[b] ?? -9) - (ranges[a] ?? -9))[0] ?? 'close';
}

export function skillFor(sheet: Sheet, { skill }: Armament): string | undefined {
  return sheet.skills.find(({ name }) => name === skill)?.name;
}
