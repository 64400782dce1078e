import * as v from 'valibot';
import type { Game } from '../../../rules/core/engine/game';
import { publicSheet } from '../../../rules/core/sheet/privacy';
import { upgrade, versionOf } from '../../../storage/migrate';
import type { DatedNote } from '../../../storage/records';
import { handoutKeySchema } from '../../../table/handouts/terms';
import { MOST_RECEIPTS, type Parcel, type ParcelOf } from '../../../table/protocol/parcels';

/** How many of a player's latest answers are sent again to a screen that lacks them. */
export const MOST_RESENT = 20;

/** The answers that have passed between a character and one other seat. */
export const answersWith = (notes: readonly DatedNote[], seat: string): DatedNote[] =>
  notes.filter(({ id, handout }) => handout?.otherSeat === seat && v.is(handoutKeySchema, id));

/** Tells a player which of their answers the GM's screen has. It lists more than they look for, since the two sides' orders can differ. */
export function answersReceipt(notes: readonly DatedNote[], to: string): Parcel | [] {
  const keys = answersWith(notes, to).map(({ id }) => id);
  return keys.length > 0 ? { kind: 'receipt', to, keys: keys.slice(-2 * MOST_RESENT) } : [];
}

/** The keys of the latest handouts among a character's notes. */
export function receiptsIn(notes: readonly DatedNote[]): string[] {
  const keys = notes.flatMap(({ id, handout }) => (handout && !handout.isAnswer ? id : []));
  return keys.slice(-MOST_RECEIPTS).filter((key) => v.is(handoutKeySchema, key));
}

/** The sheet for the GM, without its private things. Notes and handouts are stored apart, so they are not sent either. */
export function sheetParcel(game: Game, sheet: unknown, to: string): Parcel {
  return { kind: 'sheet', to, version: versionOf(game), sheet: publicSheet(game, sheet) };
}

/** A sheet that has come from a player is input, and is checked and migrated as a backup's is. Null if it cannot be read. */
export function sheetIn(game: Game, parcel: ParcelOf<'sheet'>): unknown {
  const read = upgrade(game, parcel);
  return 'problem' in read ? null : read.sheet;
}
