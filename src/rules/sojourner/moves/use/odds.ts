import type { Chance } from '../../../core/dice/odds';
import { clamp, signed, sum } from '../../../core/sheet/numbers';
import type { EdgeMethod } from '../../tables';

/** A die that is rolled against you, or a number to beat. */
export type Opposition = { die: number } | { number: number };
export type Verdict = 'failure' | 'success' | 'strong';

export interface Hand {
  sides: number;
  count: number;
  keep: 'best' | 'worst';
  bonus: number;
}

/** The Skill Dice once Edge has been applied in the table's way, or not at all if it has none. */
export function handFor(sides: number, edge: number, method: EdgeMethod | null, bonus: number): Hand {
  return {
    sides: method === 'steps' ? clamp(sides + 2 * edge, 4, 12) : sides,
    count: method === 'dice' ? 1 + Math.abs(edge) : 1,
    keep: edge < 0 ? 'worst' : 'best',
    bonus: bonus + (method === 'flat' ? edge : 0),
  };
}

export function handText({ sides, count, keep, bonus }: Hand): string {
  return `${count > 1 ? `${keep} of ${count}` : ''}d${sides}${bonus ? signed(bonus) : ''}`;
}

export function oppositionText(against: Opposition): string {
  return 'die' in against ? `d${against.die}` : String(against.number);
}

/** Null for a tie that the table has no rule for. */
export function verdictFor(margin: number, tiesSucceed: boolean | null, graded: boolean): Verdict | null {
  if (margin === 0 && tiesSucceed === null) return null;
  if (margin < 0 || (margin === 0 && !tiesSucceed)) return 'failure';
  return graded && margin >= 3 ? 'strong' : 'success';
}

export const VERDICTS = {
  failure: { label: 'Failure', grade: 'failure' },
  success: { label: 'Success', grade: 'success' },
  strong: { label: 'Success +3', grade: 'critical' },
} as const;

const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

/** The chance that a hand's result passes a test. */
export function chanceOf({ sides, count, keep, bonus }: Hand, passes: (result: number) => boolean): number {
  const ways = (face: number): number => {
    const rank = keep === 'best' ? face : sides + 1 - face;
    return rank ** count - (rank - 1) ** count;
  };
  return (
    sum(
      facesOf(sides)
        .filter((face) => passes(face + bonus))
        .map(ways),
    ) /
    sides ** count
  );
}

/** `graded` tells a Success +3 from a plain one. */
export function oddsOf(
  hand: Hand,
  against: Opposition,
  tiesSucceed: boolean | null,
  graded: boolean,
): Chance[] {
  const targets = 'die' in against ? facesOf(against.die) : [against.number];
  const chance = (verdict: Verdict | null): number =>
    sum(
      targets.map((target) =>
        chanceOf(hand, (result) => verdictFor(result - target, tiesSucceed, graded) === verdict),
      ),
    ) / targets.length;
  return [
    { ...VERDICTS.failure, chance: chance('failure') },
    ...(tiesSucceed === null ? [{ label: 'Tie', grade: 'partial' as const, chance: chance(null) }] : []),
    { ...VERDICTS.success, chance: chance('success') },
    ...(graded ? [{ ...VERDICTS.strong, chance: chance('strong') }] : []),
  ];
}
