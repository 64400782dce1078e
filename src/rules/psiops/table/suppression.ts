import { landBlow } from '../../core/gm/blows';
import { stateOf, type Blow, type Foe } from '../../core/gm/sheet';
import type { Source } from '../../core/table/rules';

// A suppressed foe's state holds what each suppressing attack would deal, under "threat <number> <attacker's seat>".
// The attacks are kept apart, since armor comes off each. An earlier version kept one, under "threat" alone.

const THREAT = 'threat';
const DRAWN = 'drawn';

export const isSuppressed = (foe: Foe): boolean => stateOf(foe, 'suppressed') > 0;

export function suppress(foe: Foe, amount: number, source: Source | undefined): void {
  const number = Object.keys(foe.state).filter((key) => key.startsWith(THREAT)).length;
  landBlow(foe, { suppressed: 1, [`${THREAT} ${number} ${source?.seat ?? ''}`.trim()]: amount }, source);
}

/** The fire that a foe would step into. `seat` is empty for a player with no phone. */
export function threatsTo({ state, blows }: Foe): { seat: string; amount: number; blow?: Blow }[] {
  return Object.entries(state).flatMap(([key, amount]) =>
    key.startsWith(THREAT) && amount > 0
      ? { seat: key.split(' ').slice(2).join(' '), amount, blow: blows.find(({ adds }) => key in adds) }
      : [],
  );
}

/** How often a foe has stepped into the fire of a player's step. The count is no part of the blow, so it outlasts a re-roll. */
export const timesDrawn = (foe: Foe, step: string): number => stateOf(foe, `${DRAWN} ${step}`);

export function countDrawn(foe: Foe, step: string): void {
  foe.state[`${DRAWN} ${step}`] = timesDrawn(foe, step) + 1;
}

export function ceaseFire(foe: Foe): void {
  foe.blows = foe.blows.filter(({ adds }) => !adds.suppressed);
  for (const key of Object.keys(foe.state))
    if (key === 'suppressed' || key.startsWith(THREAT) || key.startsWith(DRAWN)) delete foe.state[key];
}
