import type { BookEntry } from '../book/entries';

/** An actor or an item that Foundry VTT has exported. What a reader never asks for has no place here, and is listed. */
export interface FoundryDocument {
  id: string;
  name: string;
  type: string;
  /** The major version of the system that saved it, if it says. */
  version: number | null;
  items: FoundryDocument[];
  /** Paths are dotted, and start inside `system`. */
  has(path: string): boolean;
  keys(path: string): string[];
  text(path: string): string;
  /** HTML as plain text, cut to `most` characters. What is cut is listed whole. */
  prose(path: string, most?: number): string;
  flag(path: string): boolean;
  /** Undefined if it is not there. One that is no number, or is out of range, is listed. */
  whole(path: string, limits: { min: number; max: number }): number | undefined;
  quarters(path: string): number | undefined;
  /** Lists something that has no place here. */
  leave(line: string): void;
  /** Gives up on the file. */
  refuse(cause: string): never;
}

export interface FoundryCharacter {
  /** A finished sheet, without its entries. */
  sheet: unknown;
  entries: BookEntry[];
  notes: string;
}

export interface FoundrySystem {
  id: string;
  /** The types of actor that are characters. */
  characters: readonly string[];
  /** Paths that Foundry works out, or only draws with. They are not listed. */
  derived: RegExp;
  character(actor: FoundryDocument): FoundryCharacter;
  /** For the book. Null for a type that has no shelf. */
  entry(document: FoundryDocument): BookEntry | null;
}

/** Leaves out the fields that the file did not give, so that they take their usual values. */
export function shelved(shelf: string, name: string, fields: Record<string, unknown>): BookEntry {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { shelf, fields: { ...Object.fromEntries(given), name } };
}
