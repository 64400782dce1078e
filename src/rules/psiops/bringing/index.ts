import type { Starter } from '../../core/book/shelf';

export { paper } from './paper';
export { SHELVES as shelves } from './shelves';

/** An operative is rolled on the game's own tables, and has no examples to replace. */
export const starters: Starter[] = [];
