import type { CharacterRecord } from './records';

type Times = Pick<CharacterRecord, 'updatedAt' | 'lastPlayed'>;

/**
 * When the player last changed the character. `lastPlayed` counts only while `updatedAt` is still its `asOf`, so the
 * next change ends it, even one made by a version that does not know the field.
 */
export function playedAt({ updatedAt, lastPlayed }: Times): number {
  return lastPlayed && lastPlayed.asOf === updatedAt ? lastPlayed.at : updatedAt;
}

/** The times of a record that was last played at `played`, and has since been moved on by something other than play. */
export function timesOf(played: number, updatedAt: number): Times {
  return { updatedAt, lastPlayed: played < updatedAt ? { at: played, asOf: updatedAt } : undefined };
}
