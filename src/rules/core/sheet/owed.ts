import type { Reading } from '../engine/readings';
import { refuse, type Turn } from '../engine/turn';

/** A roll or choice that the sheet is waiting for. */
interface Item {
  what: string;
}

/** Where a game keeps what is owed, and what it calls each thing. */
interface Terms<S, O> {
  /** In the order that they must be settled. */
  pending(this: void, sheet: S): readonly O[];
  remove(this: void, sheet: S, item: O): void;
  nameOf(this: void, item: O): string;
  /** Play goes on while this one waits. */
  waits?(this: void, sheet: S, item: O): boolean;
}

export interface OwedRules<S, O extends Item> extends Terms<S, O> {
  /** Why nothing else may happen yet, or null. */
  objection(this: void, sheet: S): string | null;
  requireNone(this: void, sheet: S): void;
  /** Takes the first thing of this kind off the sheet. It refuses if something else comes before it. */
  settle<What extends O['what']>(this: void, sheet: S, what: What): O & { what: What };
  /** The move that lets the player off: the first thing, unless the command names another. */
  waive(this: void, turn: Turn<S>, options: { what?: O['what'] }): O;
  readings(this: void, sheet: S): Reading[];
}

const NOT_WAITING = 'The sheet is not waiting for that.';

/** For a sheet that keeps what is owed in a list. */
export function inList<O>(): Pick<Terms<{ owed: O[] }, O>, 'pending' | 'remove'> {
  return {
    pending: ({ owed }) => owed,
    remove: ({ owed }, item) => void owed.splice(owed.indexOf(item), 1),
  };
}

export function defineOwed<S, O extends Item>(terms: Terms<S, O>): OwedRules<S, O> {
  const { pending, remove, nameOf, waits } = terms;

  function objection(sheet: S, except?: O['what']): string | null {
    const first = pending(sheet).find((item) => item.what === except || !waits?.(sheet, item));
    return first && first.what !== except
      ? `Finish or skip this first: ${nameOf(first).replace(/!$/, '')}.`
      : null;
  }

  function requireNone(sheet: S, except?: O['what']): void {
    const reason = objection(sheet, except);
    if (reason) refuse(reason);
  }

  return {
    ...terms,
    objection,
    requireNone,
    settle(sheet, what) {
      requireNone(sheet, what);
      const item =
        pending(sheet).find((each): each is O & { what: typeof what } => each.what === what) ??
        refuse(NOT_WAITING);
      remove(sheet, item);
      return item;
    },
    waive(turn, { what }) {
      const item =
        pending(turn.sheet).find((each) => each.what === (what ?? each.what)) ?? refuse(NOT_WAITING);
      turn.title = `Skipped: ${nameOf(item)}`;
      remove(turn.sheet, item);
      return item;
    },
    readings: (sheet) =>
      pending(sheet).map((item, index, all) => {
        const earlier = all.slice(0, index).filter((each) => each.what === item.what).length;
        return {
          id: `owed ${item.what}${earlier > 0 ? ` ${earlier}` : ''}`,
          label: nameOf(item),
          value: earlier > 0 ? 'once more' : 'next',
          tone: 'bad',
          gone: null,
        };
      }),
  };
}

/** Whether a reading, or its change, is of something that the sheet is waiting for. */
export const isOwed = ({ id }: { id?: string }): boolean => id?.startsWith('owed ') ?? false;
