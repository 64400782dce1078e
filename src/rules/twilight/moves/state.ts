import { hitCapacity, incapacityOf, stressCapacity, type Sheet, type Turn } from '../sheet';
import { SPANS, type Condition, type Span } from '../tables';
import { requireNothingOwed } from './owed';

// What state the character is in, and what that lets them do.

export function requireAbleToAct(turn: Turn): void {
  requireNothingOwed(turn.sheet);
  const cause = incapacityOf(turn.sheet);
  if (cause)
    turn.forbid(
      `Incapacitated by ${cause}, you can only ${cause === 'damage' ? 'crawl' : 'run or take cover'}.`,
    );
}

/** Damage and stress each stop at their capacity, where the character is incapacitated. */
export function harm(turn: Turn, track: 'Damage' | 'Stress', amount: number, why?: string): void {
  const { sheet } = turn;
  if (amount === 0) return;
  if (track === 'Damage') sheet.damage = Math.min(hitCapacity(sheet), sheet.damage + amount);
  else sheet.stress = Math.min(stressCapacity(sheet), sheet.stress + amount);
  if (why) turn.because(track.toLowerCase(), why);
  if (incapacityOf(sheet)) sheet.tested = true;
}

export function die(turn: Turn, why: string): void {
  turn.sheet.dead = true;
  turn.note(`${why} You die.`);
}

export function setCondition(sheet: Sheet, condition: Condition, on: boolean): void {
  if (on === sheet.conditions.includes(condition)) return;
  sheet.conditions = on
    ? [...sheet.conditions, condition]
    : sheet.conditions.filter((held) => held !== condition);
}

/** A condition's toll. If it is what incapacitates, the sheet remembers. */
export function wearDown(turn: Turn, condition: Condition, track: 'Damage' | 'Stress'): void {
  const wasUp = incapacityOf(turn.sheet) === null;
  harm(turn, track, 1, condition.toLowerCase());
  if (wasUp && incapacityOf(turn.sheet)) turn.sheet.collapsedFrom = condition;
}

/** One save for each lethal injury whose limit is this span or shorter. */
export function oweDeathSaves(sheet: Sheet, span: Span): void {
  for (const { id, limit } of sheet.injuries) {
    if (limit && SPANS.indexOf(limit) <= SPANS.indexOf(span)) sheet.owed.push({ what: 'death', injury: id });
  }
}
