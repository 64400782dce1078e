import * as v from 'valibot';
import type { Turn as TurnOf } from '../core/engine/turn';
import { clocksSchema } from '../core/sheet/clocks';
import {
  entriesOf,
  entryFields,
  loadBonus,
  MODIFIER_LIMITS,
  QUARTERS,
  type Entry,
} from '../core/sheet/entries';
import { count, list, longText, shortText, whole } from '../core/sheet/fields';
import { sum } from '../core/sheet/numbers';
import { rolledInjuryFields } from '../year-zero/injuries';
import { newWeapon, weaponFields, type Kinds, type WeaponKind } from '../year-zero/weapons';
import {
  ATTRIBUTES,
  CONDITIONS,
  LOCATIONS,
  NERVE,
  sidesOf,
  SKILLS,
  SPANS,
  type Location,
  type Skill,
} from './tables';
import { travelSchema } from './travel/schema';
import { helpSchema } from '../core/sheet/help';

export const LIMITS = {
  attribute: { min: 1, max: 4 },
  skill: { min: 0, max: 4 },
  figure: { min: 0, max: 20 },
  rounds: { min: 0, max: 999 },
  bonus: { min: -2, max: 4 },
  bulk: { min: 0, max: 9999 },
} as const;

export const PROFILE = [
  'Nationality',
  'Branch',
  'Rank',
  'Age',
  'Appearance',
  'Buddy',
  'Moral code',
  'Big dream',
  'Diseases',
] as const;
export const SIDES = ['front', 'left', 'right', 'rear'] as const;

const figure = whole(LIMITS.figure);
const rounds = whole(LIMITS.rounds);
const carried = { quarters: whole(QUARTERS), packed: v.boolean() };

const specialty = v.object(entryFields);
const gear = v.object({
  ...entryFields,
  ...carried,
  /** Null for what is no tool, and so cannot take a push's damage. */
  reliability: v.nullable(figure),
  armor: figure,
  covers: list(v.picklist(LOCATIONS), LOCATIONS.length),
});
const weapon = v.object({
  ...entryFields,
  ...carried,
  ...weaponFields,
  reliability: figure,
  jammed: v.boolean(),
  rateOfFire: figure,
  damage: figure,
  crit: figure,
  blast: shortText,
  /** The short band, in hexes. */
  range: rounds,
  /** 0 for a weapon that is not loaded with anything. */
  magazine: rounds,
  loaded: rounds,
  spare: rounds,
  armorModifier: whole(MODIFIER_LIMITS),
  /** A pistol, carbine or submachine gun. */
  handy: v.boolean(),
  shotgun: v.boolean(),
});
const injury = v.object({
  ...entryFields,
  ...rolledInjuryFields,
  location: v.picklist(LOCATIONS),
  /** How often it calls for a death save; null if it is not lethal, or is stabilised. */
  limit: v.nullable(v.picklist(SPANS)),
  days: rounds,
});

const bulk = whole(LIMITS.bulk);
const vehicle = v.object({
  ...entryFields,
  reliability: figure,
  /** Its armor on each side. */
  ...v.entriesFromList(SIDES, figure),
  /** Speeds, in hexes: of the battle map, and of the travel map in a shift. */
  combatOnRoad: rounds,
  combatOffRoad: rounds,
  travelOnRoad: rounds,
  travelOffRoad: rounds,
  /** In liters: what it has, what it holds, and what a travel hex takes. */
  fuel: bulk,
  tank: bulk,
  fuelUse: rounds,
  fuelType: shortText,
  /** In units of weight: what it can take, and what is in it. */
  cargo: bulk,
  carrying: bulk,
});

export const ENTRY_SCHEMAS = {
  specialties: specialty,
  gear,
  weapons: weapon,
  injuries: injury,
  vehicles: vehicle,
};

const fields = v.object({
  name: shortText,
  creating: v.boolean(),
  profile: v.object(v.entriesFromList(PROFILE, longText)),
  ratings: v.object({
    ...v.entriesFromList([...ATTRIBUTES, ...NERVE], whole(LIMITS.attribute)),
    ...v.entriesFromList(SKILLS, whole(LIMITS.skill)),
  }),
  damage: count,
  stress: count,
  hitBonus: whole(LIMITS.bonus),
  stressBonus: whole(LIMITS.bonus),
  xp: count,
  rads: rounds,
  permanentRads: rounds,
  food: rounds,
  water: rounds,
  rawMeat: v.optional(rounds),
  woodAndGrain: v.optional(rounds),
  dead: v.boolean(),
  conditions: list(v.picklist(CONDITIONS), CONDITIONS.length),
  /** The condition that dealt the incapacitating blow, which will kill if it goes on. */
  collapsedFrom: v.nullable(v.picklist(CONDITIONS)),
  /** Skills with a meaningful success since they last rose. */
  marks: list(v.picklist(SKILLS), SKILLS.length),
  backpackOn: v.boolean(),
  /** The actions used this turn; null out of combat. */
  combat: v.nullable(
    v.object({
      round: count,
      slow: count,
      fast: count,
      /** The latest action was to aim, in this way. */
      aimed: v.optional(v.picklist(['held', 'scope'])),
      /** Suppression has taken this turn. */
      pinned: v.optional(v.literal(true)),
      /** How many of the fast actions were blocks, which are made out of turn. */
      blocks: v.optional(count),
      /** The character has run this round, which a diving blow needs. */
      ran: v.optional(v.literal(true)),
    }),
  ),
  /** The GM's foe who holds the character, or is held by them. A hidden one has no name here. */
  grappleWith: v.optional(v.object({ id: count, name: v.optional(shortText) })),
  travel: travelSchema,
  /** First to be settled first. `injury` is the id of the one that calls for a death save. */
  owed: list(
    v.object({
      what: v.picklist(['coolness', 'death', 'poisoning', 'third march', 'fourth march', 'rain march']),
      injury: v.nullable(count),
    }),
    400,
  ),
  session: count,
  /** Rolled coolness, or was incapacitated, this session. */
  tested: v.boolean(),
  specialties: entriesOf(specialty),
  gear: entriesOf(gear),
  weapons: entriesOf(weapon),
  injuries: entriesOf(injury),
  vehicles: entriesOf(vehicle),
  clocks: clocksSchema,
  help: helpSchema,
});

