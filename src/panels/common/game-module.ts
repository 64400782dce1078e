import type { ComponentType } from 'react';
import type { Game } from '../../rules/core/engine/game';
import type { Printout } from '../../rules/core/text/printout';
import type { DraftForms } from './book/draft-form';

/** What a game's folder of panels exports. */
export interface GameModule<S = unknown> {
  game: Game<S>;
  /** The whole screen of an open character. */
  Screen: ComponentType;
  /** The game whose look it wears, if not its own. */
  lookOf?(sheet: S): string;
  /** A roll that needs no character, for the game that leads the first screen. */
  TryRoll?: ComponentType;
  /** Loads the forms in which an entry is edited away from any sheet, by the id of its kind. The GM's are for the foes of `game`. */
  draftForms?(game: string): Promise<DraftForms>;
  /** Loads the code that lays a sheet out for paper, which no first screen needs. */
  printout(): Promise<{ printout(sheet: S): Printout }>;
}
