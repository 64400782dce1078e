import type { Starter } from '../../core/book/starters';
import { BLANK_ENTRIES } from '../sheet';
import { WEAPONS } from './weapon-kind';

export { foundry } from './foundry';
export { KINDS as kinds } from './kinds';
export { paper } from './paper';

/** A new character's weapon comes with reloads, by the rules. */
export const starters: Starter[] = [
  {
    kind: WEAPONS,
    fits: () => true,
    with: ({ reloads = BLANK_ENTRIES.weapons.reloads }) => ({ reloads }),
  },
];
