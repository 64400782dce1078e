import type { Grade } from '../../../core/engine/events';
import { refuse } from '../../../core/engine/turn';
import { MOMENTUM_COSTS, MOMENTUM_EARNED } from '../../house-rules';
import type { Sheet, Turn } from '../../sheet';

export type Spend = keyof (typeof MOMENTUM_COSTS)['1/2/3/4'];

export function costOf(sheet: Sheet, spend: Spend): number {
  return MOMENTUM_COSTS[sheet.houseRules.momentumCosts][spend];
}

export function spendMomentum(turn: Turn, spend: Spend, times: number = 1): void {
  const { sheet } = turn;
  const cost = costOf(sheet, spend) * times;
  if (cost > sheet.momentum) refuse(`That costs ${cost} momentum, and you have ${sheet.momentum}.`);
  sheet.momentum -= cost;
  if (spend === 'push' || spend === 'determination') turn.because('momentum', `spent on ${spend}`);
}

export function earnMomentum(turn: Turn, grade: Grade): void {
  const { sheet } = turn;
  const earned = MOMENTUM_EARNED[sheet.houseRules.momentumEarned][grade];
  if (earned === 0) return;
  if (sheet.effects.includes('Reckless')) return turn.figure('Momentum earned', 0, 'Reckless');
  sheet.momentum += earned;
  turn.because('momentum', 'earned by the roll');
}
