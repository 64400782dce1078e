import { createStore, type StoreApi } from 'zustand';
import { datedIn, NO_NOTES, textIn } from '../../storage/notes';
import type { Stored } from '../../storage/read';
import type { DatedNote, Dateline, NotesEdit, StoredNotes, Unsaved } from '../../storage/records';
import type { Whole } from '../assemble';

/** Notes, the journal's dated notes and the portrait: saved as they change, outside undo and the log. */
export interface NotesState {
  notes: string;
  /** Oldest first. */
  datedNotes: DatedNote[];
  portrait: string | null;
  /** The stored notes could not be read. What is typed is added to them once they can be. */
  unread: boolean;
  /** There may be a stored portrait, which could not be read. */
  portraitUnread: boolean;
  /** Writes the notes, or the dated note that `of` names. Emptying a dated note removes it. */
  write(text: string, of?: Dateline): void;
  setPortrait(image: string | null): void;
}

type Edits = Pick<Unsaved, 'notes' | 'portrait'>;

export interface NotesKeeper {
  store: StoreApi<NotesState>;
  unsaved(): Edits;
  /** The notes and the portrait as this tab has them, saved or not. */
  everything(): Edits;
  /** Reports that the edits in `sent` are stored, and that the stored notes are now `notes`. */
  saved(sent: Edits, notes: StoredNotes | null): void;
  /** Takes what another tab has stored, wherever this one has nothing unsaved. */
  adopt(stored: Stored): void;
}

const isTyped = ({ number, baseNumber }: NotesEdit): boolean => number > baseNumber;

/** `nextTime` gives the character's time for a change, and `onEdit` is called after each. */
export function keepNotes(
  opened: Whole,
  writer: string,
  nextTime: () => number,
  onEdit: () => void,
): NotesKeeper {
  /** An earlier page's edits, which the text on screen started from. */
  let inherited = opened.unsaved.notes;
  let portrait: Edits['portrait'] = opened.lacks.includes('portrait') ? null : opened.rows.portrait;
  let portraitUnsaved = opened.unsaved.portrait !== null;

  /** Each text as this tab has it, by the id of its dated note. The notes themselves have none. */
  const edits = new Map<string | undefined, NotesEdit>();
  const editOf = (of?: Dateline): NotesEdit =>
    edits.get(of?.id) ?? { of, writer, number: 0, text: '', base: '', baseNumber: 0, at: 0 };
  const change = (of: Dateline | undefined, fields: Partial<NotesEdit>): void =>
    void edits.set(of?.id, { ...editOf(of), ...fields });

  function texts(): Pick<NotesState, 'notes' | 'datedNotes' | 'unread'> {
    const { text, unread = false } = editOf();
    const dated = [...edits.values()].flatMap(({ of, ...edit }) => (of ? { ...edit, of } : []));
    return { notes: text, unread, datedNotes: datedIn({ dated }) };
  }

  /** Other tabs' text waits until all that was typed here is stored, so that each edit is made on this tab's last. */
  function take(stored: StoredNotes, unread?: boolean): ReturnType<typeof texts> {
    for (const { of } of [editOf(), ...edits.values(), ...(stored.dated ?? [])]) {
      const text = textIn(stored, { of });
      if (!isTyped(editOf(of))) change(of, { text, base: text, unread });
    }
    return texts();
  }

  const store = createStore<NotesState>((set) => ({
    ...take(opened.rows.notes, opened.lacks.includes('notes')),
    portrait: opened.portrait,
    portraitUnread: portrait === null,
    write(text, of) {
      change(of, { text, number: editOf(of).number + 1, at: nextTime() });
      set(texts());
      onEdit();
    },
    setPortrait(image) {
      portrait = { image, at: nextTime(), justChosen: true };
      portraitUnsaved = true;
      set({ portrait: image, portraitUnread: false });
      onEdit();
    },
  }));

  return {
    store,
    unsaved: () => ({
      notes: [...inherited, ...[...edits.values()].filter(isTyped)],
      portrait: portraitUnsaved ? portrait : null,
    }),
    everything: () => ({ notes: [...inherited, ...edits.values()], portrait }),
    saved(sent, notes) {
      if (sent.portrait === portrait) portraitUnsaved = false;
      if (notes === null) return;
      inherited = [];
      for (const edit of sent.notes)
        if (edit.writer === writer) change(edit.of, { base: edit.text, baseNumber: edit.number });
      store.setState(take(notes));
    },
    adopt(stored) {
      if (!portraitUnsaved) {
        portrait = stored.portrait ?? { image: null, at: 0 };
        store.setState({ portrait: portrait.image, portraitUnread: false });
      }
      if (inherited.length === 0) store.setState(take(stored.notes ?? NO_NOTES));
    },
  };
}
