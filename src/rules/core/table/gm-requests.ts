import * as v from 'valibot';
import type { RequestTerms, Command } from '../engine/game';
import { refuse } from '../engine/turn';
import { longText } from '../sheet/fields';
import type { Board } from './board';
import { requestRule, type RequestRule } from './rules';

// Requests between the GM and a player. The sender's rules do not list the receiver's kinds, so each request brings its wording as `label`.

type Terms<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

const labelled = v.object({ label: longText });

export const labelOf = (terms: unknown): string => (v.is(labelled, terms) ? terms.label : 'A request');

export function labelledRule<S, const Entries extends v.ObjectEntries>(
  entries: Entries,
  rule: Omit<RequestRule<S, Terms<Entries>>, 'terms' | 'offer' | 'says'>,
): RequestRule<S> {
  return {
    ...requestRule(entries, { offer: labelOf, says: labelOf, ...rule }),
    terms: v.looseObject(entries),
  };
}

/** The rule for a request that opens a tray. Playing the tray's command accepts the request. */
export function trayRule<S, const Entries extends v.ObjectEntries>(
  entries: Entries,
  opens: (terms: Terms<Entries>, sheet: S) => Command & Record<string, unknown>,
): RequestRule<S> {
  return labelledRule(entries, { opens, apply: () => refuse('That is answered in its tray.') });
}

const conditions = v.object({ fight: v.optional(v.number()), foe: v.optional(v.number()) });

/** Why a request of the GM's has stopped making sense, if it has. */
export function stalenessOf(terms: RequestTerms, board: Board | undefined): string | null {
  if (!board || !v.is(conditions, terms)) return null;
  if (terms.fight !== undefined && terms.fight !== board.fight?.id) return 'That fight is over.';
  return terms.foe === undefined || board.foes.some(({ id }) => id === terms.foe)
    ? null
    : 'That foe is gone.';
}
