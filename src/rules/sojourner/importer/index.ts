import type { Starter } from '../../core/book/kind';

export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [
  {
    shelf: 'items',
    fits: ({ weapon }) => Boolean(weapon),
    with: ({ twoHanded }) => ({ place: twoHanded ? 'two hands' : 'one hand' }),
  },
];
