import * as v from 'valibot';
import type { Turn as TurnOf } from '../core/engine/turn';
import { clocksSchema } from '../core/sheet/clocks';
import {
  entriesOf,
  entryFields,
  loadBonus,
  MODIFIER_LIMITS,
  QUARTERS,
  standingBonus,
  type Entry,
} from '../core/sheet/entries';
import { count, list, longText, shortText, whole } from '../core/sheet/fields';
import { sum } from '../core/sheet/numbers';
import { rolledInjuryFields } from '../year-zero/injuries';
import { newWeapon, weaponFields, type Kinds, type WeaponKind } from '../year-zero/weapons';
import {
  ATTRIBUTES,
  HAZARDS,
  PANICS,
  RANGES,
  RESPONSES,
  SKILLS,
  SPANS,
  type Hazard,
  type Panic,
  type Response,
  type Skill,
} from './tables';
import { helpSchema } from '../core/sheet/help';

export const LIMITS = {
  /** Humans stop at 5; an android can reach 8. */
  attribute: { min: 1, max: 8 },
  skill: { min: 0, max: 5 },
  bonus: { min: -3, max: 3 },
  /** The game sets no cap. This one keeps a pool drawable. */
  stress: { min: 0, max: 30 },
  storyPoints: { min: 0, max: 3 },
  radiation: { min: 0, max: 30 },
  figure: { min: 0, max: 20 },
  acid: { min: 1, max: 120 },
  days: { min: 0, max: 99 },
} as const;

export const PROFILE = [
  'Career',
  'Appearance',
  'Agenda',
  'Buddy',
  'Rival',
  'Signature item',
  'Tiny items',
  'Cash',
] as const;
export const FEEDS = ['nothing', 'ammo', 'single shot'] as const;

const figure = whole(LIMITS.figure);
const range = whole({ min: 0, max: RANGES.length - 1 });
const carried = {
  quarters: whole(QUARTERS),
  /** It is in a locker or on the ship, so it weighs nothing and does nothing. */
  stored: v.optional(v.boolean()),
};

const talent = v.object({
  ...entryFields,
  secondPush: v.nullable(v.picklist(ATTRIBUTES)),
  thrifty: v.boolean(),
  /** The character carries twice what their Strength allows. */
  doubleLoad: v.optional(v.boolean()),
});
const gear = v.object({ ...entryFields, ...carried, armor: figure, worn: v.boolean() });
/** `breathing` is air in use, which is rolled for every stretch. */
const supply = v.object({ ...entryFields, rating: figure, breathing: v.boolean() });
const weapon = v.object({
  ...entryFields,
  ...carried,
  ...weaponFields,
  bonus: whole(MODIFIER_LIMITS),
  damage: figure,
  /** Indexes into `RANGES`. */
  minRange: range,
  maxRange: range,
  feed: v.picklist(FEEDS),
  ammo: figure,
  fullAmmo: figure,
  reloads: figure,
  piercing: v.boolean(),
  fullAuto: v.boolean(),
});
const injury = v.object({
  ...entryFields,
  ...rolledInjuryFields,
  /** How often it calls for a death roll; null if it is not lethal, or is stabilised. */
  limit: v.nullable(v.picklist(SPANS)),
  deathModifier: whole(MODIFIER_LIMITS),
  survived: whole({ min: 0, max: 3 }),
  days: whole(LIMITS.days),
  surgery: v.boolean(),
});

export const ENTRY_SCHEMAS = { talents: talent, gear, supplies: supply, weapons: weapon, injuries: injury };

