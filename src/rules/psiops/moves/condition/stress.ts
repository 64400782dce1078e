import { isOneOf, rollOn } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Sheet, Turn } from '../../sheet';
import { EFFECT_RULES, PANIC, TRANSCENDENT, type Effect } from '../../tables/effects';
import { actionRoll, requireAbleToAct } from '../rolls/action-roll';
import type { RollOptions } from '../rolls/modifiers';
import { requireAlive, requireNoStressCheck } from './owed';
import { gainStress } from './stress-offer';

export function isPanic(effect: Effect): boolean {
  return isOneOf(PANIC, effect);
}

export function relieveStress(sheet: Sheet, amount: number): void {
  sheet.stress = Math.max(0, sheet.stress - amount);
}

function addEffect(turn: Turn, effect: Effect): void {
  const { sheet } = turn;
  const { text, armor } = EFFECT_RULES[effect];
  const repeats = sheet.effects.includes(effect) && !armor;
  turn.note(repeats ? `You are already ${effect}.` : `${effect}: ${text}`);
  if (!repeats) sheet.effects.push(effect);
  if (effect !== 'Reckless') return;
  sheet.momentum = 0;
  turn.because('momentum', effect);
}

export function removeEffect(sheet: Sheet, effect: Effect): void {
  if (!sheet.effects.includes(effect)) refuse(`You are not ${effect}.`);
  sheet.effects.splice(sheet.effects.indexOf(effect), 1);
}

function stressCheck(turn: Turn, options: RollOptions): void {
  const { sheet } = turn;
  turn.title = 'Stress check';
  requireAbleToAct(turn, 'stress');
  const outcomes = { failure: 'Panic', partial: '−1 stress', success: '−2 stress', critical: 'Transcendent' };
  const { grade } = actionRoll(turn, { attribute: 'willpower', outcomes }, options);

  if (grade === 'failure') {
    addEffect(turn, rollOn(turn, 'Panic', PANIC));
  } else if (grade === 'critical') {
    relieveStress(sheet, sheet.stress);
    addEffect(turn, rollOn(turn, 'Transcendence', TRANSCENDENT));
  } else {
    turn.note('You hold yourself together.');
    relieveStress(sheet, grade === 'partial' ? 1 : 2);
  }
}

export const stressMoves = {
  stressCheck,
  gainStress(turn, { amount }: { amount: number }) {
    turn.title = 'Stress';
    requireAlive(turn.sheet);
    if (!(amount >= 0)) refuse('Stress gained cannot be less than 0.');
    gainStress(turn, amount);
  },
  overcome(turn) {
    const { sheet } = turn;
    turn.title = 'Obstacle overcome';
    requireAlive(sheet);
    requireNoStressCheck(sheet);
    if (sheet.stress === 0) refuse('You have no stress to remove.');
    relieveStress(sheet, 1);
  },
  addEffect(turn, { effect }: { effect: Effect }) {
    turn.title = effect;
    addEffect(turn, effect);
  },
  removeEffect(turn, { effect }: { effect: Effect }) {
    turn.title = `${effect} ends`;
    removeEffect(turn.sheet, effect);
  },
} satisfies Moves<Sheet>;
