import { sum } from '../../core/sheet/numbers';

// Formulas, so that thirty dice take no longer than three.

/** The chance of exactly `sixes` among `dice`, where each other die must fall on one of `others` faces. */
function exactly(dice: number, sixes: number, others: number = 5): number {
  if (sixes > dice) return 0;
  let ways = 1;
  for (let chosen = 1; chosen <= sixes; chosen++) ways = (ways * (dice - sixes + chosen)) / chosen;
  return ways * (1 / 6) ** sixes * (others / 6) ** (dice - sixes);
}

const upTo = (limit: number): number[] => Array.from({ length: Math.max(0, limit) }, (_, index) => index);

export function chanceOfSixes(dice: number, needed: number): number {
  return needed > dice ? 0 : 1 - sum(upTo(needed).map((sixes) => exactly(dice, sixes)));
}

/** Success at once, or by pushing a failure whenever no stress die bars it. A push adds a die. */
export function chanceIfPushed(base: number, stress: number, needed: number): number {
  const pushableWith = (sixes: number): number =>
    sum(upTo(sixes + 1).map((onBase) => exactly(base, onBase) * exactly(stress, sixes - onBase, 4)));
  const rescued = upTo(needed).map(
    (sixes) => pushableWith(sixes) * chanceOfSixes(base + stress + 1 - sixes, needed - sixes),
  );
  return chanceOfSixes(base + stress, needed) + sum(rescued);
}

export function chanceOfResponse(stress: number): number {
  return 1 - (5 / 6) ** stress;
}
