import * as v from 'valibot';

/** Gives localStorage. It is a function because a browser that denies it throws at the very mention. */
export type Local = () => Storage;

export const browserLocal: Local = () => localStorage;

/** A family of small values in localStorage. Any call may fail there, and none of them is worth a crash. */
export interface LocalMap<Value> {
  get(key: string): Value | null;
  keys(): string[];
  all(): [key: string, value: Value][];
  /** Gives whether it was kept. */
  put(key: string, value: Value): boolean;
  remove(key: string): void;
}

function attempt<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** A value that fails `schema` reads as missing, and is left as it is. */
export function localMap<Value>(local: Local, name: string, schema: v.GenericSchema<Value>): LocalMap<Value> {
  const prefix = `dogtag.${name}.`;
  const get = (key: string): Value | null =>
    attempt(() => {
      const value: unknown = JSON.parse(local().getItem(prefix + key) ?? 'null');
      return v.is(schema, value) ? value : null;
    }, null);
  const keys = (): string[] =>
    attempt(() => Object.keys(local()), []).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );

  return {
    get,
    keys,
    all: () =>
      keys().flatMap((key): [string, Value][] => {
        const value = get(key);
        return value === null ? [] : [[key, value]];
      }),
    put: (key, value) =>
      attempt(() => {
        local().setItem(prefix + key, JSON.stringify(value));
        return true;
      }, false),
    remove: (key) => attempt(() => local().removeItem(prefix + key), undefined),
  };
}
