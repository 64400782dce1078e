import type { Starter } from '../../core/book/kind';
import { LIMITS } from '../sheet';

export { foundry } from './foundry';
export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [
  {
    shelf: 'weapons',
    fits: () => true,
    with: ({ magazine }) => ({ spare: Math.min(LIMITS.rounds.max, 2 * Number(magazine ?? 0)) }),
  },
  { shelf: 'gear', fits: ({ armor }) => Boolean(armor) },
];
