import * as v from 'valibot';
import type { Turn as TurnOf } from '../core/engine/turn';
import { clocksSchema } from '../core/sheet/clocks';
import { entriesOf, entryFields } from '../core/sheet/entries';
import { count, list, longText, shortText, whole } from '../core/sheet/fields';
import { abilitySchema, levelOf, SQUAD_LIMITS, squadSchema } from './squad-sheet';
import {
  ACTIONS,
  ACTIONS_OF,
  SIZE_NAMES,
  SIZES,
  XP_TRACKS,
  type Attribute,
  type Side,
  type Size,
} from './tables/actions';
import { CATEGORIES, LOADS } from './tables/gear';
import { ENTANGLEMENTS } from './tables/missions';
import { PLAYBOOKS } from './tables/playbooks';
import { helpSchema } from '../core/sheet/help';
import { sharingSchema } from '../core/table/shared';

export const PROFILE = [
  'Call sign',
  'Pronouns',
  'Look',
  'History',
  'Tragedy',
  'Opening',
  'Your drive',
  'Allies',
] as const;
export const VEHICLE_PROFILE = ['Vehicle name', 'Model', 'Maker', 'Vehicle’s look'] as const;

export const DRIVE_CLOCK = 4;
export const CONNECTION_CLOCK = 4;
export const ENHANCE_TRACK = 6;
export const FATAL = 4;
export const GEAR_LIMITS = { min: 0, max: 9 } as const;

const stock = whole(SQUAD_LIMITS.stock);
const small = whole(GEAR_LIMITS);

export const gearSchema = v.object({
  ...entryFields,
  load: small,
  declared: v.boolean(),
  category: v.picklist(CATEGORIES),
  fine: v.boolean(),
  armor: v.boolean(),
  junk: v.boolean(),
  uses: small,
  spent: small,
});

/** What a pilot and a vehicle both have. */
const body = {
  load: v.picklist(LOADS),
  gear: entriesOf(gearSchema),
  /** Harm, or damage. */
  wounds: entriesOf(v.object({ ...entryFields, level: whole({ min: 1, max: FATAL }) })),
  /** Ticks on the healing clock, or the mend clock. */
  mending: small,
  /** Going on with full stress, or with no quirk left. */
  dire: v.boolean(),
};

const owedItem = v.variant('what', [
  v.object({ what: v.literal('scar') }),
  v.object({ what: v.literal('quirks'), count: stock }),
  /** A further roll on the entanglement table, in the column for this status. */
  v.object({ what: v.literal('trouble'), status: whole(SQUAD_LIMITS.status) }),
  v.object({ what: v.literal('entanglement'), name: v.picklist(ENTANGLEMENTS) }),
  /** `ticks` is what the connection had before cutting loose. */
  v.object({ what: v.literal('overindulgence'), connection: count, ticks: small }),
]);

const tour = v.object({
  scarred: v.boolean(),
  activities: stock,
  freeUpkeep: v.boolean(),
  trained: list(v.picklist(XP_TRACKS), XP_TRACKS.length),
  cutLoose: v.boolean(),
  /** Bad news from home, which calls for Cut Loose. */
  letter: v.boolean(),
  /** The latest activity was Collect, so supplies trade one for one. */
  collecting: v.boolean(),
});

export const MOST_ENDED_GROUPS = 8;

/** The action that a group rolls, and for its leader each pilot's result, from 0 for a failure. */
const groupAction = v.object({
  action: v.picklist(ACTIONS),
  /** The leader's seat. Seats tell pilots of one name apart, and an earlier version stored none. */
  leader: v.optional(shortText),
  results: list(
    v.object({
      by: shortText,
      seat: v.optional(shortText),
      /** The squadmate's step that rolled it, which they can still undo. */
      step: v.optional(shortText),
      band: whole({ min: 0, max: 3 }),
    }),
    40,
  ),
});
export type Group = v.InferOutput<typeof groupAction>;

