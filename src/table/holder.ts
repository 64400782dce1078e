import { compareClaims, type Claim } from './protocol/seat';
import { withFollowingStopped, type TableState } from './state';

// One device holds a character's seat: the one where the player last did something. Its claim is in the table state and in the seat.

/** `highest` is the highest claim that has been heard at the table. */
export function holdsSeat({ holder }: TableState, device: string, highest: Claim | undefined): boolean {
  return holder?.device === device && (!highest || compareClaims(holder, highest) >= 0);
}

/** A seat that nobody has claimed yet is held with claim 0, which gives way to any device where the player does something. */
export function withFirstHolder(state: TableState, device: string, newKey: () => string): TableState {
  if (state.holder && state.secretKey) return state;
  return { ...state, holder: state.holder ?? { claim: 0, device }, secretKey: state.secretKey ?? newKey() };
}

export function withSeatTaken(state: TableState, device: string, highest: Claim | undefined): TableState {
  const holds = holdsSeat(state, device, highest);
  if (holds && state.holder?.claim) return state;
  const holder = { claim: Math.max(state.holder?.claim ?? 0, highest?.claim ?? 0) + 1, device };
  // The fight has gone on with the other device's copy, so this one must neither replay its rounds nor state an older one.
  return holds ? { ...state, holder } : { ...withFollowingStopped(state), holder, fights: undefined };
}
