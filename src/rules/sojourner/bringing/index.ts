import type { Starter } from '../../core/book/shelf';

export { paper } from './paper';
export { SHELVES as shelves } from './shelves';

export const starters: Starter[] = [
  {
    shelf: 'items',
    fits: ({ weapon }) => Boolean(weapon),
    with: ({ twoHanded }) => ({ place: twoHanded ? 'two hands' : 'one hand' }),
  },
];
