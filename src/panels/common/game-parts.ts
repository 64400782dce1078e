import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { ReferenceArticle } from '../../rules/core/text/reference';
import type { Command } from '../../rules/core/engine/game';
import type { Card } from '../../rules/core/table/rules';

/** What a game lends to the panels that all games share. */
export interface GameParts {
  /** Whatever the sheet owes next. It is shown on every tab, and under a result. */
  Owed: ComponentType<{ underResult?: boolean }>;
  /** The game's own lines in the sheet's menu. */
  Menu?: ComponentType;
  /** On a teammate's card, the game's rolls that can help them. */
  ForTeammate?: ComponentType<{ teammate?: Card }>;
  /** The tray of the group action that the character leads or has joined. */
  GroupActionTray?: ComponentType;
  /** The tray that a request of the GM's opens, starting from this command. */
  Answer?(this: void, props: { command: Command }): ReactNode;
  /** On the GM's screen: the id of the game that it runs. */
  runs?: string;
  /** Who a new character is, where the summary's detail does not say. */
  role?: string;
  /** What a new player should tap first, in one short line. */
  firstTap: string;
  /** The options and situations that are paid for or given for one roll, which Again therefore leaves out. */
  oneOff: readonly string[];
  loadReference(): Promise<ReferenceArticle[]>;
}

export const GamePartsContext = createContext<GameParts | null>(null);

export function useGameParts(): GameParts {
  const parts = use(GamePartsContext);
  if (!parts) throw new Error('No game is on screen.');
  return parts;
}
