import * as v from 'valibot';
import { count, list } from '../../rules/core/sheet/fields';
import { idSchema } from '../../storage/records';

/** A squad, or a patch to one. The game's `Shareable` checks the fields, since only the game knows them. */
const gameData = v.looseObject({});
export type GameData = v.InferOutput<typeof gameData>;

const patchNumbers = v.pipe(v.record(idSchema, count), v.maxEntries(200));

/** The shared squad as its keeper has it. `term` counts its keepers, and `edition` its changes. */
export const keptSquadSchema = v.object({
  id: idSchema,
  keeper: idSchema,
  term: count,
  edition: count,
  part: gameData,
  /** For each seat, the number of its last patch that the keeper has dealt with, and of its last that no longer fitted. */
  applied: patchNumbers,
  voided: patchNumbers,
});
export type KeptSquad = v.InferOutput<typeof keptSquadSchema>;

const outboxSchema = list(v.object({ number: count, patch: gameData }), 5000);

/** What a seat says of the shared squad. `agreed` is left out where the keeper's own seat has it. */
export const seatSquadSchema = v.object({
  id: idSchema,
  agreed: v.optional(keptSquadSchema),
  outbox: outboxSchema,
});

/** What a character's record holds of the shared squad. */
export const sharedSchema = v.object({
  agreed: keptSquadSchema,
  /** This character's own patches. Some that the keeper has applied stay, in case the keeper is lost. */
  outbox: outboxSchema,
  /** The squad as it was last put on the sheet. */
  shown: gameData,
  /** The latest of the squadmates' changes, which are laid over an older sheet again after an undo, and how many there have been. */
  patches: v.array(gameData),
  merged: count,
  /** The revision at which one of this character's changes was last dropped. Earlier steps send nothing to the whole squad. */
  beatenAt: v.optional(count),
});
export type Shared = v.InferOutput<typeof sharedSchema>;
