import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { entrySchema, recordSchema, timeSchema, type Change, type Unsaved } from '../records';

// Each change holds two sheets, and localStorage holds about 5 MB. So a run of changes is written as its latest
// sheet, and each earlier sheet as the top-level fields in which it differs from the next.

type Fields = Record<string, unknown>;
const fields = v.custom<Fields>((value) => typeof value === 'object' && value !== null);
const fieldsOf = (sheet: unknown): Fields => (v.is(fields, sheet) ? sheet : {});

const differenceSchema = v.object({ set: fields, unset: v.array(v.string()) });
type Difference = v.InferOutput<typeof differenceSchema>;

function difference(from: Fields, to: Fields): Difference {
  return {
    set: Object.fromEntries(Object.entries(to).filter(([key, value]) => !dequal(from[key], value))),
    unset: Object.keys(from).filter((key) => to[key] === undefined),
  };
}

function patched(from: Fields, patch: unknown): Fields {
  const { set, unset } = v.parse(differenceSchema, patch);
  return Object.fromEntries(Object.entries({ ...from, ...set }).filter(([key]) => !unset.includes(key)));
}

/** Replaces every sheet in a run, newest first. */
function mapSheets(changes: readonly Change[], map: (sheet: unknown) => unknown): Change[] {
  return changes
    .toReversed()
    .map(({ record, step, ...rest }) => ({
      ...rest,
      record: { ...record, sheet: map(record.sheet) },
      step: step && { ...step, sheet: map(step.sheet) },
    }))
    .toReversed();
}

const changeShape = v.object({ base: v.nullable(v.string()), record: recordSchema, entry: entrySchema });
export const changeSchema = v.custom<Change>((value) => v.is(changeShape, value));

const [text, number] = [v.string(), v.number()];
export const packedSchema: v.GenericSchema<Unsaved> = v.object({
  changes: v.array(
    v.pipe(
      changeSchema,
      v.check(({ record, step }) =>
        [record, step ?? record].every(({ sheet }) => v.is(differenceSchema, sheet)),
      ),
    ),
  ),
  notes: v.array(v.object({ writer: text, number, text, base: text, baseNumber: number, at: timeSchema })),
  portrait: v.nullable(v.object({ image: v.nullable(text), at: timeSchema })),
  record: v.optional(recordSchema),
});

export function pack({ changes, record, ...rest }: Unsaved): Unsaved {
  let later: Fields = {};
  const packed = mapSheets(changes, (sheet) => difference(later, (later = fieldsOf(sheet))));
  return { ...rest, changes: packed, record: changes.length > 0 ? undefined : record };
}

export function unpack({ changes, ...rest }: Unsaved): Unsaved {
  let later: Fields = {};
  return { ...rest, changes: mapSheets(changes, (patch) => (later = patched(later, patch))) };
}
