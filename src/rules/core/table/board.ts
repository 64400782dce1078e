import * as v from 'valibot';
import { ownDaySchema, partyDaySchema } from '../party/day';
import { clocksSchema } from '../sheet/clocks';
import { count, finite, list, longText, shortText } from '../sheet/fields';

export const MOST_FOES = 60;

const shownFoeSchema = v.object({
  id: count,
  name: shortText,
  isOut: v.boolean(),
  /** What an attack on it has to know, in words and by the game's own ids. */
  guard: v.optional(v.object({ text: shortText, figures: v.record(shortText, finite) })),
  /** How it is doing, in words. */
  harm: v.optional(longText),
  /** The foe is overcome by ticks, as a clock is. */
  isClock: v.optional(v.boolean()),
});
export type ShownFoe = v.InferOutput<typeof shownFoeSchema>;

/** All that players may see of the GM's screen. It travels in the GM's seat. */
export const boardSchema = v.object({
  game: shortText,
  /** The mission's name, and the number of its present scene. A scene's name stays with the GM. */
  mission: v.optional(v.object({ name: shortText, scene: v.optional(count) })),
  foes: list(shownFoeSchema, MOST_FOES),
  clocks: clocksSchema,
  day: v.optional(partyDaySchema),
  fight: v.nullable(
    v.object({
      id: count,
      round: count,
      /** Who acts when, first to last. `seat` is a character's id. */
      order: list(
        v.object({
          name: longText,
          rank: finite,
          seat: v.optional(shortText),
          isTurn: v.optional(v.boolean()),
        }),
        100,
      ),
    }),
  ),
});
export type Board = v.InferOutput<typeof boardSchema>;

/** What a GM needs to know of a character, beyond its card. */
export const briefSchema = v.object({
  armor: longText,
  toRoll: list(longText, 12),
  /** Where its initiative has left it. */
  turn: v.optional(shortText),
  /** What it would lose if the table moved on now, such as "2 activities left". */
  unused: v.optional(shortText),
  /** The round of the present fight in which it has acted, by its own count. */
  actedIn: v.optional(count),
  day: v.optional(ownDaySchema),
  /** The group action that it leads, with the best result so far, or that it has `joined` and has yet to roll for. */
  groupAction: v.optional(
    v.object({
      action: shortText,
      best: v.optional(longText),
      joined: v.optional(v.object({ name: shortText, seat: v.optional(shortText) })),
    }),
  ),
});
export type Brief = v.InferOutput<typeof briefSchema>;
