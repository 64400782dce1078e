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
  stress: ['Run', 'Seek cover', 'Stand up'],
  nothing: [],
};

type Combat = NonNullable<Sheet['combat']>;

const AIMING: Partial<Record<ActionId, Combat['aimed']>> = {
  Aim: 'held',
  Overwatch: 'held',
  'Aim through a scope': 'scope',
  'Overwatch through a scope': 'scope',
};

/** One slow and one fast, or two fast. They are counted only in combat. */
export function countAction(turn: Turn, speed: Speed): void {
  const { combat } = turn.sheet;
  if (speed === 'free') return;
  setCondition(turn.sheet, 'Overwatch', false);
  if (!combat) return;
  if (combat.slow + combat.fast >= 2) turn.forbid('You have used both of this turn’s actions.');
  else if (speed === 'slow' && combat.slow > 0) turn.forbid('You have used this turn’s slow action.');
  combat[speed] += 1;
  turn.otherwise = { label: 'Actions used', to: String(combat.slow + combat.fast) };
  delete combat.aimed;
}

export const ONLY_WHOM_YOU_HOLD =
  'You are grappling, and can only hit whom you hold. End the grapple under Action.';

/** Spends an action on anything but the two things that can be done in a grapple. */
export function spendAction(turn: Turn, speed: Speed): void {
  const held = speed === 'free' ? [] : turn.sheet.conditions;
  if (held.includes('Grappled'))
    turn.forbid('You are grappled, and can only try to break free, under Action.');
  if (held.includes('Grappling')) turn.forbid(ONLY_WHOM_YOU_HOLD);
  countAction(turn, speed);
}

/** A block is made out of turn, so it takes the turn only once it leaves no action. */
export function hasTakenTurn({ slow, fast, blocks = 0 }: Combat): boolean {
  return slow + fast > Math.min(blocks, 1);
}

/** `successes` are those of the Mobility roll, if one is made. */
export function hexesMoved(name: 'Run' | 'Crawl', successes: number): number {
  return name === 'Run' ? 2 + successes : 1 + Math.min(1, successes);
}

/** Spends the action of a run or a crawl. */
export function setOff(turn: Turn, name: 'Run' | 'Crawl'): void {
  const { sheet } = turn;
  spendAction(turn, 'fast');
  if (name === 'Crawl') setCondition(sheet, 'Prone', true);
  else if (sheet.conditions.includes('Prone')) turn.forbid('You are prone. Stand up first, or crawl.');
  if (name === 'Run' && sheet.combat) sheet.combat.ran = true;
  // Moving with a lethal injury calls for a save, whatever its limit.
  oweDeathSaves(sheet, 'shift');
}

/** Takes the next turn: this round's if no action is used yet, or else the one after. No turn is lost twice. */
export function loseTurn(sheet: Sheet): void {
  const { combat } = sheet;
  delete combat?.aimed;
  setCondition(sheet, 'Overwatch', false);
  if (combat && (combat.pinned || !hasTakenTurn(combat)))
    Object.assign(combat, { slow: 1, fast: 1, pinned: true });
  else setCondition(sheet, 'Suppressed', true);
}

/** Ends the fight, and whatever lasts only as long. */
export function endCombat(sheet: Sheet): void {
  sheet.combat = null;
  sheet.owed = sheet.owed.filter(({ what }) => what !== 'coolness');
  for (const each of ['Suppressed', 'Grappled', 'Grappling', 'Overwatch'] as const)
    setCondition(sheet, each, false);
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
    if (name === 'Run' || name === 'Crawl') {
      setOff(turn, name);
      return turn.figure('Hexes moved', hexesMoved(name, 0));
    }
    spendAction(turn, speed);
    if (name === 'Go prone' || name === 'Stand up') setCondition(sheet, 'Prone', name === 'Go prone');
    if (sheet.combat && AIMING[name]) sheet.combat.aimed = AIMING[name];
    if (name === 'Overwatch' || name === 'Overwatch through a scope') setCondition(sheet, 'Overwatch', true);
    if (name === 'Drop the backpack') sheet.backpackOn = false;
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
    delete combat.blocks;
    delete combat.ran;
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
