import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { NotesState } from '../../../store/open/notes-store';
import type { Dateline } from '../../../store/types';
import { Field, type FieldProps } from '../../../ui/controls/Field';
import { useNotes, useOpenCharacter, useUnread } from '../open-character';

/** Shows text that another tab has changed. Left to React, the caret would jump to the end in mid-word. */
function showKeepingCaret(field: HTMLTextAreaElement, text: string): void {
  const { value: before, selectionStart, selectionEnd } = field;
  const moved = (at: number): number =>
    text.startsWith(before.slice(0, at)) ? at : Math.max(0, at + text.length - before.length);
  field.value = text;
  field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}

function textOf({ notes, datedNotes }: NotesState, id: string | undefined): string {
  return id === undefined ? notes : (datedNotes.find((note) => note.id === id)?.text ?? '');
}

interface NotesFieldProps extends Pick<FieldProps, 'label' | 'lines' | 'placeholder'> {
  /** A dated note. Without one, it is the character's notes. */
  of?: Dateline;
  /** It opens ready to type in. */
  takesFocus?: boolean;
}

/** A field that is saved with each key. */
export function NotesField({
  of,
  takesFocus,
  placeholder = 'Saved as you type',
  ...field
}: NotesFieldProps): ReactNode {
  const store = useOpenCharacter().notes;
  const notes = useNotes();
  const unread = useUnread();
  const id = of?.id;
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(
    () =>
      store.subscribe((state) => {
        const input = ref.current;
        if (input && input === document.activeElement && input.value !== textOf(state, id))
          showKeepingCaret(input, textOf(state, id));
      }),
    [store, id],
  );
  useLayoutEffect(() => {
    const input = ref.current;
    if (!takesFocus || id === undefined || !input) return;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }, [id, takesFocus]);
  return (
    <Field
      {...field}
      ref={ref}
      value={textOf(notes, id)}
      onChange={(text) => notes.write(text, of)}
      placeholder={unread.notes && !of ? 'Loading…' : placeholder}
    />
  );
}
