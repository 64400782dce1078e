import { clamp, signed, sum } from '../core/numbers';
import type { Turn } from './turn';

export type ToolCommand =
  | { type: 'reaction'; /** Amends the roll: Empathy moves it one category. */ shift?: -1 | 1 }
  | { type: 'morale'; score: number }
  | { type: 'blastTargets'; damage: number };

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
function tableRoll(turn: Turn, count: number, bonus: number, verdictOn: (total: number) => string): void {
  const faces = turn.roll({ label: turn.title, sides: 6, count });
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
}

function reaction(turn: Turn, shift: number): void {
  turn.title = 'Reaction roll';
  tableRoll(turn, 2, 0, (total) => {
    const row = REACTIONS.findIndex(({ upTo }) => total <= upTo);
    return REACTIONS[clamp(row + shift, 0, REACTIONS.length - 1)]?.name ?? '';
  });
  if (shift) return turn.figure('Empathy', `${signed(shift)} category`);
  if (!turn.sheet.talents.some(({ name, locked }) => name === 'Empathy' && !locked)) return;
  turn.offers.push({
    label: 'Shift it · if Empathy manifested',
    choices: [
      { label: 'Warmer', command: { type: 'reaction', shift: 1 } },
      { label: 'Colder', command: { type: 'reaction', shift: -1 } },
    ],
  });
}

export function playTools(turn: Turn, command: ToolCommand): void {
  switch (command.type) {
    case 'reaction':
      return reaction(turn, command.shift ?? 0);
    case 'morale':
      turn.title = 'Morale check';
      tableRoll(turn, 1, 0, (total) => (total >= command.score ? 'They break' : 'They hold'));
      return turn.figure('Morale', command.score, 'they break on this or more');
    case 'blastTargets':
      turn.title = 'Blast targets';
      return tableRoll(turn, 1, command.damage, (total) => `${total} caught`);
  }
}
