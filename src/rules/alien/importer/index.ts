import type { Starter } from '../../core/book/kind';

export { foundry } from './foundry';
export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [{ shelf: 'weapons', fits: () => true }];
