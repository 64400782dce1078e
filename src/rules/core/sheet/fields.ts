import * as v from 'valibot';

export const NAME_LENGTH = 200;
export const NOTE_LENGTH = 2000;
/** An entry's note may hold a book's whole description of the thing. */
export const DESCRIPTION_LENGTH = 10_000;

export interface Limits {
  min: number;
  max: number;
}

export function whole({ min, max }: Limits): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

// A limit's sentence is made when it is needed, since the first use of a locale is a tenth of a start.

/** `things` names what it holds, for the player who fills it. */
export function list<T>(
  item: v.GenericSchema<T>,
  most: number,
  things: string = 'of these',
): v.GenericSchema<T[]> {
  return v.pipe(
    v.array(item),
    v.maxLength(most, () => `There is room for ${most.toLocaleString('en')} ${things}. Remove one first.`),
  );
}

export const count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });
/** Any number that JSON can hold. */
export const finite: v.GenericSchema<number> = v.pipe(v.number(), v.finite());
const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(most, () => `That is too long. There is room for ${most.toLocaleString('en')} characters.`),
  );
export const shortText = text(NAME_LENGTH);
export const longText = text(NOTE_LENGTH);
export const description = text(DESCRIPTION_LENGTH);

/**
 * Names the first thing wrong with `data`, or gives null. Callers keep the data that they checked and
 * not the schema's output, so fields that the schema does not know are never stripped.
 */
export function problemIn(schema: v.GenericSchema, data: unknown): string | null {
  const issue = v.safeParse(schema, data, { abortEarly: true }).issues?.[0];
  if (!issue) return null;
  const field = v.getDotPath(issue);
  return field ? `${field}: ${issue.message}` : issue.message;
}
