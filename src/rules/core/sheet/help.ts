import * as v from 'valibot';
import type { Reading } from '../engine/readings';
import { list, shortText, whole } from './fields';

/** What teammates have lent to the next roll, which uses it up. Each game says what `amount` counts. */
export const helpSchema = v.optional(
  list(v.object({ from: shortText, amount: whole({ min: -9, max: 9 }) }), 16, 'helpers'),
);

export interface Helped {
  help?: v.InferOutput<typeof helpSchema>;
}

export function helpReadings({ help = [] }: Helped, what: string): Reading[] {
  return help.map(({ from }, index) => ({
    id: `help ${index}`,
    label: 'Next roll',
    value: `${what} from ${from}`,
    gone: null,
  }));
}
