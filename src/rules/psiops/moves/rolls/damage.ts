import { signed, sum } from '../../../core/sheet/numbers';

export type Term = [source: string, amount: number];

/** Adds up damage, at least 0, and words how it came about. */
export function totalDamage([label, base]: Term, terms: Term[]): { amount: number; why: string } {
  const counted = terms.filter(([, amount]) => amount !== 0);
  return {
    amount: Math.max(0, base + sum(counted.map(([, amount]) => amount))),
    why: [`${label} ${base}`, ...counted.map(([source, amount]) => `${source} ${signed(amount)}`)].join(', '),
  };
}
