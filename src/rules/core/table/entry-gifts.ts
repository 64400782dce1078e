import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { refuse, type Turn } from '../engine/turn';
import { QUANTITY, type Entry, type EntryOptions } from '../sheet/entries';
import type { Gifts } from './rules';

interface GivenList<S> {
  schema: v.GenericSchema<unknown, Entry>;
  entriesIn(sheet: S): Entry[];
  /** The fields that say how its owner had it, as they are when it changes hands. */
  handed?: object;
  /** Two that are alike stay two entries. */
  apart?: boolean;
}

const fieldsOf = ({ id: _id, quantity: _quantity, ...fields }: Entry): Record<string, unknown> => fields;

/** Gifts for a game whose lists are entries. `edit` is its own move for them, so that its limits hold. */
export function entryGifts<S, List extends string>(
  lists: Record<List, GivenList<S>>,
  edit: (turn: Turn<S>, options: EntryOptions<NoInfer<List>>) => void,
): Gifts<S> {
  const isList = (list: string): list is List => Object.hasOwn(lists, list);
  const named = (list: string): List => (isList(list) ? list : refuse('This sheet has no place for that.'));
  return {
    giveable: (sheet) =>
      Object.entries<GivenList<S>>(lists).flatMap(([list, { entriesIn }]) =>
        entriesIn(sheet)
          .filter(({ quantity }) => quantity > 0)
          .map((entry) => ({
            list,
            id: entry.id,
            name: entry.name,
            quantity: entry.quantity,
            fields: fieldsOf(entry),
          })),
      ),
    take(turn, { list, id, quantity }, count) {
      edit(turn, { list: named(list), id, edit: count < quantity ? { quantity: quantity - count } : null });
    },
    put(turn, { list, name, count, fields }, isBack) {
      const { schema, entriesIn, handed, apart } = lists[named(list)];
      const read = v.safeParse(schema, { ...fields, ...(!isBack && handed), name, id: 0, quantity: count });
      const given = read.success ? fieldsOf(read.output) : refuse(`This sheet cannot read ${name}.`);
      const stack = entriesIn(turn.sheet).find(
        (entry) =>
          !apart &&
          entry.quantity + count <= QUANTITY.max &&
          dequal({ ...fieldsOf(entry), ...handed }, { ...given, ...handed }),
      );
      edit(turn, {
        list: named(list),
        id: stack?.id ?? null,
        edit: stack ? { quantity: stack.quantity + count } : { ...given, quantity: count },
      });
    },
  };
}

const TALLIES = 'tallies';

/** Adds plain numbers of the sheet to what can be given, each under its name. */
export function withTallies<Key extends string, S extends Record<Key, number>>(
  gifts: Gifts<S>,
  tallies: readonly [name: string, key: Key][],
): Gifts<S> {
  function add(sheet: Record<Key, number>, name: string, count: number): void {
    const [, key] = tallies.find(([each]) => each === name) ?? refuse('This sheet has no place for that.');
    sheet[key] += count;
  }
  return {
    giveable: (sheet) => [
      ...gifts.giveable(sheet),
      ...tallies.flatMap(([name, key], id) =>
        sheet[key] > 0
          ? { list: TALLIES, id, name, quantity: Math.min(QUANTITY.max, sheet[key]), fields: {} }
          : [],
      ),
    ],
    take: (turn, what, count) =>
      what.list === TALLIES ? add(turn.sheet, what.name, -count) : gifts.take(turn, what, count),
    put: (turn, thing, isBack) =>
      thing.list === TALLIES ? add(turn.sheet, thing.name, thing.count) : gifts.put(turn, thing, isBack),
  };
}
