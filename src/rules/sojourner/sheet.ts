import * as v from 'valibot';
import { isOneOf } from '../core/dice/tables';
import { refuse, type Turn as TurnOf } from '../core/engine/turn';
import { clocksSchema } from '../core/sheet/clocks';
import { entriesOf, entryFields } from '../core/sheet/entries';
import { count, list, longText, shortText, whole } from '../core/sheet/fields';
import {
  COSTS,
  OWED_ITEMS,
  DICE,
  EDGE_METHODS,
  EFFECT_NAMES,
  EVENT_DIE,
  HELD_STATUSES,
  PLACES,
  SIZES,
  SKILLS,
  SLOTS,
  TRACKS,
  TRAITS,
  WEAPONS,
} from './tables';
import { helpSchema } from '../core/sheet/help';

export const LIMITS = {
  boosts: { min: 0, max: DICE.length - 1 },
  /** 0 until the player has entered it. */
  track: { min: 0, max: 40 },
  figure: { min: 0, max: 20 },
  spaces: { min: 1, max: 999 },
  tally: { min: 0, max: 9999 },
  boonFrom: { min: 2, max: EVENT_DIE },
  bane: { min: 0, max: 14 },
} as const;

export const PROFILE = [
  'Ancestry',
  'Background',
  'Class',
  'Personality',
  'Motivation',
  'Objectives',
] as const;

const figure = whole(LIMITS.figure);
const spaces = whole(LIMITS.spaces);
const track = whole(LIMITS.track);
const tally = whole(LIMITS.tally);
/** A Boon of the player's own, which has no name if there is none. */
const ownBoon = {
  boon: shortText,
  boonFrom: whole(LIMITS.boonFrom),
  /** A skill, an ability, a trait or `ANY_ROLL`. Null is whenever the entry itself is used. */
  boonOn: v.nullable(shortText),
};

const skill = v.object({ ...entryFields, boosts: whole(LIMITS.boosts), physical: v.boolean() });
const ability = v.object({
  ...entryFields,
  ...ownBoon,
  /** Null for one that is never used as a move. */
  cost: v.nullable(v.picklist(COSTS)),
  traits: list(v.picklist(TRAITS), TRAITS.length),
  skill: v.nullable(shortText),
  stress: figure,
});
const item = v.object({
  ...entryFields,
  ...ownBoon,
  place: v.picklist(PLACES),
  burden: figure,
  price: tally,
  paid: v.optional(v.literal(true)),
  weapon: v.nullable(v.picklist(WEAPONS)),
  thrown: v.boolean(),
  twoHanded: v.boolean(),
  reach: spaces,
  increment: spaces,
  maxRange: spaces,
  blocksStress: figure,
  blocksDamage: figure,
});

export const ENTRY_SCHEMAS = { skills: skill, abilities: ability, items: item };

const effect = v.object({
  name: v.picklist(EFFECT_NAMES),
  /** How many more of your turns start before it lapses. Null if turns do not end it. */
  turns: v.nullable(count),
  /** The readied ability, or the id of the weapon just used. */
  about: shortText,
  note: shortText,
});

const fight = v.object({
  round: count,
  /** Where the round stands in relation to your unit's turn. */
  phase: v.picklist(['before', 'own', 'after']),
  slots: list(v.picklist(SLOTS), SLOTS.length),
  /** The instants used this round. */
  instants: list(shortText, 200),
  /** The Spaces moved this turn. */
  moved: count,
});

/** What the rules that we have leave open. Null is not picked yet. */
const table = v.object({
  edge: v.nullable(v.picklist(EDGE_METHODS)),
  tiesSucceed: v.nullable(v.boolean()),
  /** The highest Event Die face that is a Bane. 0 announces none. */
  bane: whole(LIMITS.bane),
  vulnerableAt: v.picklist(TRACKS),
  jumpByResult: v.boolean(),
  /** The player has been asked for these, and is not asked again. */
  asked: v.optional(v.boolean()),
});

const fields = v.object({
  name: shortText,
  creating: v.boolean(),
  profile: v.object(v.entriesFromList(PROFILE, longText)),
  table,
  boosts: v.object(v.entriesFromList(SKILLS, whole(LIMITS.boosts))),
  physical: list(v.picklist(SKILLS), SKILLS.length),
  size: v.picklist(SIZES),
  /** Speed before any status changes it. */
  speed: figure,
  Vitality: track,
  Stamina: track,
  /** The figures that Quick start made up. */
  examples: list(v.picklist(TRACKS), TRACKS.length),
  Damage: track,
  Blight: track,
  Stress: track,
  Fatigue: track,
  Luck: tally,
  Fortune: tally,
  Money: tally,
  Experience: tally,
  /** Stored, since dying outlasts healing until the turn ends, and stable looks the same in numbers. */
  down: v.nullable(v.picklist(['Dying', 'Stable'])),
  dead: v.boolean(),
  statuses: list(v.picklist(HELD_STATUSES), HELD_STATUSES.length),
  hiddenFrom: shortText,
  breathDie: v.picklist(DICE),
  effects: list(effect, 60, 'effects'),
  owed: list(v.picklist(OWED_ITEMS), OWED_ITEMS.length),
  encounters: count,
  fight: v.nullable(fight),
  skills: entriesOf(skill),
  abilities: entriesOf(ability),
  items: entriesOf(item),
  clocks: clocksSchema,
  help: helpSchema,
});

export type Sheet = v.InferOutput<typeof fields>;
export type Turn = TurnOf<Sheet>;
export type Item = Sheet['items'][number];
export type OwnAbility = Sheet['abilities'][number];
export type Effect = Sheet['effects'][number];
export type Fight = NonNullable<Sheet['fight']>;
export type TableSettings = Sheet['table'];

export const BLANK_ENTRIES = {
  skills: { boosts: 0, physical: false },
  abilities: { cost: null, traits: [], skill: null, stress: 0, boon: '', boonFrom: EVENT_DIE, boonOn: null },
  items: {
    place: 'stowed',
    burden: 1,
    price: 0,
    weapon: null,
    thrown: false,
    twoHanded: false,
    reach: 1,
    increment: 5,
    maxRange: 20,
    blocksStress: 0,
    blocksDamage: 0,
    boon: '',
    boonFrom: EVENT_DIE,
    boonOn: null,
  },
} as const;

export function skillNames(sheet: Sheet): string[] {
  return [...SKILLS, ...sheet.skills.map(({ name }) => name)];
}

export function skillOf(sheet: Sheet, name: string): { boosts: number; physical: boolean } {
  if (isOneOf(SKILLS, name)) return { boosts: sheet.boosts[name], physical: sheet.physical.includes(name) };
  return sheet.skills.find((each) => each.name === name) ?? refuse('That skill is no longer on the sheet.');
}

export function dieFor(boosts: number): number {
  return 4 + 2 * boosts;
}

export function dieOf(sheet: Sheet, name: string): number {
  return dieFor(skillOf(sheet, name).boosts);
}

export const sheetSchema: v.GenericSchema<Sheet> = v.pipe(
  fields,
  v.check((sheet) => sheet.creating || TRACKS.every((name) => sheet[name] > 0), 'Vitality or Stamina is 0'),
  v.check((sheet) => sheet.Damage + sheet.Blight <= sheet.Vitality, 'Damage and Blight exceed Vitality'),
);
