import { PenLine } from 'lucide';
import type { ReactNode } from 'react';
import type { DatedNote, Dateline } from '../../../store/types';
import { Button } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/display/Icon';
import { Banner } from '../../../ui/layout/Layout';
import { useOpenCharacter } from '../open-character';
import { formatHour } from './format-time';
import styles from './Journal.module.css';
import { NotesField } from './NotesField';

export function datelineOf({ id, at, chapter }: Dateline): Dateline {
  return { id, at, chapter };
}

interface NoteEditorProps {
  of: Dateline;
  /** It is given the note if that was deleted. */
  onDone(deleted?: DatedNote): void;
}

export function NoteEditor({ of, onDone }: NoteEditorProps): ReactNode {
  const { notes } = useOpenCharacter();
  function remove(): void {
    const { datedNotes, write } = notes.getState();
    const note = datedNotes.find(({ id }) => id === of.id);
    if (note) write('', of);
    onDone(note);
  }
  return (
    <div className={styles.editor}>
      <NotesField takesFocus label="Note" lines={3} of={of} />
      <p className={styles.stamp}>
        {formatHour(of.at)}
        <Button look="chip" onClick={remove}>
          Delete
        </Button>
        <Button look="solid" onClick={() => onDone()}>
          Done
        </Button>
      </p>
    </div>
  );
}

export function DeletedNote({ note, onRestored }: { note: DatedNote; onRestored(): void }): ReactNode {
  const { notes } = useOpenCharacter();
  function restore(): void {
    notes.getState().write(note.text, datelineOf(note));
    onRestored();
  }
  const action = (
    <Button look="chip" onClick={restore}>
      Put it back
    </Button>
  );
  return (
    <Banner tone="accent" role="status" actions={action}>
      The note is deleted.
    </Banner>
  );
}

export function NoteLine({ note, onEdit }: { note: DatedNote; onEdit(): void }): ReactNode {
  return (
    <button type="button" className={styles.note} onClick={onEdit}>
      <span className={styles.mark}>
        <Icon of={PenLine} size={18} />
      </span>
      <span className="visually-hidden">Edit the note: </span>
      <span dir="auto">{note.text}</span>
    </button>
  );
}
