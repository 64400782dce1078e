import * as v from 'valibot';
import { count, longText, shortText, whole } from '../../../core/sheet/fields';
import { WEAPON_CLASSES } from '../../tables/ranges';

export const ZONES = ['hands', 'body', 'backpack'] as const;
export type Zone = (typeof ZONES)[number];

export const SLOTS: Record<Zone, number> = { hands: 2, body: 4, backpack: 6 };

export const PLACE_NAMES = {
  hands: 'Hands',
  body: 'Body',
  backpack: 'Backpack',
  dropped: 'Dropped',
  spent: 'Used up',
} as const;

/** The `piece` of an item that was declared from tactical supplies. */
export const FROM_SUPPLIES = 'From supplies';
export const FEEDS = ['nothing', 'ammo', 'single use', 'grenades'] as const;

export const ITEM_LIMITS = {
  size: { min: 0, max: 2 },
  damage: { min: -1, max: 9 },
  ammo: { min: 0, max: 6 },
  armor: { min: 1, max: 3 },
  uses: { min: 0, max: 99 },
  /** How many of one item can be added at once. */
  count: { min: 1, max: 30 },
} as const;

const weaponSchema = v.object({
  class: v.picklist(WEAPON_CLASSES),
  /** Null for a weapon that does no harm, such as smoke. */
  damage: v.nullable(whole(ITEM_LIMITS.damage)),
  /** What an attack consumes. */
  feed: v.picklist(FEEDS),
  ammo: whole(ITEM_LIMITS.ammo),
  blast: v.boolean(),
});
export type Weapon = v.InferOutput<typeof weaponSchema>;

export const itemSchema = v.object({
  id: count,
  /** The catalogue entry it came from; null for the player's own. */
  kind: v.nullable(shortText),
  /** The piece of the basic kit that it is, if any. */
  piece: v.nullable(shortText),
  name: shortText,
  note: longText,
  size: whole(ITEM_LIMITS.size),
  /** A number is the id of the bundle that holds it. */
  place: v.union([v.picklist([...ZONES, 'dropped', 'spent']), count]),
  bundle: v.boolean(),
  weapon: v.nullable(weaponSchema),
  /** A bonus (helmet, shield) adds to the best base armor worn. */
  armor: v.nullable(
    v.object({
      value: whole(ITEM_LIMITS.armor),
      bonus:
        v.boolean() /** A helmet of the player's own, which unlike a shield does nothing in the hands. */,
      helmet: v.optional(v.literal(true)),
    }),
  ),
  uses: v.nullable(v.object({ left: whole(ITEM_LIMITS.uses), full: whole(ITEM_LIMITS.uses) })),
});
export type Item = v.InferOutput<typeof itemSchema>;
export type ItemPlace = Item['place'];
