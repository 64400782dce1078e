import * as v from 'valibot';
import { whole } from '../core/sheet/fields';
import { callRule } from '../core/table/gm-requests';
import type { AskRule } from '../core/table/rules';

/** The GM asks for a roll of one of these. */
export function rollCall<S>(ratings: readonly string[]): AskRule<S> {
  return callRule(
    {
      rating: v.picklist(ratings),
      modifier: v.optional(whole({ min: -9, max: 9 })),
      against: v.optional(whole({ min: 0, max: 40 })),
    },
    ({ rating, modifier, against }) => ({ type: 'skill', rating, modifier, against }),
  );
}
