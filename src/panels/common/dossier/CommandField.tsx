import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import type { Command } from '../../../rules/core/engine/game';
import { NAME_LENGTH, NOTE_LENGTH } from '../../../rules/core/sheet/fields';
import { Field, type FieldProps } from '../../../ui/controls/Field';
import { useOpenCharacter } from '../open-character';

export interface CommandFieldProps<C> extends Pick<
  FieldProps,
  'label' | 'bare' | 'value' | 'lines' | 'placeholder' | 'maxLength'
> {
  command: (text: string) => C;
}

/** A text field on the sheet. It writes each keystroke ahead, and dispatches once, when the player is done. */
export function CommandField<C extends Command = never>({
  command,
  value,
  ...field
}: CommandFieldProps<NoInfer<C>>): ReactNode {
  const { store, notes } = useOpenCharacter();
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const maxLength = field.maxLength ?? (field.lines ? NOTE_LENGTH : NAME_LENGTH);

  function onChange(text: string): void {
    setTyped(text);
    // What is written ahead must be something that the sheet can take.
    if (text.length <= maxLength) store.getState().draft(id, text === value ? null : command(text));
  }

  /** Text that does not fit stays in the field, and if the field goes, is kept in the notes. */
  function finish(leaving: boolean): void {
    const { game, sheet, dispatch, draft } = store.getState();
    if (typed === null || (typed.length > maxLength && !leaving)) return;
    if (typed.length > maxLength) {
      const { notes: earlier, write } = notes.getState();
      const tried = game.play(sheet, command(value), noDice);
      const heading = tried.kind === 'played' ? `${field.label} (${tried.title})` : field.label;
      write([earlier, `${heading}: ${typed}`].filter(Boolean).join('\n\n'));
      store.setState({
        notice: {
          text: `That was too long for “${field.label}”, so it is in your notes, on the Dossier tab.`,
        },
      });
    } else if (typed !== value) {
      const result = dispatch({ ...command(typed), ...(leaving && { anyway: true }) });
      if (result.kind === 'refused' && result.overrulable) return;
    }
    draft(id, null);
    setTyped(null);
  }

  // Back, or Escape, takes the field away without a blur.
  const onRemoved = useEffectEvent(() => finish(true));
  useEffect(() => () => onRemoved(), []);

  return (
    <Field
      {...field}
      value={typed ?? value}
      maxLength={maxLength}
      onChange={onChange}
      onDone={() => finish(false)}
    />
  );
}
