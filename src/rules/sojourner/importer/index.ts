import type { Starter } from '../../core/book/starters';
import { ITEMS } from './kinds';

export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [
  {
    kind: ITEMS,
    fits: ({ weapon }) => Boolean(weapon),
    with: ({ twoHanded }) => ({ place: twoHanded ? 'two hands' : 'one hand' }),
  },
];
