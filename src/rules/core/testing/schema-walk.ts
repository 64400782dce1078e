import * as v from 'valibot';

// Walks a valibot schema, to fill every field of it and to change each in turn.

const limit = (schema, type) => schema.pipe?.find((step) => step.type === type)?.requirement;

/** A text of its own for each place, with a line break in it. `longest` makes it as long as the schema allows. */
function textFor(schema, path, longest) {
  const start = `<${path.join('.')}\n`;
  return `${start.padEnd(longest ? limit(schema, 'max_length') - 1 : 0, 'Word ')}>`;
}

function fill(schema, path, longest) {
  const row = path.findLast((key) => typeof key === 'number') ?? 0;
  const inner = (part, ...keys) => fill(part, [...path, ...keys], longest);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.entries).map(([key, part]) => [
          key,
          key === 'id' && part.type === 'number' ? row + 1 : inner(part, key),
        ]),
      );
    case 'record':
      return Object.fromEntries((schema.key.options ?? []).map((key) => [key, inner(schema.value, key)]));
    case 'array': {
      if (schema.item.type === 'picklist') return [schema.item.options[0]];
      const length = schema.item.type === 'variant' ? schema.item.options.length : 2;
      return Array.from({ length }, (_, index) => inner(schema.item, index));
    }
    case 'nullable':
    case 'optional':
      return inner(schema.wrapped);
    case 'union':
    case 'variant':
      return inner(schema.options[row % schema.options.length]);
    case 'picklist':
      return schema.options[(row + 1) % schema.options.length];
    case 'literal':
      return schema.literal;
    case 'string':
      return textFor(schema, path, longest);
    case 'number':
      return Math.max(limit(schema, 'min_value') ?? 2, Math.min(limit(schema, 'max_value') ?? 2, 2));
    case 'boolean':
      return false;
    default:
      throw new Error(`Teach the schema walk about "${schema.type}", at ${path.join('.')}.`);
  }
}

/**
 * A value with nothing null or empty in it. A list has two rows, with the ids 1 and 2, or one of each variant. A number
 * is 2 where that is in range, so a link names the second row. A check across fields may still fail.
 */
export function filled(schema, { longest = false } = {}) {
  return fill(schema, [], longest);
}

/** Every place in `value` that can differ, with its value and the others that it could have. */
export function* leavesOf(schema, value, path = []) {
  const leaf = (...others) => ({ path, value, others });
  switch (schema.type) {
    case 'object':
      for (const [key, part] of Object.entries(schema.entries))
        yield* leavesOf(part, value[key], [...path, key]);
      return;
    case 'record':
      for (const key of schema.key.options ?? []) yield* leavesOf(schema.value, value[key], [...path, key]);
      return;
    case 'array':
      yield leaf(value.slice(0, -1));
      for (const [index, item] of value.entries()) yield* leavesOf(schema.item, item, [...path, index]);
      return;
    case 'nullable':
    case 'optional': {
      const nothing = schema.type === 'nullable' ? null : undefined;
      // A flag that is left out is the same as one that is off.
      if (schema.wrapped.type !== 'boolean' || nothing === null) yield leaf(nothing);
      if (value !== nothing) yield* leavesOf(schema.wrapped, value, path);
      return;
    }
    case 'union':
    case 'variant':
      return yield* leavesOf(
        schema.options.find((option) => v.is(option, value)),
        value,
        path,
      );
    case 'picklist':
      return yield leaf(...schema.options.filter((option) => option !== value));
    case 'string':
      return yield { ...leaf(`other ${value.slice(6)}`), text: value };
    case 'number':
      return yield leaf(value - 1, value + 1);
    case 'boolean':
      return yield leaf(!value);
    case 'literal':
      return;
    default:
      throw new Error(`Teach the schema walk about "${schema.type}", at ${path.join('.')}.`);
  }
}

/** A copy of `whole` with another value at this path. */
export function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = withValue(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(key, part) : { ...whole, [key]: part };
}