export type Sheet = v.InferOutput<typeof fields>;
export type Turn = TurnOf<Sheet>;
export type Weapon = Sheet['weapons'][number];
export type Gear = Sheet['gear'][number];
export type Vehicle = Sheet['vehicles'][number];
export type Injury = Sheet['injuries'][number];
export type OwedItem = Sheet['owed'][number];

export const BLANK_ENTRIES = {
  specialties: {},
  gear: { quarters: 4, packed: false, reliability: null, armor: 0, covers: [] },
  // prettier-ignore
  weapons: {
    quarters: 4, packed: false, kind: 'rifle', reloadQuarters: 1, reliability: 5, jammed: false, rateOfFire: 2, damage: 2, crit: 3,
    blast: '', range: 4, magazine: 30, loaded: 30, spare: 0, armorModifier: 0, handy: false, shotgun: false,
  },
  injuries: { row: null, location: 'torso', limit: null, days: 0 },
  // prettier-ignore
  vehicles: {
    reliability: 5, front: 0, left: 0, right: 0, rear: 0, combatOnRoad: 0, combatOffRoad: 0, travelOnRoad: 0, travelOffRoad: 0,
    fuel: 0, tank: 0, fuelUse: 0, fuelType: '', cargo: 0, carrying: 0,
  },
} as const;

const UNLOADED = {
  rateOfFire: 0,
  magazine: 0,
  loaded: 0,
  spare: 0,
  handy: false,
  shotgun: false,
  jammed: false,
};

export const WEAPON_KIND_RULES: Kinds<Omit<Weapon, keyof Entry>> = {
  pistol: { usual: { quarters: 2, damage: 1, range: 2, magazine: 8, loaded: 8 }, fixed: { handy: true } },
  rifle: { usual: {} },
  melee: { usual: {}, fixed: { ...UNLOADED, range: 0 } },
  thrown: { usual: { quarters: 1, range: 3 }, fixed: UNLOADED },
  heavy: { usual: { quarters: 12 }, fixed: { handy: false } },
};

const SKILL_OF = {
  pistol: 'Ranged Combat',
  rifle: 'Ranged Combat',
  melee: 'Close Combat',
  thrown: 'Mobility',
  heavy: 'Heavy Weapons',
} as const;

export function skillOf({ kind }: Pick<Weapon, 'kind'>): Skill {
  return SKILL_OF[kind];
}

export function blankWeapon(kind: WeaponKind): Omit<Weapon, keyof Entry> {
  return newWeapon<Omit<Weapon, keyof Entry>>(BLANK_ENTRIES.weapons, WEAPON_KIND_RULES, kind);
}

export function hitCapacity({ ratings, hitBonus }: Sheet): number {
  return Math.ceil((sidesOf(ratings.Strength) + sidesOf(ratings.Agility)) / 4) + hitBonus;
}

export function stressCapacity({ ratings, stressBonus }: Sheet): number {
  return Math.ceil((sidesOf(ratings.Intelligence) + sidesOf(ratings.Empathy)) / 4) + stressBonus;
}

export function incapacityOf(sheet: Sheet): 'damage' | 'stress' | null {
  if (sheet.damage >= hitCapacity(sheet)) return 'damage';
  return sheet.stress >= stressCapacity(sheet) ? 'stress' : null;
}

/** The best armor worn there. */
export function armorOn(sheet: Sheet, location: Location): Gear | undefined {
  return sheet.gear
    .filter(
      ({ packed, quantity, reliability, armor, covers }) =>
        !packed && quantity > 0 && reliability !== 0 && armor > 0 && covers.includes(location),
    )
    .toSorted((a, b) => b.armor - a.armor)[0];
}

/** Spare rounds weigh by the magazine, full or not. What is loaded weighs nothing. */
function quartersOf(item: Gear | Weapon): number {
  const spares =
    'spare' in item && item.magazine > 0 ? Math.ceil(item.spare / item.magazine) * item.reloadQuarters : 0;
  return item.quarters * item.quantity + spares;
}

/** All in quarters. Combat gear and the backpack each have the same limit. */
export function loadOf(sheet: Sheet): { combat: number; backpack: number; limit: number } {
  const items = [...sheet.gear, ...sheet.weapons];
  const where = (packed: boolean): typeof items => items.filter((item) => item.packed === packed);
  const bonus = loadBonus([...sheet.specialties, ...where(false), ...sheet.injuries]);
  return {
    combat: sum(where(false).map(quartersOf)),
    backpack: sum(where(true).map(quartersOf)),
    limit: Math.max(0, sidesOf(sheet.ratings.Strength) + bonus) * 4,
  };
}

export const sheetSchema: v.GenericSchema<Sheet> = v.pipe(
  fields,
  v.check(
    (sheet) => sheet.damage <= hitCapacity(sheet) && sheet.stress <= stressCapacity(sheet),
    'damage or stress is past its capacity',
  ),
  v.check(
    (sheet) => sheet.weapons.every(({ loaded, magazine }) => loaded <= magazine),
    'a weapon has more loaded than its magazine holds',
  ),
);
