import type { Starter } from '../../core/book/shelf';
import { LIMITS } from '../sheet';

export { foundry } from './foundry';
export { paper } from './paper';
export { SHELVES as shelves } from './shelves';

export const starters: Starter[] = [
  {
    shelf: 'weapons',
    fits: () => true,
    with: ({ magazine }) => ({ spare: Math.min(LIMITS.rounds.max, 2 * Number(magazine ?? 0)) }),
  },
  { shelf: 'gear', fits: ({ armor }) => Boolean(armor) },
];