const fields = v.object({
  name: shortText,
  creating: v.boolean(),
  /** The index of the career that creation started from. The profile holds its name, which can be edited. */
  career: v.nullable(whole({ min: 0, max: 8 })),
  profile: v.object(v.entriesFromList(PROFILE, longText)),
  android: v.boolean(),
  /** Whether an android passes as human. Absent until that is decided, which sitting down at a table does. */
  passing: v.optional(v.boolean()),
  ratings: v.object({
    ...v.entriesFromList(ATTRIBUTES, whole(LIMITS.attribute)),
    ...v.entriesFromList(SKILLS, whole(LIMITS.skill)),
  }),
  healthBonus: whole(LIMITS.bonus),
  resolveBonus: whole(LIMITS.bonus),
  /** Health is the maximum less this, so that it follows the attributes. */
  damage: count,
  stress: whole(LIMITS.stress),
  xp: count,
  storyPoints: whole(LIMITS.storyPoints),
  radiation: whole(LIMITS.radiation),
  fatigued: v.boolean(),
  dead: v.boolean(),
  /** The hazards that have broken the character and still act on them, each with the death rolls survived. */
  brokenBy: v.optional(
    list(v.object({ hazard: v.picklist(HAZARDS), survived: whole({ min: 0, max: 3 }) }), HAZARDS.length),
  ),
  /** The dice that acid rolls against the character next round. */
  acid: v.optional(whole(LIMITS.acid)),
  stealth: v.optional(v.picklist(['hiding', 'ambushing'])),
  /** The motion tracker has been used in this stretch. */
  tracked: v.optional(v.literal(true)),
  /** Extra dice for one roll of this round that carries out a teammate's order. */
  orders: v.optional(v.object({ from: shortText, dice: whole({ min: 1, max: 99 }) })),
  responses: list(v.picklist(RESPONSES), RESPONSES.length),
  panics: list(v.picklist(PANICS), PANICS.length),
  /** The table's own names for responses and panic results. */
  aliases: v.record(v.picklist([...RESPONSES, ...PANICS]), shortText),
  /** First to be settled first. `about` is the action's title, a hazard, or an injury's or a supply's id. */
  owed: list(
    v.object({
      what: v.picklist(['response', 'injury', 'death', 'supply', 'trauma', 'panic', 'acid']),
      about: v.nullable(v.union([shortText, count])),
    }),
    400,
  ),
  session: count,
  /** The round of the fight that the GM runs at a live table. Absent outside one. */
  round: v.optional(count),
  /** The latest round of that fight in which a skill or an attack was rolled. */
  actedIn: v.optional(count),
  /** A panic of 9 or more this session, which risks trauma at its end. */
  shaken: v.boolean(),
  /** The session in which each untrained skill last succeeded. */
  tried: v.record(v.picklist(SKILLS), count),
  talents: entriesOf(talent),
  gear: entriesOf(gear),
  supplies: entriesOf(supply),
  weapons: entriesOf(weapon),
  injuries: entriesOf(injury),
  clocks: clocksSchema,
  help: helpSchema,
});

export type Sheet = v.InferOutput<typeof fields>;
export type Turn = TurnOf<Sheet>;
export type Weapon = Sheet['weapons'][number];
export type Injury = Sheet['injuries'][number];
export type OwedItem = Sheet['owed'][number];

export const BLANK_ENTRIES = {
  talents: { secondPush: null, thrifty: false },
  gear: { quarters: 4, armor: 0, worn: false },
  supplies: { rating: 5, breathing: false },
  weapons: {
    quarters: 4,
    kind: 'rifle',
    reloadQuarters: 1,
    bonus: 0,
    damage: 1,
    minRange: 0,
    maxRange: 2,
    feed: 'ammo',
    ammo: 2,
    fullAmmo: 2,
    reloads: 2,
    piercing: false,
    fullAuto: false,
  },
  injuries: { row: null, limit: null, deathModifier: 0, survived: 0, days: 0, surgery: false },
} as const;

export const WEAPON_KIND_RULES: Kinds<Omit<Weapon, keyof Entry>> = {
  pistol: { usual: { quarters: 2 } },
  rifle: { usual: { maxRange: 3 } },
  melee: { usual: {}, fixed: { feed: 'nothing', minRange: 0, maxRange: 0, fullAuto: false } },
  thrown: { usual: { quarters: 1 }, fixed: { feed: 'nothing', minRange: 0, fullAuto: false } },
  heavy: { usual: { quarters: 8, maxRange: 3 } },
};

