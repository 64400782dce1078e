import type { Starter } from '../../core/book/starters';
import { LIMITS } from '../sheet';
import { GEAR } from './kinds';
import { WEAPONS } from './weapon-kind';

export { foundry } from './foundry';
export { KINDS as kinds } from './kinds';
export { paper } from './paper';

export const starters: Starter[] = [
  {
    kind: WEAPONS,
    fits: () => true,
    with: ({ magazine }) => ({ spare: Math.min(LIMITS.rounds.max, 2 * Number(magazine ?? 0)) }),
  },
  { kind: GEAR, fits: ({ armor }) => Boolean(armor) },
];
