import type { Turn } from '../engine/turn';
import { sum } from '../sheet/numbers';

// The dice of a rollable table, as a GM writes them: D6, 2D6, D66, D100, or any other handful of like dice.

export const USUAL_DICE = ['D6', '2D6', '3D6', 'D66', 'D8', 'D10', 'D12', 'D20', 'D100'];

const NOTATION = /^([2-9]?)D(1000|[1-9]\d\d?|[2-9])$/;

/** Dice that are read as tens and units, by their sides. */
const DIGIT_DICE: Partial<Record<string, number>> = { D66: 6, D100: 10 };

export const isTableDice = (dice: string): boolean => NOTATION.test(dice);

/** Reads "1d6", "d%" or Foundry's "1d6*10+1d6". Undefined for anything else. */
export function tableDiceIn(text: string): string | undefined {
  const plain = text.replaceAll(/[\s()]|(?<!\d)1(?=[dw])/gi, '').toUpperCase();
  if (/^(?:10\*D6|D6\*10)\+D6$|^D6\+(?:10\*D6|D6\*10)$/.test(plain)) return 'D66';
  const dice = plain.replace('W', 'D').replace('D%', 'D100');
  return isTableDice(dice) ? dice : undefined;
}

function handful(dice: string): { count: number; sides: number } {
  const [, count, sides] = NOTATION.exec(dice) ?? [];
  return { count: Number(count) || 1, sides: Number(sides) };
}

const span = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Every number that the dice can give, in order. */
export function resultsOf(dice: string): number[] {
  if (dice === 'D66') return span(1, 6).flatMap((tens) => span(10 * tens + 1, 10 * tens + 6));
  const { count, sides } = handful(dice);
  return span(count, count * sides);
}

/** Rolls the dice, and gives their number with the faces that made it. */
export function rollTableDice(
  turn: Turn<unknown>,
  dice: string,
  request: { id: string; label: string; again?: boolean },
): { result: number; dice: { sides: number; face: number }[] } {
  const digitSides = DIGIT_DICE[dice];
  const { count, sides } = digitSides ? { count: 2, sides: digitSides } : handful(dice);
  const faces = turn.roll({ ...request, sides, count, ...(digitSides && { readAs: 'digits' }) });
  const [tens = 0, units = 0] = faces;
  // A D10's 10 is a zero, and two zeros are 100.
  const result = digitSides ? (tens % 10) * 10 + (units % 10) || 100 : sum(faces);
  return { result, dice: faces.map((face) => ({ sides, face })) };
}

/** One of a game's own rolls whose number is looked up in a table that Dogtag does not ship. */
export interface TableRoll {
  /** The id of the figure that reports the number. */
  id: string;
  label: string;
  dice: string;
}
