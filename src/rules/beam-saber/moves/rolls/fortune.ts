import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { DRIVE_CLOCK, type Turn, type Sheet } from '../../sheet';
import type { Action } from '../../tables/actions';
import { requireInPlay } from '../pilot/owed';
import { spendDrive, spendStress } from '../pilot/stress';
import { pay } from '../squad/supply';
import { extraDice, type RollOptions } from './modifiers';
import { rollPool, type Bands } from './pool';

export interface FortuneOptions extends RollOptions {
  dice: number;
  driven?: boolean;
}

export interface GatherOptions extends RollOptions {
  action: Action;
  /** Each buys a die. */
  personnel?: number;
  driven?: boolean;
}

export interface FlashbackOptions {
  cost: number;
  /** How much of the cost is paid in Personnel, for one that uses allies or gathers information. */
  personnel?: number;
}

export const FORTUNES: Bands<string> = ['Bad', 'Mixed', 'Good', 'Exceptional'];
const FINDINGS: Bands<string> = ['Limited', 'Standard', 'Great', 'Critical'];

export function flashback(turn: Turn, { cost, personnel = 0 }: FlashbackOptions): void {
  turn.title = 'Flashback';
  requireInPlay(turn.sheet);
  if (personnel > cost) refuse('That is more Personnel than the flashback costs.');
  pay(turn, 'Personnel', personnel, 'a flashback');
  spendStress(turn, cost - personnel, 'a flashback');
  turn.note('Say what you did beforehand. It cannot undo what has happened since.');
}

function offerDrive(turn: Turn, band: number): void {
  if (band < 2 && turn.sheet.drive >= DRIVE_CLOCK) turn.offer('Make it a 6 · Drive clock', { driven: true });
}

export const fortuneMoves = {
  flashback,
  fortune(turn, command: FortuneOptions) {
    const { driven } = command;
    if (driven) spendDrive(turn, 1);
    turn.title = 'Fortune';
    turn.aside = !driven;
    const dice = [
      { source: 'Dice', amount: command.dice, topic: 'Fortune' },
      ...extraDice(turn.sheet, ['Fortune'], command),
    ];
    const { band } = rollPool(turn, { label: turn.title, dice, names: FORTUNES, driven });
    offerDrive(turn, band);
  },
  gather(turn, command: GatherOptions) {
    const { sheet } = turn;
    const { action, personnel = 0, driven } = command;
    if (driven) spendDrive(turn, 1);
    turn.title = 'Gather information';
    requireInPlay(sheet);
    pay(turn, 'Personnel', personnel, 'intel');
    const dice = [
      { source: action, amount: sheet.ratings[action], topic: turn.title },
      { source: 'Personnel', amount: personnel, topic: turn.title },
      ...extraDice(sheet, [turn.title, action], command),
    ];
    const { band } = rollPool(turn, { label: turn.title, dice, names: FINDINGS, driven });
    turn.note(
      ['You learn part of it.', 'You learn what you asked.'][band] ?? 'You learn it in full, and more.',
    );
    offerDrive(turn, band);
  },
} satisfies Moves<Sheet>;
