import { effectOn } from '../effects';
import { armyPenalty, startFight } from '../fight';
import type { Ability, Situation } from './ability';

// Rolls that cost nothing of the turn.

const FREE = { cost: 'free', traits: [] } satisfies Partial<Ability>;

export const SKILL_ROLL: Ability = {
  ...FREE,
  name: 'Skill roll',
  text: '',
  title: ({ skill }) => skill ?? '',
  roll: { skills: 'any', against: 'a Difficulty Die' },
};

/** The sizes of unit at which the rules' examples give one less than their formula. */
const DISPUTED_SIZES = [9, 15];

export const INITIATIVE: Ability = {
  ...FREE,
  name: 'Initiative',
  text: 'One of the unit rolls: Discipline on watch, Stealth when sneaking, Manipulation when starting it in talk, Endurance in a chase, Reflex when caught out.',
  asks: { label: 'Unit size', min: 1, max: 60, initial: 4 },
  needs: ({ sheet, command }) =>
    sheet.fight !== null && !command.isCalled && 'An encounter is already under way.',
  roll: {
    skills: 'any',
    usual: 'Discipline',
    situations: ({ amount, skill }) => [
      { id: 'Prepared', amount: 1, replaces: ['Surprised'] },
      { id: 'Surprised', amount: -1, holds: () => skill === 'Reflex' },
      { id: 'Army penalty', amount: armyPenalty(amount), holds: () => true },
    ],
  },
  resolve(turn, { amount, command: { isCalled } }, { result, event }) {
    if (!isCalled || !turn.sheet.fight) startFight(turn.sheet);
    if (isCalled)
      turn.requests.push({
        kind: 'place',
        to: 'gm',
        label: `Initiative ${result}`,
        rank: result,
        tie: event,
      });
    turn.note(
      `Your unit acts on ${result}, highest first. Its Event Die of ${event} breaks a tie, and then a coin does.`,
    );
    if (DISPUTED_SIZES.includes(amount)) {
      turn.note(
        `For a unit of ${amount}, the rules’ example gives 1 less penalty than their formula. This follows the formula.`,
      );
    }
  },
};

const runUp = (): Situation[] => [{ id: 'Run-up of 2 Spaces', amount: 1 }];
const JUMP = { ...FREE, name: 'Long jump' };

/** The rules give two ways to jump, and the table's settings choose. */
const JUMP_AGAINST_DIE: Ability = {
  ...JUMP,
  text: 'Part of a move. Up to 2 Spaces across and 1 up needs no roll. The GM may change the d8 for the footing or a drop.',
  roll: { skills: ['Might'], against: 'd8', situations: runUp },
  success: 'You clear up to 4 Spaces across and 2 up.',
  failure: 'You clear only 2 Spaces across and 1 up.',
};

export const JUMP_BY_RESULT: Ability = {
  ...JUMP,
  text: 'Part of a move. You clear half your result in Spaces, and never less than 2.',
  roll: { skills: ['Might'], situations: runUp },
  resolve: (turn, _use, { result }) => turn.figure('Jump', `${Math.max(2, Math.floor(result / 2))} Spaces`),
};

export const FREE_ROLLS: Ability[] = [
  JUMP_AGAINST_DIE,
  {
    ...FREE,
    name: 'Climb',
    text: 'Part of a move, as difficult terrain. Roll only for a treacherous climb.',
    roll: { skills: ['Might'], against: 'the GM’s die' },
    success: 'For this move, the climb is difficult terrain.',
    failure: 'You get no further. With a Bane, the GM may have you fall.',
  },
  {
    ...FREE,
    name: 'Swim',
    text: 'Part of a move, as difficult terrain. Roll only when in danger; rough water raises the die.',
    roll: { skills: ['Might'], against: 'the GM’s die' },
    success: 'For this move, the water is difficult terrain.',
    failure: 'You get no further, and may go under and need to Hold Breath.',
  },
  {
    ...FREE,
    name: 'Beat the trigger',
    text: 'Get what you readied in just before its trigger, not just after.',
    needs: ({ sheet }) => !effectOn(sheet, 'Ready') && 'You have nothing readied.',
    roll: { skills: ['Reflex'], against: 'their Reflex, or a die for how sudden it is' },
    success: 'You act before the trigger.',
    failure: 'You are not in time to act before it.',
  },
];
