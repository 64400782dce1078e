import { everyFall, type Chance } from '../../../core/dice/odds';
import { GRADES, type Grade, type ShownDie } from '../../../core/engine/events';
import { refuse } from '../../../core/engine/turn';
import { sum } from '../../../core/sheet/numbers';
import type { Turn } from '../../sheet';
import { endPower } from '../condition/powers';
import {
  bonusOf,
  edgeOf,
  modifiersOf,
  showModifiers,
  type Edge,
  type RollOptions,
  type RollSpec,
} from './modifiers';

export interface Roll {
  grade: Grade;
  total: number;
  /** The lower and the higher of the two dice kept. */
  low: number;
  high: number;
  dice: ShownDie[];
  chances: Record<Grade, number>;
}

const VERDICTS: Record<Grade, string> = {
  failure: 'Failure',
  partial: 'Partial success',
  success: 'Success',
  critical: 'Critical success',
};

export const GRADE_NAMES: Record<Grade, string> = { ...VERDICTS, partial: 'Partial', critical: 'Critical' };

export function gradeOf(total: number): Grade {
  if (total <= 6) return 'failure';
  if (total <= 9) return 'partial';
  return total <= 12 ? 'success' : 'critical';
}

function droppedIndex(faces: readonly number[], edge: Edge | null): number {
  if (!edge) return -1;
  return faces.lastIndexOf(edge === 'advantage' ? Math.min(...faces) : Math.max(...faces));
}

function keep(faces: readonly number[], edge: Edge | null): number[] {
  const dropped = droppedIndex(faces, edge);
  return faces.filter((_, index) => index !== dropped);
}

function chancesOf(bonus: number, edge: Edge | null): Record<Grade, number> {
  const grades = everyFall(6, edge ? 3 : 2).map((faces) => gradeOf(sum(keep(faces, edge)) + bonus));
  const share = (grade: Grade): number => grades.filter((each) => each === grade).length / grades.length;
  return {
    failure: share('failure'),
    partial: share('partial'),
    success: share('success'),
    critical: share('critical'),
  };
}

function oddsOf(chances: Record<Grade, number>, { outcomes }: RollSpec): Chance[] {
  const odds: Chance[] = [];
  for (const grade of GRADES) {
    const label = outcomes?.[grade] ?? GRADE_NAMES[grade];
    const previous = odds.at(-1);
    if (previous?.label === label) previous.chance += chances[grade];
    else odds.push({ label, grade, chance: chances[grade] });
  }
  return odds;
}

/** 2D6 plus an attribute: the roll under every other. */
export function rollTwoDice(turn: Turn, spec: RollSpec, options: RollOptions): Roll {
  const modifiers = modifiersOf(turn.sheet, spec, options);
  const [bonus, edge, shown] = [bonusOf(modifiers), edgeOf(modifiers), showModifiers(modifiers)];
  const chances = chancesOf(bonus, edge);
  const forecast = { modifiers: shown, odds: oddsOf(chances, spec) };
  const faces = turn.roll({ id: 'roll', label: turn.title, sides: 6, count: edge ? 3 : 2, forecast });

  const dice: ShownDie[] = faces.map((face) => ({ sides: 6, face }));
  if (spec.action && options.reroll !== undefined) {
    const die = dice[options.reroll] ?? refuse('There is no such die to re-roll.');
    const [face = die.face] = turn.roll({ id: 'reroll', label: 'Skill re-roll', sides: 6, count: 1 });
    die.was = die.face;
    die.face = faces[options.reroll] = face;
  }
  const dropped = dice[droppedIndex(faces, edge)];
  if (dropped) dropped.dropped = true;

  const kept = keep(faces, edge);
  const total = sum(kept) + bonus;
  const grade = gradeOf(total);
  const verdict = spec.outcomes?.[grade] ?? VERDICTS[grade];
  // Results that share a name share its colour in the odds too.
  const band = forecast.odds.findLast((each) => GRADES.indexOf(each.grade) <= GRADES.indexOf(grade));
  turn.events.push({
    type: 'roll',
    dice,
    modifiers: shown,
    bonus,
    total,
    verdict,
    grade,
    ...(band && band.grade !== grade && { shownAs: band.grade }),
  });
  endPower(turn.sheet, 'Intuition');
  return { grade, total, low: Math.min(...kept), high: Math.max(...kept), dice, chances };
}
