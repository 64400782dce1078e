import * as v from 'valibot';
import { whole } from '../core/sheet/fields';
import { trayRule } from '../core/table/gm-requests';
import type { RequestRule } from '../core/table/rules';

/** The GM's request for a roll of one of `ratings`. */
export function rollRequest<S>(ratings: readonly string[]): RequestRule<S> {
  return trayRule(
    {
      rating: v.picklist(ratings),
      modifier: v.optional(whole({ min: -9, max: 9 })),
      against: v.optional(whole({ min: 0, max: 40 })),
    },
    ({ rating, modifier, against }) => ({ type: 'skill', rating, modifier, against }),
  );
}
