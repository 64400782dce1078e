import { payloadIn } from './link';
import { readBackup, type ReadBackup } from './read';

export type Interpreted = ReadBackup | { payload: string };

/** Text that was pasted, or read from a file: a link's data, or a backup. */
export function interpret(text: string): Interpreted {
  // A backup's notes may hold a link, so a link counts only where there is no backup around it.
  const payload = text.includes('formatVersion') ? null : payloadIn(text);
  return payload ? { payload } : readBackup(text);
}
