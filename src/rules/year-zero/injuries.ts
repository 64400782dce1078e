import * as v from 'valibot';
import type { Reading } from '../core/engine/readings';
import type { Turn } from '../core/engine/turn';
import type { EntryOptions } from '../core/sheet/entries';
import { whole } from '../core/sheet/fields';

export const INJURY_ROWS = { min: 1, max: 66 } as const;

export const rolledInjuryFields = {
  /** Its number on the game's table of injuries. */
  row: v.nullable(whole(INJURY_ROWS)),
  /** It was rolled, and is only a row's number until the player writes it in from the book. */
  unwritten: v.optional(v.literal(true)),
};

export function firstUnwritten<T extends { unwritten?: boolean }>(injuries: readonly T[]): T | undefined {
  return injuries.find(({ unwritten }) => unwritten);
}

/** Any edit counts as writing it in, which copies the book's row and so leaves the result that gave the injury open. */
export function markWritten(
  turn: Turn<unknown>,
  injuries: readonly { id: number; unwritten?: boolean }[],
  { id, edit, by }: EntryOptions,
): void {
  turn.wording = id !== null && edit !== null && !by;
  for (const injury of injuries) if (injury.id === id) delete injury.unwritten;
}

/** How often each injury threatens death. `roll` is the game's name for that roll. */
export function lethalityReadings(
  injuries: readonly { id: number; name: string; limit: string | null }[],
  roll: string,
): Reading[] {
  return injuries.map(({ id, name, limit }) => ({
    id: `lethality ${id}`,
    label: name,
    value: limit ? `a ${roll} every ${limit}` : 'not lethal',
  }));
}

export function rolledText({ row, unwritten }: { row: number | null; unwritten?: boolean }): string {
  return [row && `row ${row}`, unwritten && 'to be written in from the book'].filter(Boolean).join(', ');
}

/** An injury of the player's book, with as many of its fields as the book gives. */
export interface BookInjury {
  name: string;
  row?: unknown;
  location?: unknown;
}

/** What the book has for a rolled row. `location` is given where each has a table of its own. */
export function injuryIn(
  book: readonly BookInjury[] = [],
  row: number,
  location?: string,
): { name: string } | undefined {
  return book.findLast((injury) => injury.row === row && injury.location === location);
}
