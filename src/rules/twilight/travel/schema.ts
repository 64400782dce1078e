import * as v from 'valibot';
import { drivenSchema, RATIONS, sharedSchema } from '../../core/party/day';
import { count, list, longText, shortText } from '../../core/sheet/fields';
import { SEASONS, TERRAINS, WEATHERS } from '../tables';

const shiftEntrySchema = v.object({
  shift: count,
  /** Empty if the soldier has only done something that takes no shift, such as navigating. */
  task: shortText,
  /** The task has been done, and is not only planned. */
  isDone: v.boolean(),
  result: v.optional(longText),
  hexes: v.optional(count),
  /** The roles that were taken on beside the task's own. */
  roles: v.optional(list(shortText, 3)),
  vehicle: v.optional(drivenSchema),
});
export type ShiftEntry = v.InferOutput<typeof shiftEntrySchema>;

const upkeepSchema = v.object({ list: v.picklist(['weapons', 'vehicles']), id: count, isDone: v.boolean() });
export type Upkeep = v.InferOutput<typeof upkeepSchema>;

const yieldsSchema = v.partial(v.object({ damage: count, stress: count, gathered: count, meat: count }));
export type Yields = v.InferOutput<typeof yieldsSchema>;

export const MOST_UNSHARED = 8;

export const travelSchema = v.object({
  terrain: v.picklist(TERRAINS),
  season: v.picklist(SEASONS),
  weather: v.optional(v.picklist(WEATHERS)),
  /** Shifts that have passed, four to a day. */
  shifts: count,
  /** After the time has been set back: how many days have already ended, and are not paid for again. */
  daysEnded: v.optional(count),
  sleptToday: v.boolean(),
  /** The rations that were taken before the day's end. */
  takenToday: list(v.picklist(['food', 'water']), 2),
  /** The shift in which a specialty's teacher last failed. */
  failedLesson: v.nullable(count),
  marchesToday: count,
  daysStarving: count,
  /** The latest shift was spent resting or asleep, which is when XP is spent. */
  resting: v.boolean(),
  /** The Recon successes that hide the camp. */
  hiddenCamp: v.nullable(count),
  /** What the table last said that a shift's rest heals, that gathering brings and that a kill gives. */
  yields: v.optional(yieldsSchema),
  /** What has been used this week. */
  upkeep: v.optional(v.array(upkeepSchema)),
  /** The party's calendar that `shifts` was last set to. */
  goesBy: v.optional(shortText),
  /** Today's tasks with a party. */
  rota: v.optional(list(shiftEntrySchema, 8)),
  /** The party's sharing at a day's end takes nothing from this soldier. */
  keepsRations: v.optional(v.boolean()),
  shared: v.optional(sharedSchema),
  /** The latest shares that turned out not to be there. An undo on the giver's side can report one again. */
  unshared: v.optional(list(v.object({ day: count, ration: v.picklist(RATIONS) }), MOST_UNSHARED)),
});
