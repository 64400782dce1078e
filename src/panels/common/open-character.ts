import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { NotesState } from '../../store/open/notes-store';
import type { OpenCharacter, Safety } from '../../store/open/open-character';
import type { SheetState } from '../../store/open/sheet-store';

export const OpenCharacterContext = createContext<OpenCharacter | null>(null);

export function useOpenCharacter(): OpenCharacter {
  const character = use(OpenCharacterContext);
  if (!character) throw new Error('No character is open.');
  return character;
}

export const TrailingContext = createContext(false);

/** The open character, for panels that serve every game. */
export function useSheetState(): SheetState {
  const { store, trailing } = useOpenCharacter();
  return useStore(use(TrailingContext) ? trailing : store);
}

export function useNotes(): NotesState {
  return useStore(useOpenCharacter().notes);
}

/** Which parts storage has yet to give. Nothing is on its way for a character whose stored copy has a problem. */
export function useUnread(): Record<'notes' | 'portrait', boolean> {
  const { unread, portraitUnread } = useNotes();
  const isAwaited = useSafety(({ problem }) => problem === null);
  return { notes: unread && isAwaited, portrait: portraitUnread && isAwaited };
}

export function useSafety<Part>(pick: (safety: Safety) => Part): Part {
  return useStore(useOpenCharacter().safety, pick);
}
