import { createStore, type StoreApi } from 'zustand';
import { notesJournal } from '../storage/journal';
import { mergeNotes, readPapers, saveNotes, savePortrait, type Papers } from '../storage/notes';
import { tellOtherTabs } from '../storage/other-tabs';
import { newId } from '../storage/records';
import { enqueue } from './save-queue';

/** Notes and the portrait: saved as they change, outside undo and the log. */
export interface PapersState extends Papers {
  write(notes: string): void;
  setPortrait(image: string | null): void;
  /** Picks up what another tab has stored. */
  refresh(): void;
}

export function createPapersStore(characterId: string, stored: Papers): StoreApi<PapersState> {
  const writer = newId();
  let base = stored.notes;
  let portraitUnsaved = false;

  const store = createStore<PapersState>((set, get) => {
    async function storeNotes(): Promise<void> {
      const text = get().notes;
      const saved = await saveNotes({ characterId, base, text, writer });
      const typedSince = get().notes;
      tellOtherTabs(characterId);
      if (typedSince === text) {
        base = saved;
        set({ notes: saved });
        notesJournal.remove(writer);
      } else if (saved === text) {
        base = saved;
      } else {
        // Merged while the player typed on: keep the other text, and their latest in place of the one saved.
        base = saved;
        get().write(
          saved.endsWith(text)
            ? saved.slice(0, saved.length - text.length) + typedSince
            : mergeNotes(saved, typedSince),
        );
      }
    }

    return {
      ...stored,
      write(notes) {
        set({ notes });
        notesJournal.put(writer, { characterId, base, text: notes, writer });
        enqueue(`notes ${characterId}`, storeNotes);
      },
      setPortrait(portrait) {
        set({ portrait });
        portraitUnsaved = true;
        enqueue(`portrait ${characterId}`, async () => {
          await savePortrait(characterId, portrait);
          portraitUnsaved = get().portrait !== portrait;
          tellOtherTabs(characterId);
        });
      },
      refresh() {
        enqueue(`papers ${characterId}`, async () => {
          const papers = await readPapers(characterId);
          // With the character gone from storage, what is in memory is the only copy.
          if (!papers) return;
          if (!portraitUnsaved) set({ portrait: papers.portrait });
          if (get().notes === base) set({ notes: (base = papers.notes) });
        });
      },
    };
  });

  // Notes that an earlier page could not store carry on from the journal.
  for (const [key, edit] of notesJournal.all()) {
    if (edit.characterId !== characterId) continue;
    const { notes, write } = store.getState();
    write(notes === edit.base ? edit.text : mergeNotes(notes, edit.text));
    notesJournal.remove(key);
  }
  return store;
}
