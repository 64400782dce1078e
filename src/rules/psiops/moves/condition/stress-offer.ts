import type { Command } from '../../../core/engine/game';
import { MAX_STRESS, type Turn } from '../../sheet';

export type StressCause = 'failed roll' | 'damage' | 'knocked out' | 'out of ammo' | 'deprivation';

interface StressTaken {
  /** Amends a command: the offers of stress that the GM called for. */
  stressFrom?: StressCause[];
}

/** A gain that leaves stress at its maximum owes a check, also when it was there already. */
export function gainStress({ sheet }: Turn, amount: number): void {
  sheet.stress = Math.min(MAX_STRESS, sheet.stress + amount);
  if (amount > 0 && sheet.stress === MAX_STRESS && sheet.state !== 'dead') sheet.owed.stress = true;
}

/** Stress is the GM's call, so a cause is only ever offered. */
export function offerStress(turn: Turn, cause: StressCause): void {
  const { stressFrom = [] }: Command & StressTaken = turn.command;
  if (stressFrom.includes(cause)) {
    gainStress(turn, 1);
    turn.because('stress', cause);
  } else {
    turn.offer(`Take 1 stress · ${cause}`, { stressFrom: [...stressFrom, cause] });
  }
}
