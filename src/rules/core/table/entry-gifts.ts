import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { refuse, type Turn } from '../engine/turn';
import { QUANTITY, type Entry, type EntryOptions } from '../sheet/entries';
import type { Contents, Gifts } from './rules';

type Fields = Record<string, unknown>;

interface GivenList<S> {
  schema: v.GenericSchema<unknown, Entry>;
  entriesIn(sheet: S): Entry[];
  /** Fields such as `worn`, which describe how the owner had an entry, with the values that a receiver starts from. */
  handed?: object;
  /** The fields whose amounts an entry holds as a whole, whatever its quantity. */
  holds?(fields: Fields): readonly string[];
  /** A field of `holds` in which 0 means no limit, so that a split must not round it down to 0. */
  unlimitedAtZero?: string;
}

const fieldsOf = ({ id: _id, quantity: _quantity, ...fields }: Entry): Fields => fields;

const contentsOf = (fields: Fields, keys: readonly string[] = []): Contents =>
  Object.fromEntries(keys.map((key) => [key, Number(fields[key])]));

const mapped = (contents: Contents, change: (amount: number, key: string) => number): Contents =>
  Object.fromEntries(Object.entries(contents).map(([key, amount]) => [key, change(amount, key)]));

const isEmpty = (contents: Contents): boolean => Object.values(contents).every((amount) => amount === 0);

/** Gifts for a game whose lists are entries. `edit` is the game's move for editing one, so that the game's limits hold for gifts too. */
export function entryGifts<S, List extends string>(
  lists: Record<List, GivenList<S>>,
  edit: (turn: Turn<S>, options: EntryOptions<NoInfer<List>>) => void,
): Gifts<S> {
  const isList = (list: string): list is List => Object.hasOwn(lists, list);
  const named = (list: string): List => (isList(list) ? list : refuse('This sheet has no place for that.'));
  return {
    giveable: (sheet) =>
      Object.entries<GivenList<S>>(lists).flatMap(([list, { entriesIn, holds }]) =>
        entriesIn(sheet)
          .filter(({ quantity }) => quantity > 0)
          .map((entry) => ({
            list,
            id: entry.id,
            name: entry.name,
            quantity: entry.quantity,
            fields: fieldsOf(entry),
            contents: contentsOf(fieldsOf(entry), holds?.(fieldsOf(entry))),
          })),
      ),
    share({ list, name, quantity, contents = {} }, count) {
      const share = mapped(contents, (amount) => Math.floor((amount * count) / quantity));
      const key = lists[named(list)].unlimitedAtZero;
      if (key && contents[key] && !share[key])
        refuse(`${name} has too few ${key} to split. Give more of it.`);
      return share;
    },
    take(turn, { list, id, quantity, contents = {} }, count, share) {
      const kept = mapped(contents, (amount, key) => amount - (share[key] ?? 0));
      const isGone = count === quantity && isEmpty(kept);
      edit(turn, { list: named(list), id, edit: isGone ? null : { quantity: quantity - count, ...kept } });
    },
    put(turn, { list, name, count, fields }, isBack) {
      const { schema, entriesIn, handed, holds } = lists[named(list)];
      const read = v.safeParse(schema, { ...fields, ...(!isBack && handed), name, id: 0, quantity: count });
      const given = read.success ? fieldsOf(read.output) : refuse(`This sheet cannot read ${name}.`);
      // Contents cannot be added up: two magazines of 30 are not one of 60.
      const canMerge = isEmpty(contentsOf(given, holds?.(given)));
      const stack = entriesIn(turn.sheet).find(
        (entry) =>
          canMerge &&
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
export function withTallies<Key extends string, S extends Partial<Record<Key, number>>>(
  gifts: Gifts<S>,
  tallies: readonly [name: string, key: Key][],
): Gifts<S> {
  function add(sheet: Partial<Record<Key, number>>, name: string, count: number): void {
    const [, key] = tallies.find(([each]) => each === name) ?? refuse('This sheet has no place for that.');
    sheet[key] = (sheet[key] ?? 0) + count;
  }
  return {
    giveable: (sheet) => [
      ...gifts.giveable(sheet),
      ...tallies.flatMap(([name, key], id) => {
        const quantity = Math.min(QUANTITY.max, sheet[key] ?? 0);
        return quantity > 0 ? { list: TALLIES, id, name, quantity, fields: {} } : [];
      }),
    ],
    share: (what, count) => (what.list === TALLIES ? {} : (gifts.share?.(what, count) ?? {})),
    take: (turn, what, count, share) =>
      what.list === TALLIES ? add(turn.sheet, what.name, -count) : gifts.take(turn, what, count, share),
    put: (turn, thing, isBack) =>
      thing.list === TALLIES ? add(turn.sheet, thing.name, thing.count) : gifts.put(turn, thing, isBack),
  };
}
