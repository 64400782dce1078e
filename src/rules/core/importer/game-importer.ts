import type { BookKind } from '../book/kind';
import type { Starter } from '../book/starters';
import type { Game } from '../engine/game';
import type { FoundrySystem } from './foundry';
import type { Paper } from './paper';

/** All that a game needs to take in what a player already has. None of it loads at start-up. */
export interface GameImporter {
  /** Where two kinds suit some rows equally, the earlier is taken. */
  kinds: readonly BookKind[];
  starters: readonly Starter[];
  paper: Paper;
  foundry?: FoundrySystem;
}

export interface GameWithImporter {
  game: Game;
  importer: GameImporter;
}
