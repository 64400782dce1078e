import type { BookEntry } from '../book/entries';
import type { Mission } from './mission';

/** A mission that comes with a game. */
export interface Example {
  /** What it needs in the game's book. */
  entries: BookEntry[];
  /** Its map, as SVG. */
  drawing: string;
  /** `map` is the id of the drawing as a stored picture. */
  mission(key: string, today: string, map?: string): Mission;
}
