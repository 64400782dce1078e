import type { Command } from '../../../core/engine/game';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Sheet, Turn } from '../../sheet';
import { requireNothingOwed } from './owed';
import { takeHit, type HitOptions } from '../rolls/take-hit';

/** Foes act last in a round, so their fire has to last through the next one to hinder anything. */
const ROUNDS = 2;

/** `damage` is what the fire would deal after armor, and with no cover. Of two streams of fire, the worse counts. */
export function pinDown(turn: Turn, damage: number, from: HitOptions['from']): void {
  const { sheet } = turn;
  const earlier = sheet.suppressed;
  const worse = earlier && earlier.damage > damage ? earlier : { damage, ...(from && { from }) };
  sheet.suppressed = { ...worse, rounds: ROUNDS };
  turn.note('You are pinned. Attacking, leaving cover or any other risk draws the fire.');
}

/** The fire is a hit like any other, so a helmet can block it, and only the round's worst attacker counts. */
export function drawFire(turn: Turn): void {
  const { suppressed, battle, worstHit } = turn.sheet;
  if (!suppressed?.damage) return;
  const { block, sameRound }: Command & HitOptions = turn.command;
  // A round's key ends with its number, and the fire may have begun in the round before.
  const from = battle &&
    suppressed.from && {
      ...suppressed.from,
      round: suppressed.from.round.replace(/\d+$/, String(battle.round)),
    };
  takeHit(turn, ['suppressing fire', suppressed.damage], 0, {
    ignoresArmor: true,
    block,
    ...(from ? { from, sameRound: from.round === worstHit?.table?.round } : { sameRound }),
  });
}

export function passSuppression(sheet: Sheet): void {
  if (sheet.suppressed && (sheet.suppressed.rounds -= 1) < 1) delete sheet.suppressed;
}

function requireSuppressed({ suppressed }: Sheet): void {
  if (!suppressed) refuse('Nobody is suppressing you.');
}

export const suppressedMoves = {
  breakCover(turn) {
    turn.title = 'Break cover';
    requireSuppressed(turn.sheet);
    requireNothingOwed(turn.sheet);
    drawFire(turn);
  },
  fireCeases(turn) {
    turn.title = 'The fire ceases';
    requireSuppressed(turn.sheet);
    delete turn.sheet.suppressed;
  },
} satisfies Moves<Sheet>;
