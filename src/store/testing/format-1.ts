/** The fields that format 2 holds in another way. Each game's migration test says what becomes of them. */
const REPLACED = ['melee', 'loadCarrier'];

/** All that a format 1 sheet must still have, unchanged, after it is migrated. For `toMatchObject`. */
export function keptOf(value) {
  if (Array.isArray(value)) return value.map(keptOf);
  if (typeof value !== 'object' || value === null) return value;
  const { modifier, ...fields } = value;
  if (modifier === undefined || !('note' in value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, keptOf(part)]));
  const replaced = 'magazine' in value ? [...REPLACED, 'skill'] : REPLACED;
  const carrying = value.loadCarrier ? { on: 'Load limit', amount: 4, always: true } : null;
  return {
    ...Object.fromEntries(Object.entries(fields).filter(([key]) => !replaced.includes(key))),
    quantity: 1,
    modifiers: [modifier, carrying].filter(Boolean),
  };
}
