import { sum } from '../../core/sheet/numbers';

export function successesOn(face: number): number {
  return Number(face >= 6) + Number(face >= 10);
}

/** Steps one or two dice along D6, D8, D10, D12. Larger first. */
export function stepDice(sides: readonly number[], modifier: number): number[] {
  let [large = 6, small = 0] = sides.toSorted((a, b) => b - a);
  // Seven steps cross the whole ladder, from one D6 to two D12.
  for (let step = 0; step < Math.min(7, Math.abs(modifier)); step++) {
    if (modifier > 0) small = small ? Math.min(12, small + 2) : 6;
    else if (large > 6) large -= 2;
    else small = 0;
    if (small > large) [large, small] = [small, large];
  }
  return small ? [large, small] : [large];
}

function falls([sides, ...rest]: readonly number[]): number[][] {
  if (!sides) return [[]];
  return falls(rest).flatMap((fall) => Array.from({ length: sides }, (_, index) => [index + 1, ...fall]));
}

const successesIn = (fall: readonly number[]): number => sum(fall.map(successesOn));

export function chanceOf(sides: readonly number[], needed: number): number {
  const all = falls(sides);
  return all.filter((fall) => successesIn(fall) >= needed).length / all.length;
}

/** Success at once, or by pushing a failure with its 1s and successes kept. */
export function chanceIfPushed(sides: readonly number[], needed: number): number {
  const chances = falls(sides).map((fall) =>
    chanceOf(
      sides.filter((_, index) => isRerolled(fall[index] ?? 1)),
      needed - successesIn(fall),
    ),
  );
  return sum(chances) / chances.length;
}

export function isRerolled(face: number): boolean {
  return face > 1 && face < 6;
}
