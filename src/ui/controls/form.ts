import { useState } from 'react';

/** Gives the props that tie a control to one of a form's values. */
export type Bind<Values> = <Key extends keyof Values>(
  key: Key,
) => { value: Values[Key]; onChange: (value: Values[Key]) => void };

export function bindTo<Values>(values: Values, set: (change: Partial<Values>) => void): Bind<Values> {
  return (key) => ({
    value: values[key],
    onChange(value) {
      const change: Partial<Values> = {};
      change[key] = value;
      set(change);
    },
  });
}

export type Form<Values> = [values: Values, set: (change: Partial<Values>) => void, bind: Bind<Values>];

/** A form's values, changed a few at a time or through a bound control. */
export function useForm<Values extends object>(initial: Values): Form<Values> {
  const [values, setValues] = useState(initial);
  const set = (change: Partial<Values>): void => setValues((current) => ({ ...current, ...change }));
  return [values, set, bindTo(values, set)];
}

export function flipped<T>(list: readonly T[] | undefined, item: T): T[] {
  return list?.includes(item) ? list.filter((each) => each !== item) : [...(list ?? []), item];
}
