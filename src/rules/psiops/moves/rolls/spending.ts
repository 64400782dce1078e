import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Turn, Sheet } from '../../sheet';
import type { Attribute } from '../../tables/attributes';
import { requireAlive, requireNoStressCheck, requireNothingOwed } from '../condition/owed';
import { relieveStress } from '../condition/stress';
import type { RollOptions } from './modifiers';
import { costOf, spendMomentum } from './momentum';
import { rollTwoDice } from './two-dice';

/** Momentum spent away from a roll. Pushes for advantage and effect are declared with the roll itself. */
export const SPENDS = {
  assist: {
    cost: 'assist',
    title: 'Assist',
    text: 'An ally rolls with advantage, and you share their risk.',
  },
  extraAction: {
    cost: 'push',
    title: 'Push for another action',
    text: 'You take one more action this round.',
  },
  flashback: {
    cost: 'flashback',
    title: 'Flashback',
    text: 'Play a past scene that sets up something not yet settled.',
  },
  calm: { cost: 'calm', title: 'Buy off stress', text: 'You shed 1 stress.' },
} as const;

export interface SpendOptions {
  on: keyof typeof SPENDS;
}

export interface DeterminationOptions extends RollOptions {
  attribute: Attribute;
}

export function spend(turn: Turn, { on }: SpendOptions): void {
  const { sheet } = turn;
  const { cost, title, text } = SPENDS[on];
  turn.title = title;
  requireAlive(sheet);
  if (on === 'calm') {
    requireNothingOwed(sheet);
    requireNoStressCheck(sheet);
    if (sheet.stress === 0) refuse('You have no stress to remove.');
    relieveStress(sheet, 1);
  } else if (on !== 'flashback' && sheet.state !== 'active') {
    turn.forbid('You cannot act while you are down.');
  }
  spendMomentum(turn, cost);
  turn.note(text);
  if (on === 'assist') turn.requests.push({ kind: 'assist', cost: costOf(sheet, cost) });
}

export function determination(turn: Turn, command: DeterminationOptions): void {
  turn.title = 'Determination';
  requireNothingOwed(turn.sheet);
  spendMomentum(turn, 'determination');
  const outcomes = { failure: 'It stands', partial: 'Reduced', success: 'Avoided' };
  const { grade } = rollTwoDice(turn, { attribute: command.attribute, action: false, outcomes }, command);
  if (grade === 'failure') turn.note('The consequence happens after all.');
  else turn.note(grade === 'partial' ? 'The consequence is softened.' : 'The consequence does not happen.');
  if (grade !== 'failure') turn.requests.push({ kind: 'determination', avoided: grade !== 'partial' });
  if (grade === 'critical') turn.sheet.bankedAdvantage = true;
}

export const spendingMoves = { spend, determination } satisfies Moves<Sheet>;