export function blankWeapon(kind: WeaponKind): Omit<Weapon, keyof Entry> {
  return newWeapon<Omit<Weapon, keyof Entry>>(BLANK_ENTRIES.weapons, WEAPON_KIND_RULES, kind);
}

export function notStored<T extends { stored?: boolean }>(things: readonly T[]): T[] {
  return things.filter(({ stored }) => !stored);
}

/** The entries whose modifiers on a score or on the load limit count just now. */
function entriesInUse(sheet: Sheet): Entry[] {
  const { talents, weapons, supplies, injuries } = sheet;
  return [...talents, ...gearInUse(sheet), ...notStored(weapons), ...supplies, ...injuries];
}

/** An android that is passing follows every human rule, since each exception would give it away. */
export function playsAsAndroid({ android, passing }: Sheet): boolean {
  return android && !passing;
}

export function maxHealth(sheet: Sheet): number {
  const { ratings, healthBonus } = sheet;
  const bonus = healthBonus + standingBonus(entriesInUse(sheet), 'Health');
  return Math.max(1, Math.ceil((ratings.Strength + ratings.Agility) / 2) + bonus);
}

export function healthOf(sheet: Sheet): number {
  return maxHealth(sheet) - sheet.damage;
}

export function isBroken(sheet: Sheet): boolean {
  return healthOf(sheet) === 0;
}

export function isBrokenBy({ brokenBy = [] }: Sheet, ...hazards: Hazard[]): boolean {
  return brokenBy.some(({ hazard }) => hazards.includes(hazard));
}

export function resolveOf(sheet: Sheet): number {
  const { ratings, resolveBonus } = sheet;
  const bonus = resolveBonus + standingBonus(entriesInUse(sheet), 'Resolve');
  return Math.ceil((ratings.Wits + ratings.Empathy) / 2) + bonus;
}

export function skillOf({ kind }: Weapon): Skill {
  return kind === 'melee' ? 'Close Combat' : 'Ranged Combat';
}

/** Only one suit counts at a time. */
export function armorOf({ gear: items }: Sheet): number {
  const suits = notStored(items).filter(({ worn, quantity }) => worn && quantity > 0);
  return Math.max(0, ...suits.map(({ armor }) => armor));
}

/** Of suits, only the one that counts as armor does anything. */
export function gearInUse(sheet: Sheet): Sheet['gear'] {
  const [items, best] = [notStored(sheet.gear), armorOf(sheet)];
  const suit = items.find(({ armor, worn }) => worn && armor === best);
  return items.filter((item) => item === suit || item.armor === 0);
}

/** All in quarters. What is loaded weighs nothing. */
export function loadOf(sheet: Sheet): { carried: number; limit: number; most: number } {
  const [items, weapons] = [notStored(sheet.gear), notStored(sheet.weapons)];
  const things = [...items, ...weapons].map((item) => item.quarters * item.quantity);
  const reloads = weapons.map((each) => (each.feed === 'nothing' ? 0 : each.reloads * each.reloadQuarters));
  const bonus = 4 * loadBonus(entriesInUse(sheet));
  const isDoubled = sheet.talents.some(({ doubleLoad, quantity }) => doubleLoad && quantity > 0);
  const strength = sheet.ratings.Strength * (isDoubled ? 2 : 1);
  const [limit = 0, most = 0] = [8, 16].map((each) => Math.max(0, strength * each + bonus));
  return { carried: sum([...things, ...reloads]), limit, most };
}

export function nameOf({ aliases }: Sheet, result: Response | Panic): string {
  return aliases[result] || result;
}

export const sheetSchema: v.GenericSchema<Sheet> = v.pipe(
  fields,
  v.check((sheet) => healthOf(sheet) >= 0, 'damage is more than maximum Health'),
);
