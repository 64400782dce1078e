import type { Unsaved } from '../records';

/** What some tab, open or closed, has written ahead for one character. */
export interface Leftover {
  id: string;
  /** Format 1 does not say. */
  writer?: string;
  unsaved: Unsaved;
  /** Forgets it, unless its tab has written more since it was read. */
  remove(): void;
}
