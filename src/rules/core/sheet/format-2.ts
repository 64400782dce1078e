import * as v from 'valibot';

const format1Entry = v.looseObject({
  id: v.number(),
  name: v.string(),
  note: v.string(),
  modifier: v.nullable(v.object({})),
});

/** Format 2 gives every entry, in whatever list, a quantity and a list of modifiers in place of its one. */
export function withCountedEntries(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withCountedEntries);
  if (typeof value !== 'object' || value === null) return value;
  if (!v.is(format1Entry, value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withCountedEntries(part)]));
  const { modifier, ...entry } = value;
  return { ...entry, quantity: 1, modifiers: modifier ? [modifier] : [] };
}
