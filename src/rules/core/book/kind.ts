import * as v from 'valibot';
import type { Command } from '../engine/game';
import type { Fact } from '../text/printout';
import type { Column } from '../importer/columns';
import { fieldsSchema, type Fields } from './entries';
import type { FoundrySystem } from '../importer/foundry';
import type { Paper } from '../importer/paper';

/** An entry of the book, ready for a sheet. */
export interface Copy {
  detail: string;
  /** The headings of the figures that matter most, where they were not given and have a usual value. */
  guessed: string[];
  /** Puts it on a sheet. `options` are the command's own, such as where to put it. */
  command(options?: object): Command;
}

/** One kind of thing in a game's book. */
export interface BookKind {
  id: string;
  title: string;
  /** The headings that a column of these things' names goes by, besides "Name". */
  nouns: readonly string[];
  columns: readonly Column[];
  /** An entry with a name and nothing else is taken for a heading. */
  needsFigures?: boolean;
  /** Its entries go on the GM's screen, and on no character's sheet. */
  isForGm?: boolean;
  /** The fields that belong to one character's copy, such as the rounds in it, and stay out of the book. */
  wear?: readonly string[];
  /** Takes off any other marks of use. */
  asNew?(fields: Fields): Fields;
  /** For a sheet whose entries have another shape than the book's. */
  fieldsOf?(entry: object): Fields;
  /** What is wrong with a row whose cells are each sound. */
  objection?(fields: Fields): string | false;
  /** Null if the fields make no such thing. */
  copyOf(fields: Fields): Copy | null;
}

interface Definition<Given, Whole> extends Omit<BookKind, 'copyOf'> {
  given: v.GenericSchema<unknown, Given>;
  complete(given: Given & { name: string }): Whole;
  figures(whole: Whole): readonly Fact[];
  command(whole: Whole): Command;
}

const TELLING = ['Damage', 'Ammo', 'Magazine', 'Weight', 'Burden', 'Load'];

export function defineKind<Given extends object, Whole extends object>(
  definition: Definition<Given, Whole>,
): BookKind {
  const { given, complete, figures, command, ...shelf } = definition;
  return {
    ...shelf,
    copyOf({ id: _ofAnotherSheet, ...fields }) {
      const { success, output } = v.safeParse(given, fields);
      if (!success || !v.is(fieldsSchema, fields)) return null;
      const named = { ...output, name: fields.name };
      const whole = complete(named);
      const detailOf = (entry: Whole): string => figures(entry).filter(Boolean).join(' · ');
      const detail = detailOf(whole);
      // A knife has an ammo figure too, which nothing shows.
      const shows = (id: string): boolean => detailOf(complete({ ...named, [id]: 0 })) !== detail;
      return {
        guessed: shelf.columns.flatMap(({ id, headings: [heading] }) =>
          TELLING.includes(heading) && !(id in fields) && Reflect.get(whole, id) && shows(id) ? heading : [],
        ),
        detail,
        command: (options) => ({ ...command(whole), ...options }),
      };
    },
  };
}

/** An entry of a sheet as the book keeps it. */
export function withoutWear(
  { wear = [], asNew = (fields) => fields, fieldsOf }: BookKind,
  entry: { name: string },
): Fields {
  if (fieldsOf) return fieldsOf(entry);
  const kept = Object.entries(entry).filter(([key]) => key !== 'id' && !wear.includes(key));
  return asNew({ ...Object.fromEntries(kept), name: entry.name });
}

/** What Quick start takes from the book, in place of an example. */
export interface Starter {
  shelf: string;
  count?: number;
  fits(fields: Fields): boolean;
  /** Fields to set on the copy. */
  with?(fields: Fields): object;
}

/** All that a game needs to take in what a player brings. None of it loads at start-up. */
export interface GameImporter {
  kinds: readonly BookKind[];
  starters: readonly Starter[];
  paper: Paper;
  foundry?: FoundrySystem;
}

export function kindOf({ kinds }: Pick<GameImporter, 'kinds'>, id: string): BookKind | undefined {
  return kinds.find((shelf) => shelf.id === id);
}
