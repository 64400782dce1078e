import { useOptions } from './use-options';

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

export function useForm<Values extends object>(
  initial: Values,
): [Values, Bind<Values>, (change: Partial<Values>) => void] {
  const [values, set] = useOptions(initial);
  return [values, bindTo(values, set), set];
}

export function flipped<T>(list: readonly T[] | undefined, item: T): T[] {
  return list?.includes(item) ? list.filter((each) => each !== item) : [...(list ?? []), item];
}
