import { useState } from 'react';
import { bindTo, useForm, type Form } from '../../../ui/controls/form';
import { useMemory } from '../memory';

/**
 * A tray's options, some of which carry over from one roll to the next while a fight is on: the enemy is likely where
 * it was. `kept` gives each of those a name, and trays that use the same name share the option. `refit` drops
 * whatever was remembered and no longer applies.
 */
export function useFightForm<Values extends object>(
  defaults: Values,
  kept: Partial<Record<keyof Values, string>>,
  refit: (remembered: Values) => Partial<Values> = () => ({}),
): Form<Values> {
  const [fight, remember] = useMemory('fight');
  const names = Object.entries<string | undefined>(kept);
  const [initial] = useState(() => {
    const options = fight?.options ?? {};
    const found = names.flatMap(([field, name = '']) => (name in options ? [[field, options[name]]] : []));
    const remembered: Values = { ...defaults, ...Object.fromEntries(found) };
    return { ...remembered, ...refit(remembered) };
  });
  const [values, setValues] = useForm(initial);

  function set(change: Partial<Values>): void {
    const changed = new Map(Object.entries(change));
    const carried = names.flatMap(([field, name]) =>
      changed.has(field) ? [[name, changed.get(field)]] : [],
    );
    if (fight && carried.length > 0)
      remember({ ...fight, options: { ...fight.options, ...Object.fromEntries(carried) } });
    setValues(change);
  }
  return [values, set, bindTo(values, set)];
}
