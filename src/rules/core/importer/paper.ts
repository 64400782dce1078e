import type { BookKind } from '../book/kind';
import { renaming } from '../engine/common-moves';
import type { Command } from '../engine/game';
import { NAME_LENGTH, NOTE_LENGTH } from '../sheet/fields';
import type { FinalEntry } from './character';
import type { ImportedEntry, ImportedFields } from './imported';

// How a game describes its paper page. `read-paper.ts` reads what the player has written there.

export interface RatingField {
  kind: 'rating';
  counter: string;
  /** What each value is called, from `lowest` up. */
  steps: readonly string[];
  lowest: number;
}

export interface ListField {
  kind: 'list';
  holds: BookKind;
  /** A line goes to one of these kinds instead if that reads more of its figures, as "Air 2" under Gear does. */
  neighbours?: readonly BookKind[];
  example: string;
  /** The field that a lone number in brackets is, where that is no quantity: "Vest (2)" under Armor. */
  bracketed?: string;
  /** What follows from a line being in this box. The line's own fields win. */
  implies?(entry: ImportedEntry): ImportedFields;
}

/** A box on the paper sheet. What the player has put in it is kept as text, under its label. */
export type PaperField = { label: string; hint?: string } & (
  | RatingField
  | ListField
  /** One that `fills` is at its maximum if it is left empty. */
  | { kind: 'number'; counter: string; fills?: boolean }
  | { kind: 'text'; most: number; lines?: number; command(text: string): Command }
  /** With no command, it is for the page's `place` to read. */
  | { kind: 'choice'; options: readonly string[]; command?(option: string): Command }
  /** One name a line. */
  | { kind: 'names'; commands(names: string[]): Command[] }
);

export type Written = Readonly<Record<string, string>>;

export interface Paper<S = unknown> {
  sections: readonly { title: string; fields: readonly PaperField[] }[];
  /** The sheet that the page is copied onto, if a blank one holds things that a played character may not have. */
  start?(): S;
  /** Entries that every character has, unless one of that name is typed. */
  usualEntries?: readonly ImportedEntry[];
  /** For a game that puts some entries on the sheet all together. It edits the sheet, and gives back the other entries. */
  place?(
    sheet: S,
    entries: readonly FinalEntry[],
    written: Written,
  ): { others: FinalEntry[]; facts: ImportedFields; remarks: string[] };
  finish(today: string): Command;
}

export function nameField(label: string = 'Name'): PaperField {
  return { kind: 'text', label, most: NAME_LENGTH, command: renaming };
}

export function profileFields(fields: readonly string[]): PaperField[] {
  return fields.map((field) => ({
    kind: 'text',
    label: field,
    most: NOTE_LENGTH,
    lines: 1,
    command: (text) => ({ type: 'write', field, text }),
  }));
}

export function ratingFields(
  counters: readonly string[],
  steps: readonly string[],
  lowest: number,
): PaperField[] {
  return counters.map((counter) => ({ kind: 'rating', label: counter, counter, steps, lowest }));
}

export function numberFields(counters: readonly string[]): PaperField[] {
  return counters.map((counter) => ({ kind: 'number', label: counter, counter }));
}

export function stepsFrom(
  lowest: number,
  highest: number,
  text: (value: number) => string = String,
): string[] {
  return Array.from({ length: highest - lowest + 1 }, (_, index) => text(lowest + index));
}
