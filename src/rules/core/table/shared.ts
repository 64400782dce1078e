import * as v from 'valibot';
import type { Command } from '../engine/game';
import { count, shortText } from '../sheet/fields';

/** Names the shared thing that a sheet takes part in, and counts the teammates' changes that it holds. Undo takes both back. */
export const sharingSchema = v.optional(v.object({ id: shortText, merged: count, slot: count }));
export type Sharing = NonNullable<v.InferOutput<typeof sharingSchema>>;

type GameData = Record<string, unknown>;

/** A part of the sheet that several characters have in common. One seat keeps it, and the others send it patches. */
export interface Shareable<S, Part extends GameData = GameData, Patch extends GameData = GameData> {
  noun: string;
  schema: v.GenericSchema<unknown, Part>;
  partOf(sheet: S): Part;
  nameOf(part: Part): string;
  sharingOf(sheet: S): Sharing | undefined;
  /** Null if the two are the same. */
  diff(from: Part, to: Part): Patch | null;
  /** Gives the same object if the patch cannot be read, or no longer fits. */
  patched(part: Part, patch: Patch): Part;
  /** Puts the part on a sheet. With no `sharing`, the sheet goes its own way from then on. */
  command(part: Part, sharing: Sharing | undefined): Command;
}
