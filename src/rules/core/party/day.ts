import * as v from 'valibot';
import { count, list, longText, shortText } from '../sheet/fields';

// A party's day: the one that the GM's screen keeps, and what each sheet says of its own part in it.

/** A sheet that has missed more shifts than this takes the party's day as a latecomer does, so that a week's absence starves nobody. */
export const MOST_CAUGHT_UP = 12;

export const MOST_GIVEN = 60;

export const RATIONS = ['food', 'water'] as const;
export type Ration = (typeof RATIONS)[number];

/** The terrain, the weather and so on, by the game's own ids. */
const settingSchema = v.record(shortText, shortText);
export type Setting = v.InferOutput<typeof settingSchema>;

const personSchema = v.object({ id: shortText, name: shortText });
const shareSchema = v.object({ ration: v.picklist(RATIONS), from: personSchema, to: personSchema });
export type Share = v.InferOutput<typeof shareSchema>;

/** A ration that the seat `from` gave at the end of `shift`, as `calendar` counted it. */
const givenSchema = v.object({
  calendar: shortText,
  shift: count,
  ration: v.picklist(RATIONS),
  from: shortText,
  to: personSchema,
});
export type Given = v.InferOutput<typeof givenSchema>;

/** The shares that one sheet gave or had at the end of a day. */
export const sharedSchema = v.object({ day: count, shares: list(shareSchema, 32) });

export const partyDaySchema = v.object({
  /** Changes whenever the time is set rather than passed. A sheet that has another takes the time and pays nothing. */
  calendar: shortText,
  shift: count,
  setting: settingSchema,
  /** The GM has yet to touch the time, so it gives way to a soldier who comes with a later one. */
  isProvisional: v.optional(v.boolean()),
  /** The latest shifts that have passed, for the sheets that have yet to pass them. */
  past: list(
    v.object({ shift: count, setting: settingSchema, shares: list(shareSchema, 32) }),
    MOST_CAUGHT_UP,
  ),
  /** The shares of earlier days too, for a giver whose sheet is too far behind to pass those shifts, or was away when the time was set. */
  given: v.optional(list(givenSchema, MOST_GIVEN)),
});
export type PartyDay = v.InferOutput<typeof partyDaySchema>;

/** The vehicle that a task drives. `key` tells it from every other in the party, and `name` is only for reading. */
export const drivenSchema = v.object({ key: shortText, name: shortText });
export type Driven = v.InferOutput<typeof drivenSchema>;

const shownTaskSchema = v.object({
  shift: count,
  label: shortText,
  /** The task has been done, and is not only planned. */
  isDone: v.boolean(),
  /** It is only planned, and comes to nothing unless its player rolls it. */
  awaitsRoll: v.optional(v.boolean()),
  /** What came of it, to follow the character's name. */
  result: v.optional(longText),
  hexes: v.optional(count),
  moves: v.optional(v.picklist(['drives', 'on foot'])),
  /** What it takes on that only one of the party may do in a shift. */
  roles: list(shortText, 4),
  vehicle: v.optional(drivenSchema),
});
export type ShownTask = v.InferOutput<typeof shownTaskSchema>;

const sharedVehicleSchema = v.object({
  id: count,
  name: shortText,
  reliability: count,
  travelOnRoad: count,
  travelOffRoad: count,
  fuel: count,
  fuelUse: count,
  fuelType: shortText,
});
export type SharedVehicle = v.InferOutput<typeof sharedVehicleSchema>;

export const MOST_SHARED_VEHICLES = 6;

export const ownDaySchema = v.object({
  /** The GM's seat and the `calendar` that the sheet goes by, if it has ever taken a party's. */
  goesBy: v.optional(shortText),
  shift: count,
  setting: settingSchema,
  tasks: list(shownTaskSchema, 8),
  stores: v.object({ food: count, water: count, fuel: count }),
  /** What it has yet to have today, and what it is already suffering from the lack of. */
  needs: list(v.picklist([...RATIONS, 'sleep']), 3),
  lacks: list(v.picklist([...RATIONS, 'sleep']), 3),
  keepsRations: v.optional(v.boolean()),
  shared: v.optional(sharedSchema),
  vehicles: list(sharedVehicleSchema, MOST_SHARED_VEHICLES),
});
export type OwnDay = v.InferOutput<typeof ownDaySchema>;

/** One of the party, as any phone at the table sees them. */
export interface Traveller {
  id: string;
  name: string;
  day: OwnDay;
}

/** What a sheet is told to do by the party's day. */
export type ShiftCommand = { type: 'shift'; shift: number; setting: Setting } & (
  | { goesBy: string; isLatecomer?: boolean; owes?: Given[] }
  /** It passes the shift before `shift`. `seat` is the sheet's own, by which it finds its part in the `shares`. With `missedDay`, it saw none of that day. */
  | { passes: true; seat: string; shares: Share[]; keepsFight: boolean; missedDay?: boolean }
);

export const calendarKey = (gm: string, { calendar }: Pick<PartyDay, 'calendar'>): string =>
  `${gm} ${calendar}`;

/** How the name of a calendar begins if it was taken from a soldier, and not set by the GM. */
export const ADOPTED = 'adopted';

/** Whether a provisional day gives way to this sheet's. It does not if the sheet only has a time that the GM gave it, and has undone. */
export function hasLaterDay({ goesBy = '', shift }: OwnDay, gm: string, day: PartyDay): boolean {
  const isFromGm =
    goesBy === calendarKey(gm, day) ||
    (goesBy.startsWith(`${gm} `) && !goesBy.startsWith(`${gm} ${ADOPTED}`));
  return Boolean(day.isProvisional) && shift > day.shift && !isFromGm;
}

/** The command that takes a sheet on from this shift, or null if the GM's screen no longer has that one. */
export function passCommand(
  { day, fight }: { day?: PartyDay; fight: unknown },
  from: number,
  seat: string,
): Extract<ShiftCommand, { passes: true }> | null {
  const passed = day?.past.find(({ shift }) => shift === from);
  if (!passed) return null;
  return {
    type: 'shift',
    shift: from + 1,
    setting: passed.setting,
    passes: true,
    seat,
    shares: passed.shares,
    // A fight that is on now began after that shift, and a sheet that is catching up may be in it already.
    keepsFight: Boolean(fight),
  };
}
