import type { Starter } from '../../core/book/shelf';
import { STARTING_QUIRKS } from '../moves/pilot/creation';

export { paper } from './paper';
export { SHELVES as shelves } from './shelves';

export const starters: Starter[] = [
  { shelf: 'quirks', count: STARTING_QUIRKS, fits: () => true },
  { shelf: 'abilities', fits: () => true },
];
