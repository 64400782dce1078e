import type { ComponentType } from 'react';
import type { Game } from '../../rules/core/engine/game';
import type { Printout } from '../../rules/core/text/printout';

/** What a game's folder of panels exports. */
export interface GameModule<S = unknown> {
  game: Game<S>;
  /** The whole screen of an open character. */
  Screen: ComponentType;
  printout(sheet: S): Promise<Printout>;
}
