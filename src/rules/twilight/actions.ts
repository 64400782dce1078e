import { refuse } from '../core/turn';
import { incapacityOf } from './sheet';
import { oweDeathSaves, requireAbleToAct, requireAlive, requireNothingOwed, setCondition } from './state';
import type { Turn } from './turn';

export type Speed = 'slow' | 'fast' | 'free';

export type ActionCommand =
  | { type: 'act'; speed: Speed; name: string }
  | { type: 'combat'; on: boolean }
  | { type: 'nextRound' }
  | { type: 'stretch' };

/** By what has incapacitated them. */
const STILL_POSSIBLE: Record<'damage' | 'stress' | 'nothing', string[]> = {
  damage: ['Crawl'],
  stress: ['Run', 'Seek cover'],
  nothing: [],
};

/** One slow and one fast, or two fast. They are counted only in combat. */
export function spendAction(turn: Turn, speed: Speed): void {
  const { combat } = turn.sheet;
  if (!combat || speed === 'free') return;
  if (combat.slow + combat.fast >= 2) turn.forbid('You have used both of this turn’s actions.');
  else if (speed === 'slow' && combat.slow > 0) turn.forbid('You have used this turn’s slow action.');
  combat[speed] += 1;
}

export function actionsLeft({ slow, fast }: { slow: number; fast: number }): string {
  if (slow + fast >= 2) return 'none';
  if (slow + fast === 0) return 'two';
  return slow ? 'one fast' : 'one';
}

export function playActions(turn: Turn, command: ActionCommand): void {
  const { sheet } = turn;
  requireAlive(sheet);
  switch (command.type) {
    case 'act':
      turn.title = command.name;
      if (
        command.speed !== 'free' &&
        !STILL_POSSIBLE[incapacityOf(sheet) ?? 'nothing'].includes(command.name)
      )
        requireAbleToAct(turn);
      spendAction(turn, command.speed);
      if (command.name === 'Go prone' || command.name === 'Stand up')
        setCondition(sheet, 'Prone', command.name === 'Go prone');
      if (command.name === 'Drop the backpack') sheet.backpackOn = false;
      // Moving with a lethal injury calls for a save, whatever its limit.
      if (command.name === 'Run' || command.name === 'Crawl') oweDeathSaves(sheet, 'shift');
      return;
    case 'combat':
      turn.title = command.on ? 'Combat begins' : 'Combat ends';
      sheet.combat = command.on ? { round: 1, slow: 0, fast: 0 } : null;
      if (command.on) sheet.travel.resting = false;
      else setCondition(sheet, 'Suppressed', false);
      return;
    case 'nextRound': {
      turn.title = 'Next round';
      requireNothingOwed(sheet);
      const lost = Number(sheet.conditions.includes('Suppressed'));
      sheet.combat = {
        round: (sheet.combat ?? refuse('There is no combat.')).round + 1,
        slow: lost,
        fast: lost,
      };
      if (lost) turn.note('Suppressed, you lose this turn.');
      setCondition(sheet, 'Suppressed', false);
      return oweDeathSaves(sheet, 'round');
    }
    case 'stretch':
      turn.title = 'A stretch passes';
      requireNothingOwed(sheet);
      return oweDeathSaves(sheet, 'stretch');
  }
}
