import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import type { Fight, Sheet, Turn } from '../sheet';
import type { Slot } from '../tables';
import { keepOnly, lapseAt } from './effects';
import { requireAlive } from './harm';
import { requireNothingOwed } from './owed';
import { has, isUnconscious, isVitalityFull, owe } from './statuses';

const LASTING = ['for a day', 'until you end it'] as const;

export function armyPenalty(members: number): number {
  return 0 - Math.floor(Math.max(0, members - 3) / 3);
}

export function isOwnTurn(sheet: Sheet): boolean {
  return sheet.fight?.phase === 'own';
}

/** Tells the character's present turn from any other, in this encounter or the next. Null out of turn. */
export function turnIdOf({ fight, encounters }: Sheet): string | null {
  return fight?.phase === 'own' ? `${encounters}.${fight.round}` : null;
}

export function loseSlot({ fight }: Sheet, slot: Slot): void {
  if (fight) fight.slots = fight.slots.filter((each) => each !== slot);
}

export function startFight(sheet: Sheet): void {
  sheet.encounters += 1;
  sheet.fight = { round: 1, phase: 'before', slots: [], instants: [], moved: 0 };
  // Outside an encounter no turn passes, so what was to last a turn or two has long run out.
  keepOnly(sheet, LASTING);
}

function newRound(fight: Fight): void {
  Object.assign(fight, { round: fight.round + 1, phase: 'before', instants: [] });
}

function startTurn(turn: Turn, fight: Fight): void {
  if (fight.phase === 'own') refuse('It is already your turn.');
  requireNothingOwed(turn);
  if (fight.phase === 'after') newRound(fight);
  turn.title = `Your turn, round ${fight.round}`;
  beginTurn(turn, fight);
}

function beginTurn(turn: Turn, fight: Fight): void {
  const { sheet } = turn;
  Object.assign(fight, { phase: 'own', slots: ['action', 'maneuver'], moved: 0 });
  lapseAt(sheet, 'start');
  if (has(sheet, 'Slowed')) {
    loseSlot(sheet, 'maneuver');
    turn.note('Slowed: this turn has no maneuver.');
  }
  if (has(sheet, 'Burning')) owe(sheet, 'Burning');
  if (has(sheet, 'Confused') && !isUnconscious(sheet)) owe(sheet, 'Confused');
}

function endTurn(turn: Turn, fight: Fight): void {
  if (fight.phase !== 'own') refuse('It is not your turn.');
  requireNothingOwed(turn);
  turn.title = 'End of turn';
  closeTurn(turn, fight);
}

function closeTurn({ sheet }: Turn, fight: Fight): void {
  Object.assign(fight, { phase: 'after', slots: [], moved: 0 });
  lapseAt(sheet, 'end');
  if (!isVitalityFull(sheet)) sheet.down = null;
  for (const item of ['Breathless', 'Suffocating', 'Dying'] as const) if (has(sheet, item)) owe(sheet, item);
}

/** The table's round has moved on. Every unit has had its turn by then, whether or not the player marked theirs. */
export function finishRound(turn: Turn, fight: Fight): void {
  requireNothingOwed(turn);
  if (fight.phase === 'before') beginTurn(turn, fight);
  if (fight.phase === 'own') closeTurn(turn, fight);
  newRound(fight);
}

/** Refuses outside an encounter. */
function fightOf({ sheet }: Turn): NonNullable<Sheet['fight']> {
  requireAlive(sheet);
  return sheet.fight ?? refuse('No encounter is under way.');
}

export const fightMoves = {
  startFight(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Tactical Mode';
    if (sheet.fight) refuse('An encounter is already under way.');
    startFight(sheet);
  },
  endFight(turn) {
    const { sheet } = turn;
    fightOf(turn);
    turn.title = 'End of the encounter';
    sheet.fight = null;
    // A check that only decides what becomes of a turn lapses with the fight.
    sheet.owed = sheet.owed.filter((item) => item !== 'Confused');
    keepOnly(sheet, LASTING);
  },
  startTurn: (turn) => startTurn(turn, fightOf(turn)),
  endTurn: (turn) => endTurn(turn, fightOf(turn)),
  newRound(turn) {
    const fight = fightOf(turn);
    turn.title = 'Next round';
    if (fight.phase !== 'after') refuse('You have yet to finish this round’s turn.');
    newRound(fight);
  },
  setSlot(turn, { slot, left }: { slot: Slot; left: boolean }) {
    const { sheet } = turn;
    const fight = fightOf(turn);
    turn.title = 'Set by hand';
    if (!isOwnTurn(sheet)) refuse('It is not your turn.');
    if (!left) loseSlot(sheet, slot);
    else if (!fight.slots.includes(slot)) fight.slots.push(slot);
  },
} satisfies Moves<Sheet>;
