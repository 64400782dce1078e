import { createStore, type StoreApi } from 'zustand';
import type { Stored } from '../../storage/read';
import type { NotesEdit, Unsaved } from '../../storage/records';
import type { Whole } from '../assemble';

/** Notes and the portrait: saved as they change, outside undo and the log. */
export interface NotesState {
  notes: string;
  portrait: string | null;
  /** The stored notes could not be read. What is typed is added to them once they can be. */
  unread: boolean;
  write(notes: string): void;
  setPortrait(image: string | null): void;
}

type Edits = Pick<Unsaved, 'notes' | 'portrait'>;

export interface NotesKeeper {
  store: StoreApi<NotesState>;
  unsaved(): Edits;
  /** All that this tab knows of them, saved or not. */
  everything(): Edits;
  /** `sent` is stored, and `notes` is the text that came of it. */
  saved(sent: Edits, notes: string | null): void;
  /** Takes what another tab has stored, wherever this one has nothing unsaved. */
  adopt(stored: Stored): void;
}

/** `nextTime` gives the character's time for a change, and `onEdit` is called after each. */
export function keepNotes(
  opened: Whole,
  writer: string,
  nextTime: () => number,
  onEdit: () => void,
): NotesKeeper {
  /** An earlier page's edits, which the text on screen started from. */
  let inherited = opened.unsaved.notes;
  let edit: Omit<NotesEdit, 'text'> = { writer, number: 0, base: opened.notes, baseNumber: 0, at: 0 };
  let portrait: Edits['portrait'] = opened.lacks.includes('portrait') ? null : opened.rows.portrait;
  let portraitUnsaved = opened.unsaved.portrait !== null;

  const store = createStore<NotesState>((set) => ({
    notes: opened.notes,
    portrait: opened.portrait,
    unread: opened.lacks.includes('notes'),
    write(notes) {
      edit = { ...edit, number: edit.number + 1, at: nextTime() };
      set({ notes });
      onEdit();
    },
    setPortrait(image) {
      portrait = { image, at: nextTime(), justChosen: true };
      portraitUnsaved = true;
      set({ portrait: image });
      onEdit();
    },
  }));

  const own = (): NotesEdit => ({ ...edit, text: store.getState().notes, unread: store.getState().unread });
  const hasTyped = (): boolean => edit.number > edit.baseNumber;

  /** Other tabs' text waits until all that was typed here is stored, so that each edit is made on this tab's last. */
  function show(stored: string): void {
    if (hasTyped()) return;
    edit = { ...edit, base: stored };
    store.setState({ notes: stored, unread: false });
  }

  return {
    store,
    unsaved: () => ({
      notes: hasTyped() ? [...inherited, own()] : inherited,
      portrait: portraitUnsaved ? portrait : null,
    }),
    everything: () => ({ notes: [...inherited, own()], portrait }),
    saved(sent, notes) {
      if (sent.portrait === portrait) portraitUnsaved = false;
      if (notes === null) return;
      const mine = sent.notes.find((each) => each.writer === writer);
      inherited = [];
      if (mine) edit = { ...edit, base: mine.text, baseNumber: mine.number };
      show(notes);
    },
    adopt(stored) {
      if (!portraitUnsaved) {
        portrait = stored.portrait ?? { image: null, at: 0 };
        store.setState({ portrait: portrait.image });
      }
      if (inherited.length === 0) show(stored.notes?.text ?? '');
    },
  };
}
