import * as v from 'valibot';
import { refuse, type Turn } from '../core/engine/turn';
import type { Helped } from '../core/sheet/help';
import { whole } from '../core/sheet/fields';
import { addHelp, requestRule, freeFavour, type RequestRule } from '../core/table/rules';
import { requireAlive } from './life';
import { MOST_HELPERS } from './pool';

type Living = Helped & Parameters<typeof requireAlive>[0];

export const HELP = freeFavour('Help', { kind: 'help' }, 'Their next roll has +1, under your name.');

/** `check` is for whatever else keeps a character from taking help. */
export function helpRule<S extends Living>(check?: (turn: Turn<S>) => void): RequestRule<S> {
  return requestRule(
    {},
    {
      offer: () => 'Help',
      says: () => 'helps you',
      apply(turn: Turn<S>, _, from) {
        requireAlive(turn.sheet);
        check?.(turn);
        if ((turn.sheet.help?.length ?? 0) >= MOST_HELPERS) refuse(`Up to ${MOST_HELPERS} can help.`);
        addHelp(turn.sheet, from);
      },
    },
  );
}

export const SUCCESSES: { successes: v.GenericSchema<number> } = { successes: whole({ min: 0, max: 99 }) };
