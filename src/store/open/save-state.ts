import type { Unreadable } from '../../storage/migrate';

/** `lost`: the stored character is gone. `binned`: another tab deleted it. Otherwise this version cannot read it. */
export type StoredCopyProblem = 'lost' | 'binned' | Unreadable['problem'];

/** How an open character stands to the stored one. In any of these states, it may also have changes waiting to be saved. */
export type SaveState =
  /** It was opened from the last copy, which has yet to be compared with storage. */
  | { kind: 'last copy'; problem: null }
  /** It was opened from memory or the write-ahead store, while storage could not be read. */
  | { kind: 'partial'; problem: null }
  /** Storage has given all of it, or it was made in this tab. */
  | { kind: 'whole'; problem: null }
  /** Something is wrong with the stored character, and this tab plays on from memory. */
  | { kind: 'cut off'; problem: StoredCopyProblem; wasWhole: boolean };

/** What a saver knows of storage, which decides what its next job does and how much it writes ahead. */
export type Contact =
  /** Storage has been read since it last changed. */
  | 'in step'
  /** Storage may hold something new, so the next job reads it. */
  | 'behind'
  /** Storage has not been seen to hold the character, or the last job failed. So all of the character is written ahead too. */
  | 'out of touch';

export function contactOnOpening(state: SaveState, isStored: boolean): Contact {
  if (!isStored && state.kind !== 'last copy') return 'out of touch';
  return isWhole(state) ? 'in step' : 'behind';
}

export const LAST_COPY: SaveState = { kind: 'last copy', problem: null };
export const PARTIAL: SaveState = { kind: 'partial', problem: null };
export const WHOLE: SaveState = { kind: 'whole', problem: null };

/** Whether this tab has the character's undo steps and notes. */
export function isWhole(state: SaveState): boolean {
  return state.kind === 'cut off' ? state.wasWhole : state.kind === 'whole';
}

/** Whether the undo steps can still be expected from storage. */
export const areStepsAwaited = ({ kind }: SaveState): boolean => kind === 'last copy' || kind === 'partial';

/** The state once storage has shown this problem, or that there is none. */
export function withProblem(state: SaveState, problem: StoredCopyProblem | null): SaveState {
  if (problem) return { kind: 'cut off', problem, wasWhole: isWhole(state) };
  return isWhole(state) ? WHOLE : PARTIAL;
}
