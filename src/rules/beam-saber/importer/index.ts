import type { Starter } from '../../core/book/starters';
import { STARTING_QUIRKS } from '../moves/pilot/creation';
import { ABILITIES, QUIRKS } from './kinds';

export { paper } from './paper';
export { KINDS as kinds } from './kinds';

export const starters: Starter[] = [
  { kind: QUIRKS, count: STARTING_QUIRKS, fits: () => true },
  { kind: ABILITIES, fits: () => true },
];
