import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry } from '../../../core/sheet/entries';
import { FATAL, sizeOf, WOUND_WORD, type Sheet, type Turn } from '../../sheet';
import type { Side } from '../../tables/actions';
import { requireInPlay } from './owed';
import { answered, answersTo, contest, type Threat } from '../rolls/resistance';

export interface WoundOptions {
  side: Side;
  level: number;
  name?: string;
}

const SLOTS: Record<number, number> = { 1: 2, 2: 2, 3: 1 };
export const PENALTIES: Record<number, string> = {
  1: 'less effect',
  2: '−1d',
  3: 'needs help or a push',
  4: 'fatal',
};

export function mendClock(sheet: Sheet, side: Side): { size: number; start: number } {
  if (side === 'vehicle') return { size: sizeOf(sheet, 'Mend clock size'), start: 0 };
  return { size: sizeOf(sheet, 'Healing clock size'), start: sizeOf(sheet, 'Healing head start') };
}

export function hasOverfullRow(sheet: Sheet, side: Side): boolean {
  return Object.entries(SLOTS).some(
    ([row, slots]) => sheet[side].wounds.filter(({ level }) => level === Number(row)).length > slots,
  );
}

/** Writes it down, in the first row from its level up that has room. `threat` is the consequence that it came from. */
export function markWound(
  turn: Turn,
  side: Side,
  level: number,
  name: string,
  threat: Threat = { id: name, label: name },
): void {
  const body = turn.sheet[side];
  let row = level;
  while (row < FATAL && body.wounds.filter((wound) => wound.level === row).length >= (SLOTS[row] ?? 0))
    row += 1;
  if (row > level) turn.note(`Level ${level} is full, so it goes in at level ${row}.`);
  const wound = addEntry(body.wounds, { name, level: row });
  wound.id = Math.max(wound.id, threat.entryId ?? 0);

  const { start } = mendClock(turn.sheet, side);
  if (body.mending > start && !answersTo(turn, threat).includes('patience')) {
    body.mending = start;
    // The book says so only of damage. For harm it is the parent game's rule, which a table may not use.
    if (side === 'pilot')
      turn.offers.push({
        kind: 'chip',
        label: 'Keep the healing clock',
        command: answered(turn, threat, 'patience'),
      });
  }
  if (row < FATAL) return;
  if (side === 'pilot') return turn.note('This is fatal, unless the table rules it a lasting catastrophe.');
  turn.note('The vehicle is destroyed, with you in it.');
  suffer(turn, 'pilot', 3, 'Caught in the wreck');
}

/** Harm or damage that the player may resist, or spend armor on. */
export function suffer(
  turn: Turn,
  side: Side,
  level: number,
  name: string,
  threat: Threat = { id: name, label: name },
): void {
  const left = contest(turn, threat, level, side);
  if (left > 0) markWound(turn, side, left, name, threat);
}

export const UNNAMED = { pilot: 'Hurt', vehicle: 'Hit' } as const;

export function takeWound(turn: Turn, { side, level, name = '' }: WoundOptions): void {
  requireInPlay(turn.sheet);
  if (level < 1 || level > FATAL) refuse('Its level is 1 to 4.');
  turn.title = `Level ${level} ${WOUND_WORD[side]}`;
  suffer(turn, side, level, name.trim() || UNNAMED[side], { id: 'wound', label: name.trim() || turn.title });
}

/** Each time that the clock fills, every wound drops a level, and the spare ticks carry over. */
export function mend(turn: Turn, side: Side, ticks: number): void {
  const body = turn.sheet[side];
  const { size, start } = mendClock(turn.sheet, side);
  body.mending = Math.max(start, body.mending) + ticks;
  while (body.mending >= size) {
    body.mending += start - size;
    for (const wound of body.wounds) if (wound.level < FATAL) wound.level -= 1;
    body.wounds = body.wounds.filter(({ level }) => level > 0);
    turn.note(`The clock fills, and all ${WOUND_WORD[side]} drops a level.`);
  }
}

export const harmMoves = { wound: takeWound } satisfies Moves<Sheet>;
