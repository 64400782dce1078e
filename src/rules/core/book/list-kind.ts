import type * as v from 'valibot';
import { blankEntry, entryDetail, type Entry } from '../sheet/entries';
import type { Fact } from '../text/printout';
import { NAME, NOTE } from '../importer/columns';
import { defineKind, type BookKind } from './kind';

interface Definition<Given, Own> extends Omit<BookKind, 'copyOf'> {
  given: v.GenericSchema<unknown, Given>;
  /** The list's own fields, for an entry of which this much is given. What is given wins. */
  usual(given: Given & { name: string }): Own;
  /** The fields that follow from the others, whatever is given. */
  settled?(entry: Own): object | undefined;
  figures?(entry: Entry & Own): readonly Fact[];
}

/** A shelf for the sheet's list of the same id. */
export function listKind<Given extends object, Own extends object>({
  usual,
  settled,
  figures = () => [],
  columns,
  wear = [],
  ...shelf
}: Definition<Given, Own>): BookKind {
  return defineKind({
    ...shelf,
    columns: [NAME, ...columns, NOTE],
    wear: ['quantity', ...wear],
    complete(given) {
      const entry = { ...blankEntry(), ...usual(given), ...given };
      return { ...entry, ...settled?.(entry) };
    },
    figures: (entry) => [entryDetail(entry, figures({ ...entry, id: 0 }))],
    command: (edit) => ({ type: 'entry', list: shelf.id, id: null, edit }),
  });
}
