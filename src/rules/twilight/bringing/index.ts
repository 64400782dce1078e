import type { Starter } from '../../core/book/shelf';

export { foundry } from './foundry';
export { paper } from './paper';
export { SHELVES as shelves } from './shelves';

export const starters: Starter[] = [
  { shelf: 'weapons', fits: () => true },
  { shelf: 'gear', fits: ({ armor }) => Boolean(armor) },
];
