import type { Starter } from '../../core/book/kind';
import { STARTING_QUIRKS } from '../moves/pilot/creation';

export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [
  { shelf: 'quirks', count: STARTING_QUIRKS, fits: () => true },
  { shelf: 'abilities', fits: () => true },
];
