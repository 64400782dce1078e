import { useEffect, useRef, type ReactNode } from 'react';
import { Field } from '../../../ui/controls/Field';
import { Hint } from '../../../ui/layout/Layout';
import { useNotes, useOpenCharacter } from '../open-character';

/** Shows text that another tab has changed. Left to React, the caret would jump to the end in mid-word. */
function showKeepingCaret(field: HTMLTextAreaElement, text: string): void {
  const { value: before, selectionStart, selectionEnd } = field;
  const moved = (at: number): number =>
    text.startsWith(before.slice(0, at)) ? at : Math.max(0, at + text.length - before.length);
  field.value = text;
  field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}

export function Notes(): ReactNode {
  const store = useOpenCharacter().notes;
  const { notes, unread, write } = useNotes();
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(
    () =>
      store.subscribe((state) => {
        const field = ref.current;
        if (field && field === document.activeElement && field.value !== state.notes)
          showKeepingCaret(field, state.notes);
      }),
    [store],
  );
  return (
    <>
      <Field
        ref={ref}
        label="Notes"
        lines={6}
        value={notes}
        onChange={write}
        placeholder="Saved as you type"
      />
      {unread && (
        <Hint>Your earlier notes cannot be read just now. What you type here will be added to them.</Hint>
      )}
    </>
  );
}