const fields = v.object({
  name: shortText,
  creating: v.boolean(),
  playbook: v.nullable(v.picklist(PLAYBOOKS)),
  profile: v.record(v.picklist([...PROFILE, ...VEHICLE_PROFILE]), longText),
  ratings: v.object(v.entriesFromList(ACTIONS, whole({ min: 0, max: 4 }))),
  xp: v.object(v.entriesFromList(XP_TRACKS, stock)),
  /** XP that may go on any track. */
  unplacedXp: stock,
  /** Only those that differ from the book's. */
  sizes: v.record(v.picklist(SIZE_NAMES), count),
  stress: stock,
  scars: list(shortText, SIZES['Scar boxes'].max),
  sparkSpent: v.boolean(),
  /** Ticks on both Drive clocks together. */
  drive: whole({ min: 0, max: 2 * DRIVE_CLOCK }),
  abilities: entriesOf(abilitySchema),
  connections: entriesOf(
    v.object({
      ...entryFields,
      ticks: whole({ min: 0, max: CONNECTION_CLOCK }),
      beliefs: list(longText, CONNECTION_CLOCK),
      rival: v.boolean(),
    }),
  ),
  pilot: v.object(body),
  vehicle: v.object({
    ...body,
    quirks: entriesOf(v.object({ ...entryFields, exhausted: v.boolean() })),
    lastQuirk: v.nullable(count),
    breakdown: small,
    enhance: stock,
  }),
  /** This pilot's part in the current mission and its downtime. */
  tour,
  /** What a squadmate's ending the last downtime did to this pilot, in case they undo it. */
  lastTour: v.optional(v.object({ number: count, tour, sparkSpent: v.boolean(), stress: count })),
  squad: squadSchema,
  sharing: sharingSchema,
  /** The group action that this pilot is in: its leader's name, or a boolean for the leader. Only an earlier version's is ever true. */
  group: v.optional(v.union([shortText, v.boolean()])),
  groupAction: v.optional(groupAction),
  /** The latest group actions that this pilot led, oldest first. A result can still arrive for one, or be changed. */
  endedGroups: v.optional(list(groupAction, MOST_ENDED_GROUPS)),
  /** What the sheet is waiting for, in the order that it is settled. */
  owed: list(owedItem, 50),
  clocks: clocksSchema,
  help: helpSchema,
});

export type Sheet = v.InferOutput<typeof fields>;
export type Turn = TurnOf<Sheet>;
export type Gear = Sheet['pilot']['gear'][number];
export type Wound = Sheet['pilot']['wounds'][number];
export type Quirk = Sheet['vehicle']['quirks'][number];
export type Connection = Sheet['connections'][number];
export type OwedItem = Sheet['owed'][number];

export const WOUND_WORD = { pilot: 'harm', vehicle: 'damage' } as const;

export function blankTour(): Sheet['tour'] {
  return {
    scarred: false,
    activities: 0,
    freeUpkeep: true,
    trained: [],
    cutLoose: false,
    letter: false,
    collecting: false,
  };
}

export function sizeOf({ sizes }: Sheet, size: Size): number {
  return sizes[size] ?? SIZES[size].usual;
}

export function attributeRating({ ratings }: Sheet, attribute: Attribute): number {
  return ACTIONS_OF[attribute].filter((action) => ratings[action] > 0).length;
}

export function actionCap({ squad }: Sheet): number {
  return levelOf(squad, 'Mastery') ? 4 : 3;
}

export function freshQuirks({ vehicle }: Sheet): Quirk[] {
  return vehicle.quirks.filter(({ exhausted }) => !exhausted);
}

/** How a pilot or a vehicle has left play for good, if it has. */
export function fateOf(sheet: Sheet, side: Side): string | null {
  if (sheet[side].wounds.some(({ level }) => level === FATAL)) return side === 'pilot' ? 'Dead' : 'Destroyed';
  if (side === 'pilot') return sheet.scars.length >= sizeOf(sheet, 'Scar boxes') ? 'Retired' : null;
  return sheet.vehicle.breakdown >= sizeOf(sheet, 'Breakdown boxes') ? 'Scrapped' : null;
}

export const sheetSchema: v.GenericSchema<Sheet> = v.pipe(
  fields,
  v.check(
    (sheet) =>
      SIZE_NAMES.every(
        (size) => sizeOf(sheet, size) >= SIZES[size].min && sizeOf(sheet, size) <= SIZES[size].max,
      ),
    'sizes has a track that is too short or too long',
  ),
  v.check((sheet) => sheet.stress <= sizeOf(sheet, 'Stress boxes'), 'stress is more than its track holds'),
);
