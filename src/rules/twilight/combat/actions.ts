import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { requireAlive } from '../../year-zero/life';
import { incapacityOf, type Turn, type Sheet } from '../sheet';
import type { ACTIONS } from '../tables';
import { requireNothingOwed } from '../moves/owed';
import { oweDeathSaves, requireAbleToAct, setCondition } from '../moves/state';

export type Speed = keyof typeof ACTIONS;
type ActionId = (typeof ACTIONS)[Speed][number];
/** By what has incapacitated them. */
const STILL_POSSIBLE: Record<'damage' | 'stress' | 'nothing', ActionId[]> = {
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
  turn.otherwise = { label: 'Actions used', to: String(combat.slow + combat.fast) };
  delete combat.aimed;
}

/** Takes the next turn: this round's if no action is used yet, or else the one after. No turn is lost twice. */
export function loseTurn(sheet: Sheet): void {
  const { combat } = sheet;
  delete combat?.aimed;
  if (combat && (combat.pinned || combat.slow + combat.fast === 0))
    Object.assign(combat, { slow: 1, fast: 1, pinned: true });
  else setCondition(sheet, 'Suppressed', true);
}

/** Ends the fight, and whatever lasts only as long. */
export function endCombat(sheet: Sheet): void {
  sheet.combat = null;
  sheet.owed = sheet.owed.filter(({ what }) => what !== 'coolness');
  setCondition(sheet, 'Suppressed', false);
}

function startCombat(turn: Turn): void {
  const { sheet } = turn;
  sheet.combat = { round: 1, slow: 0, fast: 0 };
  sheet.travel.resting = false;
  if (!sheet.conditions.includes('Suppressed')) return;
  setCondition(sheet, 'Suppressed', false);
  loseTurn(sheet);
  turn.note('Suppressed, you lose this turn.');
}

export function actionsLeft({
  slow,
  fast,
}: {
  slow: number;
  fast: number;
}): 'two' | 'one' | 'one fast' | 'none' {
  if (slow + fast >= 2) return 'none';
  if (slow + fast === 0) return 'two';
  return slow ? 'one fast' : 'one';
}

export const actionMoves = {
  act(turn, { name, speed }: { speed: Speed; name: ActionId }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = name;
    if (speed !== 'free' && !STILL_POSSIBLE[incapacityOf(sheet) ?? 'nothing'].includes(name))
      requireAbleToAct(turn);
    spendAction(turn, speed);
    if (name === 'Go prone' || name === 'Stand up') setCondition(sheet, 'Prone', name === 'Go prone');
    if (sheet.combat && name === 'Aim') sheet.combat.aimed = 'held';
    if (sheet.combat && name === 'Aim through a scope') sheet.combat.aimed = 'scope';
    if (name === 'Drop the backpack') sheet.backpackOn = false;
    // Moving with a lethal injury calls for a save, whatever its limit.
    if (name === 'Run' || name === 'Crawl') oweDeathSaves(sheet, 'shift');
  },
  combat(turn, { on }: { on: boolean }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = on ? 'Combat begins' : 'Combat ends';
    if (on) startCombat(turn);
    else endCombat(sheet);
  },
  nextRound(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Next round';
    requireNothingOwed(sheet);
    const lost = Number(sheet.conditions.includes('Suppressed'));
    const combat = sheet.combat ?? refuse('There is no combat.');
    Object.assign(combat, { round: combat.round + 1, slow: lost, fast: lost });
    if (lost) combat.pinned = true;
    else delete combat.pinned;
    if (lost) turn.note('Suppressed, you lose this turn.');
    setCondition(sheet, 'Suppressed', false);
    oweDeathSaves(sheet, 'round');
  },
  stretch(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'A stretch passes';
    requireNothingOwed(sheet);
    if (!sheet.combat) setCondition(sheet, 'Suppressed', false);
    oweDeathSaves(sheet, 'stretch');
    turn.note(
      sheet.owed.length > 0
        ? 'Your injury calls for a death save.'
        : 'A stretch passes, and calls for no save.',
    );
  },
} satisfies Moves<Sheet>;
