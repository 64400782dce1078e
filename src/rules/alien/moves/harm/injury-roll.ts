import type { Turn } from '../../../core/engine/turn';
import type { Span } from '../../tables';

// The bands of the D66 table of critical injuries, for characters and human foes. Its rows are the book's.

export const FIRST_LASTING = 14;
export const FATAL = 64;

/** How often a row calls for a death roll, or null if it is not lethal. */
export function limitOf(row: number): Span | null {
  if (row >= 61) return 'round';
  if (row >= 53) return 'stretch';
  return row >= 44 ? 'shift' : null;
}

export const deathModifierOf = (row: number): number => (limitOf(row) === 'round' ? 60 - row : 0);

/** Rolls a D66 and gives its row. A lasting injury that is held already is rolled again, unless the table `keepsRepeat`. */
export function rollInjury(
  turn: Turn<unknown>,
  isHeld: (row: number) => boolean,
  keepsRepeat?: boolean,
): number {
  for (let again = false; ; again = true) {
    const label = again ? 'Critical injury, again' : 'Critical injury';
    const faces = turn.roll({ id: 'injury', label, sides: 6, count: 2, readAs: 'digits', again });
    const row = Number(faces.join(''));
    const isRepeat = row >= FIRST_LASTING && row < FATAL && isHeld(row) && !keepsRepeat;
    turn.events.push({
      type: 'figure',
      label: 'D66',
      value: String(row),
      dice: faces.map((face) => ({ sides: 6, face })),
      ...(isRepeat && { why: 'held already, so rolled again' }),
    });
    if (!isRepeat) return row;
    if (!again) turn.offer(`Take ${row} a second time`, { keepsRepeat: true });
  }
}
