import type { Step } from '../storage/records';

/** A step together with its amendments, such as a roll and its push. */
export interface Amended {
  origin: Step;
  /** The last amendment that stands, or the origin. */
  last: Step;
}

/** Oldest first. */
export function withAmendments(steps: readonly Step[]): Amended[] {
  const byRevision = new Map<number, Amended>();
  for (const step of steps) {
    const amended = step.amends === null ? { origin: step, last: step } : byRevision.get(step.amends);
    if (!amended) continue;
    if (!step.undone) amended.last = step;
    byRevision.set(step.revision, amended);
  }
  return [...new Set(byRevision.values())];
}
