import type { Item, Weapon, Zone } from '../moves/gear/item';
import type { WeaponClass } from './ranges';

/** The long guns, which a rolled operative takes one of. */
export const LONG_GUNS = ['Assault rifle', 'Shotgun', 'Sniper rifle'] as const;

export const GRENADES = ['Frag grenade', 'Riot agent grenade', 'Smoke grenade', 'Stun grenade'] as const;
export type Grenade = (typeof GRENADES)[number];

/** The rest of the equipment list, which happens to fill a D66. */
// prettier-ignore
export const EQUIPMENT = [
  'Antitank missile', 'Grenade launcher', 'Handgun', 'M18 claymore', 'Machete', ...GRENADES,
  'Backpack radio', 'Binoculars', 'Bolt cutters', 'C-4 demolition kit', 'Camcorder', 'Compass and maps',
  'Detcord', 'Dive equipment', 'Entrenching tool', 'Escape and evasion kit', 'Extended operations kit',
  'Flashlight', 'Folding ladder', 'Folding stretcher', 'Ghillie suit', 'Laser designator', 'Medical bag',
  'Multi-tool', 'Night-vision device', 'Notebook and pen', 'Parachute', 'Poncho liner', 'Protective mask',
  'Rations', 'Rope', 'Suppressor', 'Survival belt pouch',
] as const;

// prettier-ignore
const KIT_ITEMS = [
  'Body armor', 'Helmet', 'Combat knife', 'Grenades', 'Field kit', 'Tactical supplies', 'Backpack', 'Boots',
  'Combat fatigues', 'Hydro-pack', 'First-aid kit', 'Paracord', 'Poncho', 'Squad radio', 'Snacks',
] as const;

export const CATALOGUE = [...LONG_GUNS, ...EQUIPMENT, ...KIT_ITEMS] as const;
export type ItemKind = (typeof CATALOGUE)[number];

export type ItemStats = Partial<Pick<Item, 'size' | 'weapon' | 'armor' | 'uses' | 'bundle'>>;

function arms(type: WeaponClass, damage: number | null, feed: Weapon['feed']): ItemStats {
  return { weapon: { class: type, damage, feed, ammo: 0, blast: feed === 'single use' } };
}

/** An item that is left out is one slot of plain gear. */
export const ITEM_STATS: Partial<Record<ItemKind, ItemStats>> = {
  'Assault rifle': { size: 2, ...arms('Assault', 2, 'ammo') },
  Shotgun: { size: 2, ...arms('Shotgun', 2, 'ammo') },
  'Sniper rifle': { size: 2, ...arms('Rifle', 3, 'ammo') },
  'Antitank missile': { size: 2, ...arms('Heavy', 2, 'single use') },
  'Grenade launcher': arms('Heavy', null, 'grenades'),
  Handgun: arms('Handgun', 1, 'ammo'),
  'M18 claymore': arms('Placed', 3, 'single use'),
  Machete: arms('Melee', 1, 'nothing'),
  'Combat knife': arms('Melee', 1, 'nothing'),
  'Frag grenade': arms('Thrown', 1, 'single use'),
  'Riot agent grenade': arms('Thrown', null, 'single use'),
  'Smoke grenade': arms('Thrown', null, 'single use'),
  'Stun grenade': arms('Thrown', null, 'single use'),
  'C-4 demolition kit': { uses: { left: 3, full: 3 } },
  'Dive equipment': { size: 2 },
  'Folding ladder': { size: 2 },
  'Folding stretcher': { size: 2 },
  Parachute: { size: 2 },
  'Body armor': { armor: { value: 1, bonus: false } },
  Helmet: { armor: { value: 1, bonus: true } },
  Grenades: { bundle: true },
  'Field kit': { bundle: true },
  Backpack: { size: 0 },
  Boots: { size: 0 },
  'Combat fatigues': { size: 0 },
};

export interface KitLine {
  /** Marks the item as this piece of the kit, whatever the player renames it. */
  piece: string;
  kind: ItemKind;
  /** A zone, or the piece that is its bundle. */
  home: Zone | 'Grenades' | 'Field kit';
}

function packed(home: KitLine['home'], kinds: ItemKind[]): KitLine[] {
  return kinds.map((kind) => ({ piece: kind, kind, home }));
}

/** Packed to leave both hands and three backpack slots free. */
export const BASIC_KIT: readonly KitLine[] = [
  ...packed('body', [
    'Body armor',
    'Helmet',
    'Handgun',
    'Combat knife',
    'Backpack',
    'Boots',
    'Combat fatigues',
  ]),
  ...packed('backpack', ['Grenades', 'Field kit', 'Tactical supplies']),
  { piece: 'First grenade', kind: 'Frag grenade', home: 'Grenades' },
  { piece: 'Second grenade', kind: 'Smoke grenade', home: 'Grenades' },
  ...packed('Field kit', ['Hydro-pack', 'First-aid kit', 'Paracord', 'Poncho', 'Squad radio', 'Snacks']),
];
