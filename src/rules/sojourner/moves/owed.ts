import type { Moves } from '../../core/engine/moves';
import { defineOwed } from '../../core/sheet/owed';
import type { Sheet, Turn } from '../sheet';
import type { OwedItem } from '../tables';

export const owed = defineOwed<Sheet, { what: OwedItem }>({
  pending: (sheet) => sheet.owed.map((what) => ({ what })),
  remove: (sheet, { what }) => void sheet.owed.splice(sheet.owed.indexOf(what), 1),
  nameOf: ({ what }) => (what === 'Verdict' ? 'The last roll’s verdict' : what),
});

/** The table may overrule this, since its checks often happen out of turn. */
export function requireNothingOwed(turn: Turn): void {
  const reason = owed.objection(turn.sheet);
  if (reason) turn.forbid(reason);
}

export const owedMoves = { waive: owed.waive } satisfies Moves<Sheet>;
