import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { refuse, type Turn } from '../engine/turn';
import { entryWithId, QUANTITY, type Entry, type EntryOptions } from '../sheet/entries';
import type { Gifts } from './rules';

interface GivenList<S> {
  schema: v.GenericSchema<unknown, Entry>;
  entriesIn(sheet: S): Entry[];
  /** The fields that say how its owner had it, as they are when it changes hands. */
  handed?: object;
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
        entriesIn(sheet).flatMap(({ id, name, quantity }) =>
          quantity > 0 ? { list, id, name, quantity } : [],
        ),
      ),
    take(turn, { list, id, quantity }, count) {
      const { entriesIn, handed } = lists[named(list)];
      const fields = { ...fieldsOf(entryWithId(entriesIn(turn.sheet), id)), ...handed };
      edit(turn, { list: named(list), id, edit: count < quantity ? { quantity: quantity - count } : null });
      return fields;
    },
    put(turn, { list, name, count, fields }) {
      const { schema, entriesIn, handed } = lists[named(list)];
      const read = v.safeParse(schema, { ...fields, name, id: 0, quantity: count });
      const given = read.success ? fieldsOf(read.output) : refuse(`This sheet cannot read ${name}.`);
      const stack = entriesIn(turn.sheet).find(
        (entry) => entry.quantity + count <= QUANTITY.max && dequal({ ...fieldsOf(entry), ...handed }, given),
      );
      edit(turn, {
        list: named(list),
        id: stack?.id ?? null,
        edit: stack ? { quantity: stack.quantity + count } : { ...given, quantity: count },
      });
    },
  };
}
