import type * as v from 'valibot';
import type { Command } from '../engine/game';
import { NAME, NOTE } from '../importer/columns';
import type { FieldValues } from '../importer/imported';
import { blankEntry, type Entry, type EntryOptions } from '../sheet/entries';
import { defineKind, type BookKind } from './kind';

/** An entry of a sheet's list, with these fields of its own, before it has an id. */
export type Unnumbered<T> = Omit<Entry, 'id'> & T;

/** The fields that a list's entries have besides those of every entry. */
export type OwnFields<List extends readonly Entry[]> = Omit<List[number], keyof Entry>;

interface Definition<Given, Own extends FieldValues> extends Omit<BookKind<Unnumbered<Own>>, 'copyOf'> {
  given: v.GenericSchema<unknown, Given>;
  /** The list's own fields, for an entry of which this much is given. What is given wins. */
  usual(given: Given & { name: string }): Own;
  /** The fields that follow from the others, whatever is given. */
  settled?(entry: Unnumbered<Own> & Given): object | undefined;
  /** For an entry that has fields which only importers know: the command that puts it on a sheet, given the usual one. */
  command?(entry: Unnumbered<Own> & Given, adding: (edit: object) => Command): Command;
}

/** The kind of entry that goes in the sheet's list of the same id. */
export function listKind<Given extends object, Own extends FieldValues>({
  usual,
  settled,
  command,
  columns,
  wear = [],
  ...kind
}: Definition<Given, Own>): BookKind<Unnumbered<Own>> {
  return defineKind<Given, Unnumbered<Own>>({
    ...kind,
    columns: [NAME, ...columns, NOTE],
    wear: ['quantity', ...wear],
    complete(given) {
      const entry = { ...blankEntry(), ...usual(given), ...given };
      return { ...entry, ...settled?.(entry) };
    },
    command(entry, given) {
      const adding = (edit: object): Command & EntryOptions => ({
        type: 'entry',
        list: kind.id,
        id: null,
        edit,
      });
      return command?.({ ...given, ...entry }, adding) ?? adding(entry);
    },
  });
}
