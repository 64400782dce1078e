import * as v from 'valibot';
import { count, list, shortText } from '../../rules/core/sheet/fields';

/** Where a fight stands. `fight` is an id that no other fight has, even on a screen that was restored from a backup. */
const position = { fight: shortText, round: count, isOver: v.boolean() };

/** What the GM's seat states of the round. A seat that states nothing moves no sheet. */
export const statedRoundSchema = v.object({
  ...position,
  /** The round in which a sheet that is new to the fight takes it up: the one that it began in, or that Undo came back to. */
  firstRound: count,
  /** The screen was restored, or moved to another device, in mid-fight. Sheets that are in a fight stay in it. */
  resumes: v.boolean(),
  /** For a fight that resumes: the fight and round that the GM's former seat last stated, if this screen heard them. */
  takesOver: v.optional(v.object(position)),
  /** The GM got here by Undo. A fight whose start was undone is over, in round 0. */
  isUndo: v.boolean(),
});
export type StatedRound = v.InferOutput<typeof statedRoundSchema>;

/** The GM's latest fights, last stated last. `number` is the fight's id on the GM's own sheet. */
export const fightsSchema = list(v.object({ number: count, stated: statedRoundSchema }), 8);

/** The round that a sheet had reached in each of some fights, the latest last. */
export const reachedSchema = list(v.object({ fight: shortText, round: count }), 8);

/** How far a player's sheet has followed. `trail` has the latest steps that the table made, each with where it took the sheet. */
export const followedSchema = v.object({
  ...position,
  trail: list(v.object({ ...position, step: shortText }), 20),
  /** The round that the sheet had reached in each of the fights before, which the GM's Undo can go back to. */
  earlier: v.optional(reachedSchema),
});
export type Followed = v.InferOutput<typeof followedSchema>;
