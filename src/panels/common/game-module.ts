import type { ComponentType } from 'react';
import type { Game } from '../../rules/core/game';

/** What a game's folder of panels exports. */
export interface GameModule {
  game: Game;
  /** The whole screen of an open character. */
  Screen: ComponentType;
}
