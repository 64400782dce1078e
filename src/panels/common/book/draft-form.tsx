import type { ComponentType, ReactNode } from 'react';
import type { Fields } from '../../../rules/core/book/entries';
import type { BookKind } from '../../../rules/core/book/kind';
import type { FieldValues } from '../../../rules/core/importer/imported';
import type { Entry } from '../../../rules/core/sheet/entries';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Field } from '../../../ui/controls/Field';
import { bindTo } from '../../../ui/controls/form';
import type { FormProps } from '../entries/kind';
import { ModifiersForm } from '../entries/ModifiersForm';

export interface DraftFormProps {
  fields: Fields;
  onChange: (change: FieldValues) => void;
}

/** The controls for the figures of an entry that is on no sheet, by the id of its kind. A kind with no figures has none. */
export type DraftForms = Partial<Record<string, ComponentType<DraftFormProps>>>;

/** A sheet's own form for a kind of entry, made to edit one of the book or of an import. */
export function draftForm<Whole extends Omit<Entry, 'id'> & FieldValues>(
  kind: BookKind<Whole>,
  {
    Form,
    ratings,
  }: { Form?: ComponentType<FormProps<NoInfer<Whole> & { id: number }>>; ratings?: readonly string[] },
): ComponentType<DraftFormProps> {
  return function DraftForm({ fields, onChange }): ReactNode {
    const whole = kind.copyOf(fields)?.entry;
    if (!whole) return null;
    const entry = { ...whole, id: 0 };
    const edit = (change: object): void => onChange({ ...change });
    const textField = (key: keyof typeof entry & string, label: string): ReactNode => (
      <Field
        label={label}
        value={String(entry[key])}
        onChange={(text) => edit({ [key]: text.slice(0, NAME_LENGTH) })}
      />
    );
    return (
      <>
        {Form && <Form entry={entry} edit={edit} bind={bindTo(entry, edit)} textField={textField} />}
        {ratings && (
          <ModifiersForm
            modifiers={entry.modifiers}
            ratings={ratings}
            onChange={(modifiers) => edit({ modifiers })}
          />
        )}
      </>
    );
  };
}
