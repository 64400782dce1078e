import { createContext, use, type ComponentType } from 'react';
import { useStore } from 'zustand';
import type { ReferenceEntry } from '../../rules/core/text/reference';
import type { NotesState } from '../../store/open/notes-store';
import type { OpenCharacter, Safety } from '../../store/open/open-character';
import type { SheetState } from '../../store/open/sheet-store';

export const SessionContext = createContext<OpenCharacter | null>(null);

export function useSession(): OpenCharacter {
  const session = use(SessionContext);
  if (!session) throw new Error('No character is open.');
  return session;
}

/** The open character, for panels that serve every game. */
export function useSheetState(): SheetState {
  return useStore(useSession().store);
}

export function useNotes(): NotesState {
  return useStore(useSession().notes);
}

export function useSafety<Part>(pick: (safety: Safety) => Part): Part {
  return useStore(useSession().safety, pick);
}

/** What a game lends to the panels that all games share. */
export interface GameParts {
  /** Whatever the sheet owes next. It is shown on every tab, and under a result. */
  Owed: ComponentType<{ underResult?: boolean }>;
  /** The game's own lines in the sheet's menu. */
  Menu?: ComponentType;
  loadReference(): Promise<ReferenceEntry[]>;
}

export const GamePartsContext = createContext<GameParts | null>(null);

export function useGameParts(): GameParts {
  const parts = use(GamePartsContext);
  if (!parts) throw new Error('No game is on screen.');
  return parts;
}
