import * as v from 'valibot';

/** A family of small values in localStorage. Any call may fail there, and none of them is worth a crash. */
export interface Shelf<Value> {
  get(key: string): Value | null;
  all(): [key: string, value: Value][];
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
export function shelf<Value>(name: string, schema: v.GenericSchema<Value>): Shelf<Value> {
  const prefix = `dogtag.${name}.`;
  const get = (key: string): Value | null =>
    attempt(() => {
      const value: unknown = JSON.parse(localStorage.getItem(prefix + key) ?? 'null');
      return v.is(schema, value) ? value : null;
    }, null);

  return {
    get,
    all: () =>
      attempt(() => Object.keys(localStorage), [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length))
        .flatMap((key): [string, Value][] => {
          const value = get(key);
          return value === null ? [] : [[key, value]];
        }),
    put: (key, value) =>
      attempt(() => {
        localStorage.setItem(prefix + key, JSON.stringify(value));
        return true;
      }, false),
    remove: (key) => attempt(() => localStorage.removeItem(prefix + key), undefined),
  };
}

export const preferences = shelf('preference', v.string());
