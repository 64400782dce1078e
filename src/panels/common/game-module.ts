import type { ComponentType } from 'react';
import type { Game } from '../../rules/core/engine/game';
import type { Printout } from '../../rules/core/text/printout';

/** What a game's folder of panels exports. */
export interface GameModule<S = unknown> {
  game: Game<S>;
  /** The whole screen of an open character. */
  Screen: ComponentType;
  /** The game whose look it wears, if not its own. */
  lookOf?(sheet: S): string;
  /** A roll that needs no character, for the game that leads the first screen. */
  TryRoll?: ComponentType;
  /** Loads the code that lays a sheet out for paper, which no first screen needs. */
  printout(): Promise<{ printout(sheet: S): Printout }>;
}
