import { refuse, type Turn } from '../engine/turn';
import type { Limits } from '../sheet/fields';
import { signed, sum } from '../sheet/numbers';
import { diceNotation } from './dice';

export const FREE_SIDES = [3, 4, 6, 8, 10, 12, 20] as const;
export const FREE_COUNT: Limits = { min: 1, max: 20 };

export interface FreeRollOptions {
  sides: (typeof FREE_SIDES)[number];
  count: number;
  modifier: number;
}

/** Dice for their own sake: logged, and applied to nothing. */
export function freeRoll(turn: Turn<unknown>, { sides, count, modifier }: FreeRollOptions): void {
  if (!(count >= FREE_COUNT.min && count <= FREE_COUNT.max)) {
    refuse(`Roll ${FREE_COUNT.min} to ${FREE_COUNT.max} dice at a time.`);
  }
  turn.title = `${diceNotation({ count, sides })}${modifier ? signed(modifier) : ''}`;
  turn.aside = true;
  const faces = turn.roll({ id: 'free', label: 'Free roll', sides, count });
  turn.events.push({
    type: 'roll',
    dice: faces.map((face) => ({ sides, face })),
    modifiers: [],
    bonus: modifier,
    total: sum(faces) + modifier,
    verdict: '',
    grade: null,
  });
}
