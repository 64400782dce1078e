import type { ReactNode } from 'react';
import { renaming } from '../../../rules/core/engine/common-moves';
import type { Command } from '../../../rules/core/engine/game';
import type { CommandsFor } from '../../../rules/core/engine/moves';
import type { ProfileMoves } from '../../../rules/core/engine/profile-moves';
import type { CreationStep } from '../creation/CreationSteps';
import { CommandField } from './CommandField';

export function NameField({
  name,
  label = 'Character’s name',
  bare,
}: {
  name: string;
  label?: string;
  bare?: boolean;
}): ReactNode {
  return <CommandField<Command> label={label} bare={bare} value={name} command={renaming} />;
}

/** Free text about the character, each field a `write` command. */
export function Profile<Field extends string>({
  fields,
  values,
}: {
  fields: readonly Field[];
  values: Partial<Record<Field, string>>;
}): ReactNode {
  return fields.map((field) => (
    <CommandField<CommandsFor<ProfileMoves<Field>>>
      key={field}
      label={field}
      lines={1}
      value={values[field] ?? ''}
      command={(text) => ({ type: 'write', field, text })}
    />
  ));
}

export function identityStep<Field extends string>(
  name: string,
  fields: readonly Field[],
  values: Partial<Record<Field, string>>,
): CreationStep {
  const body = (
    <>
      <NameField name={name} />
      <Profile fields={fields} values={values} />
    </>
  );
  return { title: 'Who you are', hint: 'Any of this can be filled in later.', body, done: name !== '' };
}
