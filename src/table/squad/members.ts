import type { OwnSheet } from '../input';
import type { Seat } from '../protocol/seat';
import type { TableState } from '../state';
import { bestSquads, type SquadRules } from './merge';
import type { KeptSquad, Shared } from './schemas';

/** Undefined unless the sheet takes part in the shared squad, which an undo can end. */
export function activeShare(
  { shared }: TableState,
  own: Pick<OwnSheet, 'rules' | 'sheet'>,
): Shared | undefined {
  return shared?.agreed.id === own.rules.shared?.sharingOf(own.sheet)?.id ? shared : undefined;
}

export const membersOf = ({ agreed }: Shared, seats: readonly Seat[]): Seat[] =>
  seats.filter(({ presence, shared }) => presence !== 'left' && shared?.id === agreed.id);

/** The keeper has all of this character's changes. */
export const isInStep = ({ agreed, outbox }: Shared, me: string): boolean =>
  outbox.every(({ number }) => number <= (agreed.applied[me] ?? 0));

/** A shared squad to join. Of two that were started at once, every seat settles on the one whose id comes first. */
export function offeredSquad(
  own: Shared | undefined,
  seats: readonly Seat[],
  rules: SquadRules,
): KeptSquad | undefined {
  const [first] = bestSquads(seats, rules).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return first && (!own || first.id < own.agreed.id) ? first : undefined;
}

export function withKeeper(state: TableState, keeper: string): TableState {
  const { shared } = state;
  if (!shared || shared.agreed.keeper === keeper) return state;
  return {
    ...state,
    shared: { ...shared, agreed: { ...shared.agreed, keeper, term: shared.agreed.term + 1 } },
  };
}
