import type { Moves } from '../../../core/engine/moves';
import { clamp, signed, sum } from '../../../core/sheet/numbers';
import type { Turn } from '../../../core/engine/turn';
import type { Sheet } from '../../sheet';

const REACTIONS = [
  { upTo: 2, name: 'Hostile' },
  { upTo: 5, name: 'Wary' },
  { upTo: 8, name: 'Curious' },
  { upTo: 11, name: 'Friendly' },
  { upTo: 12, name: 'Helpful' },
] as const;

export interface SwarmStats {
  armor: number;
  damage: number;
  attacks: number;
}

/** The table has a row for every four members. A swarm above 20 uses the top row. */
export function swarmStats(size: number): SwarmStats {
  const row = clamp(Math.ceil(size / 4), 1, 5);
  return { armor: row - 1, damage: row - 2, attacks: row };
}

/** Rolls D6s for the GM: no attribute, no momentum, no talent's bonus. */
function tableRoll(
  turn: Turn<unknown>,
  count: number,
  bonus: number,
  verdictOn: (total: number) => string,
): number {
  const faces = turn.roll({ id: 'roll', label: turn.title, sides: 6, count });
  const total = sum(faces) + bonus;
  const dice = faces.map((face) => ({ sides: 6, face }));
  turn.events.push({
    type: 'roll',
    dice,
    modifiers: [],
    bonus,
    total,
    verdict: verdictOn(total),
    grade: null,
  });
  return total;
}

export function rollReaction(turn: Turn<unknown>, shift: number): void {
  turn.title = 'Reaction roll';
  turn.aside = true;
  tableRoll(turn, 2, 0, (total) => {
    const row = REACTIONS.findIndex(({ upTo }) => total <= upTo);
    return REACTIONS[clamp(row + shift, 0, REACTIONS.length - 1)]?.name ?? '';
  });
  if (shift) turn.figure('Empathy', `${signed(shift)} category`);
}

export function offerShift(turn: Turn<unknown>): void {
  turn.offers.push({
    kind: 'menu',
    label: 'Shift it · if Empathy manifested',
    choices: [
      { label: 'Warmer', command: turn.amended({ shift: 1 }) },
      { label: 'Colder', command: turn.amended({ shift: -1 }) },
    ],
  });
}

/** Gives whether they hold. */
export function rollMorale(turn: Turn<unknown>, score: number, [broke, held]: [string, string]): boolean {
  const holds = tableRoll(turn, 1, 0, (total) => (total >= score ? broke : held)) < score;
  turn.figure('Morale', score, 'they break on this or more');
  return holds;
}

export function rollBlast(turn: Turn<unknown>, { damage }: { damage: number }): void {
  turn.title = 'Blast targets';
  turn.aside = true;
  tableRoll(turn, 1, damage, (total) => `${total} caught`);
}

export const toolMoves = {
  reaction(turn, { shift }: { /** Amends the roll: Empathy moves it one category. */ shift?: -1 | 1 }) {
    rollReaction(turn, shift ?? 0);
    if (!shift && turn.sheet.talents.some(({ name, locked }) => name === 'Empathy' && !locked))
      offerShift(turn);
  },
  morale(turn, { score }: { score: number }) {
    turn.title = 'Morale check';
    turn.aside = true;
    rollMorale(turn, score, ['They break', 'They hold']);
  },
  blastTargets: rollBlast,
} satisfies Moves<Sheet>;
