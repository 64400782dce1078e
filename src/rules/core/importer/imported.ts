import type { BookKind } from '../book/kind';

// What every importer produces. Each field says where its value came from, so that a preview can never show a guess as
// the player's own figure.

export type FieldValues = Record<string, unknown>;

/** Something that only the player can settle. Each choice sets some of the entry's fields. */
export interface Question {
  text: string;
  choices: readonly { label: string; values: FieldValues }[];
}

export interface Assumption {
  /** Shown beside the value, where the player could not tell why it was assumed. */
  why?: string;
  question?: Question;
}

export type ImportedField =
  /** The player or their file said so. */
  | { source: 'given'; value: unknown }
  /** With `fillsGap`, the source said nothing at all, so the value never replaces one that is already stored. */
  | ({ source: 'assumed'; value: unknown; fillsGap: boolean } & Assumption)
  /** The source said something that no field can hold. `text` is kept in a note, and `cause` is shown. */
  | { source: 'unread'; text: string; cause: string };

export type Unread = Extract<ImportedField, { source: 'unread' }>;
export type ImportedFields = Record<string, ImportedField>;

export interface ImportedEntry {
  kind: BookKind;
  name: string;
  fields: ImportedFields;
}

function fieldsFrom(values: FieldValues, make: (value: unknown) => ImportedField): ImportedFields {
  const defined = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined.map(([id, value]) => [id, make(value)]));
}

/** In this and the next two, a value that is undefined makes no field. */
export function given(values: FieldValues): ImportedFields {
  return fieldsFrom(values, (value) => ({ source: 'given', value }));
}

/** The likeliest meaning of something that the source does say. */
export function assumed(values: FieldValues, assumption: Assumption = {}): ImportedFields {
  return fieldsFrom(values, (value) => ({ source: 'assumed', value, fillsGap: false, ...assumption }));
}

/** Values for what the source leaves out. */
export function guessed(values: FieldValues, assumption: Assumption = {}): ImportedFields {
  return fieldsFrom(values, (value) => ({ source: 'assumed', value, fillsGap: true, ...assumption }));
}

/** With an `id`, a correction to that field settles it. */
export function unread(text: string, cause: string, id: string = `unread ${text}`): ImportedFields {
  return { [id]: { source: 'unread', text, cause } };
}

/** The values of the fields that have one. */
export function valuesIn(fields: Partial<ImportedFields>): FieldValues {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([id, field]) =>
      !field || field.source === 'unread' ? [] : [[id, field.value]],
    ),
  );
}

export function unreadIn(fields: ImportedFields): Unread[] {
  return Object.values(fields).filter((field) => field.source === 'unread');
}
