import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { NAME_LENGTH, NOTE_LENGTH } from '../../../rules/core/sheet/fields';
import { Field, type FieldProps } from '../../../ui/controls/Field';
import { useSheetState } from '../open-character';

export interface CommandFieldProps<C> extends Pick<FieldProps, 'label' | 'value' | 'lines' | 'placeholder'> {
  command: (text: string) => C;
}

/** A text field on the sheet. It writes each keystroke ahead, and dispatches once, when the player is done. */
export function CommandField<C extends Command = never>({
  command,
  value,
  ...field
}: CommandFieldProps<NoInfer<C>>): ReactNode {
  const { dispatch, draft } = useSheetState();
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);

  function onChange(text: string): void {
    setTyped(text);
    draft(id, text === value ? null : command(text));
  }

  function finish(): void {
    if (typed === null) return;
    if (typed !== value) dispatch(command(typed));
    draft(id, null);
    setTyped(null);
  }

  // Back, or Escape, takes the field away without a blur.
  const onRemoved = useEffectEvent(finish);
  useEffect(() => () => onRemoved(), []);

  const maxLength = field.lines ? NOTE_LENGTH : NAME_LENGTH;
  return (
    <Field {...field} value={typed ?? value} maxLength={maxLength} onChange={onChange} onDone={finish} />
  );
}
