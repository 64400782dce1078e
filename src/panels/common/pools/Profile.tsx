import type { ReactNode } from 'react';
import { CommandField } from '../CommandField';
import { useSheetState } from '../session';

export function NameField({ name }: { name: string }): ReactNode {
  return <CommandField label="Character’s name" value={name} command={useSheetState().game.rename} />;
}

/** Free text about the character, each field a `write` command. */
export function Profile<Field extends string>({
  fields,
  values,
}: {
  fields: readonly Field[];
  values: Record<Field, string>;
}): ReactNode {
  return fields.map((field) => (
    <CommandField
      key={field}
      label={field}
      lines={1}
      value={values[field]}
      command={(text) => ({ type: 'write', field, text })}
    />
  ));
}
