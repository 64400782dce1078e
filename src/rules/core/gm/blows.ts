import { refuse } from '../engine/turn';
import { sum } from '../sheet/numbers';
import type { Source } from '../table/rules';
import { stateOf, type Blow, type Foe } from './sheet';

const KEPT = 16;

function totalOf(blows: readonly Blow[], key: string): number {
  const added = (some: readonly Blow[]): number => sum(some.map(({ adds }) => adds[key] ?? 0));
  return sum(
    [...new Set(blows.map(({ together }) => together))].map((together) => {
      const group = blows.filter((blow) => blow.together === together);
      if (together === null) return added(group);
      return Math.max(...group.map(({ by }) => added(group.filter((blow) => blow.by === by))));
    }),
  );
}

/** Replaces a foe's blows, and moves its state by the difference. */
function reckon(foe: Foe, blows: readonly Blow[]): void {
  for (const key of new Set([...foe.blows, ...blows].flatMap(({ adds }) => Object.keys(adds))))
    foe.state[key] = Math.max(0, stateOf(foe, key) + totalOf(blows, key) - totalOf(foe.blows, key));
  foe.blows = blows.slice(-KEPT);
}

/**
 * A blow that ends a condition adds a negative amount to it, and one that would have, had it still been on, adds 0.
 * When the first is taken off, a later one of the second sort takes its place, so that the condition stays ended.
 */
function withEndingsPassedOn(blows: readonly Blow[], step: string | undefined): Blow[] {
  const ended: Blow['adds'] = {};
  return blows.flatMap((blow) => {
    if (blow.step === step) {
      for (const [key, amount] of Object.entries(blow.adds)) if (amount < 0) ended[key] = amount;
      return [];
    }
    const taken = Object.entries(ended).filter(([key]) => blow.adds[key] === 0);
    for (const [key] of taken) delete ended[key];
    return { ...blow, adds: { ...blow.adds, ...Object.fromEntries(taken) } };
  });
}

/** Takes a player's step off a foe. Returns whether that step had landed on it. */
export function withdrawBlow(foe: Foe, step: string | undefined): boolean {
  const others = withEndingsPassedOn(foe.blows, step);
  const hadLanded = others.length < foe.blows.length;
  reckon(foe, others);
  return hadLanded;
}

/** What the blows that count together have added to a foe's state. */
export const addedTogether = ({ blows }: Foe, key: string, together: string | null): number =>
  together === null
    ? 0
    : totalOf(
        blows.filter((blow) => blow.together === together),
        key,
      );

export function landBlow(
  foe: Foe,
  adds: Blow['adds'],
  source?: Source,
  together: string | null = null,
): void {
  const by = source?.seat ?? `unnamed ${foe.blows.filter((blow) => blow.together === together).length}`;
  reckon(foe, [...foe.blows, { step: source?.step ?? null, by, together, adds }]);
}

export const unreadableBlow = (): never => refuse('This screen cannot read that attack.');
