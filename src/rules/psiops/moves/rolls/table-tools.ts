import type { Moves } from '../../../core/engine/moves';
import { clamp, signed, sum } from '../../../core/sheet/numbers';
import type { Turn, Sheet } from '../../sheet';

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
  turn.aside = true;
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
    kind: 'menu',
    label: 'Shift it · if Empathy manifested',
    choices: [
      { label: 'Warmer', command: turn.amended({ shift: 1 }) },
      { label: 'Colder', command: turn.amended({ shift: -1 }) },
    ],
  });
}

export const toolMoves = {
  reaction(turn, { shift }: { /** Amends the roll: Empathy moves it one category. */ shift?: -1 | 1 }) {
    reaction(turn, shift ?? 0);
  },
  morale(turn, { score }: { score: number }) {
    turn.title = 'Morale check';
    tableRoll(turn, 1, 0, (total) => (total >= score ? 'They break' : 'They hold'));
    turn.figure('Morale', score, 'they break on this or more');
  },
  blastTargets(turn, { damage }: { damage: number }) {
    turn.title = 'Blast targets';
    tableRoll(turn, 1, damage, (total) => `${total} caught`);
  },
} satisfies Moves<Sheet>;
