import { clamp } from '../../../core/sheet/numbers';
import type { Sheet, Turn } from '../../sheet';
import { DICE, type OwedItem, type Status } from '../../tables';
import { loseSlot } from '../fight';
import { suffer } from '../harm';
import { has, setStatus } from '../statuses';
import { chooseFrom, won, type Ability, type Band, type Roll, type Use } from './ability';

// What a status asks for as a turn starts or ends.

function checkOf(status: Status): Pick<Ability, 'cost' | 'traits' | 'needs' | 'unconscious'> {
  return {
    cost: 'free',
    traits: [],
    unconscious: true,
    needs: ({ sheet }) => !has(sheet, status) && `You are not ${status.toLowerCase()}.`,
  };
}

function winsCoin(turn: Turn): boolean {
  return (
    turn.rollDie('coin', 'Coin (1 is tails, and loses)', 2, (face) => (face === 2 ? 'won' : 'lost')) === 2
  );
}

function stabilizeDie({ Fatigue }: Sheet): number {
  return clamp(2 * Fatigue, 4, 12);
}

const CONFUSION: (Band & { text: string; does?(turn: Turn): void })[] = [
  {
    label: 'All enemies',
    grade: 'failure',
    passes: (result) => result <= 1,
    text: 'This turn, treat every creature as an enemy.',
  },
  {
    label: 'No action',
    grade: 'failure',
    passes: (result) => result === 2,
    text: 'Your action is lost in a daze.',
    does: ({ sheet }) => loseSlot(sheet, 'action'),
  },
  {
    label: 'No maneuver',
    grade: 'partial',
    passes: (result) => result === 3,
    text: 'Your maneuver is lost in a daze.',
    does: ({ sheet }) => loseSlot(sheet, 'maneuver'),
  },
  {
    label: '1 Stress',
    grade: 'partial',
    passes: (result) => result === 4 || result === 5,
    text: 'You act freely, at a cost.',
    does: (turn) => suffer(turn, 'Stress', 1),
  },
  { label: 'Clear', grade: 'success', passes: (result) => result >= 6, text: 'You act freely.' },
];

function lastBreath(turn: Turn, use: Use, roll: Roll): void {
  const { sheet } = turn;
  if (won(roll)) {
    sheet.breathDie = DICE.find((sides) => sides > sheet.breathDie) ?? sheet.breathDie;
    return;
  }
  setStatus(sheet, 'Suffocating', true);
  chooseFrom(turn, use, [
    { id: 'There is air to breathe', does: () => setStatus(sheet, 'Suffocating', false) },
  ]);
}

export const CHECKS: Ability[] = [
  {
    ...checkOf('Dying'),
    name: 'Stabilize',
    settles: 'Dying',
    text: 'The die against you is twice your Fatigue, from d4 to d12. Succeed and you are stable; fail and take 1 Fatigue.',
    roll: { skills: ['Endurance'], fixed: ({ sheet }) => ({ die: stabilizeDie(sheet) }) },
    failure: 'You are still dying.',
    resolve(turn, _use, roll) {
      if (won(roll)) turn.sheet.down = 'Stable';
      else suffer(turn, 'Fatigue', 1);
    },
  },
  {
    ...checkOf('Burning'),
    name: 'Flames',
    flips: true,
    settles: 'Burning',
    text: 'Flip a coin. Win and the fire goes out; lose and take 1 unblockable Damage.',
    does: (turn) => (winsCoin(turn) ? setStatus(turn.sheet, 'Burning', false) : suffer(turn, 'Damage', 1)),
  },
  {
    ...checkOf('Confused'),
    name: 'Confusion',
    family: 'Focus',
    settles: 'Confused',
    text: 'An unopposed Focus roll decides this turn.',
    roll: { skills: ['Discipline'], bands: () => CONFUSION },
    resolve(turn, _use, { result }) {
      for (const { text, does } of CONFUSION.filter(({ passes }) => passes(result))) {
        turn.note(text);
        does?.(turn);
      }
    },
  },
  {
    ...checkOf('Breathless'),
    name: 'Held breath',
    flips: true,
    settles: 'Breathless',
    text: 'Flip a coin. Lose and take 1 Stress.',
    does: (turn) => suffer(turn, 'Stress', winsCoin(turn) ? 0 : 1),
  },
  {
    ...checkOf('Breathless'),
    name: 'Last breath',
    settles: 'Breathless',
    text: 'You are vulnerable, so this takes Endurance. Each success makes the next die larger.',
    roll: { skills: ['Endurance'], fixed: ({ sheet }) => ({ die: sheet.breathDie }) },
    failure: 'You must breathe, and are suffocating if you cannot.',
    resolve: lastBreath,
  },
  {
    ...checkOf('Suffocating'),
    name: 'No air',
    settles: 'Suffocating',
    text: 'Take 1 Damage that nothing prevents.',
    does: (turn) => suffer(turn, 'Damage', 1),
  },
  {
    ...checkOf('Sleeping'),
    name: 'Stir',
    text: 'Notice a change around you, and wake.',
    roll: { skills: ['Awareness'], against: 'the GM’s die' },
    resolve: ({ sheet }, _use, roll) => won(roll) && setStatus(sheet, 'Sleeping', false),
  },
];

/** The name of the check that a status calls for, if it has one. */
export function checkFor(sheet: Sheet, status: Status | OwedItem): string | undefined {
  if (status === 'Breathless' && has(sheet, 'Vulnerable')) return 'Last breath';
  return status === 'Sleeping' ? 'Stir' : CHECKS.find(({ settles }) => settles === status)?.name;
}
