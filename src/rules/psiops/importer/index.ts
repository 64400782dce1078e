import type { Starter } from '../../core/book/starters';

export { paper } from './paper';
export { KINDS as kinds } from './kinds';

/** An operative is rolled on the game's own tables, and has no examples to replace. */
export const starters: Starter[] = [];
