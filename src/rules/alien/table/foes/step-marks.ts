import type { Foe } from '../../../core/gm/sheet';
import type { Source } from '../../../core/table/rules';

// A push takes its attack's blow off the foe and lands a new one, so what the GM has settled about that attack is kept
// in the foe's state, under the attacker's step.

type Mark = 'splashed' | 'rolled for' | 'capped';

function staleKeys({ blows, state }: Foe, mark: Mark): string[] {
  const kept = blows.map(({ step }) => `${mark} ${step}`);
  return Object.keys(state).filter((key) => key.startsWith(`${mark} `) && !kept.includes(key));
}

/** Whether every step with this mark still has its blow on the foe. */
export const hasBlowsFor = (foe: Foe, mark: Mark): boolean => staleKeys(foe, mark).length === 0;

/** Marks a step, and drops the marks of that kind whose blows are no longer kept. */
export function markStep(foe: Foe, mark: Mark, step: string | null, value: number = 1): void {
  for (const key of staleKeys(foe, mark)) delete foe.state[key];
  if (step !== null) foe.state[`${mark} ${step}`] = value;
}

export function markOf(foe: Foe, mark: Mark, source: Source | undefined): number | undefined {
  return source && foe.state[`${mark} ${source.step}`];
}
