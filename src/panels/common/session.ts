import { createContext, use, type ComponentType } from 'react';
import { useStore } from 'zustand';
import type { Command, Game } from '../../rules/core/game';
import type { ReferenceEntry } from '../../rules/core/reference';
import type { PapersState } from '../../store/papers-store';
import type { Session } from '../../store/sessions';
import { isStateOf, type SheetState } from '../../store/sheet-store';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('No character is open.');
  return session;
}

/** The open character, for panels that serve every game. */
export function useSheetState(): SheetState {
  return useStore(useSession().store);
}

export function useGameState<S, C extends Command>(game: Game<S, C>): SheetState<S, C> {
  const state = useSheetState();
  if (!isStateOf(game, state)) throw new Error(`The open character is not of ${game.id}.`);
  return state;
}

export function usePapers(): PapersState {
  return useStore(useSession().papers);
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
