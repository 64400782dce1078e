import { LIMITS } from '../../sheet';
import { addEffect } from '../effects';
import { has, setStatus } from '../statuses';
import type { Ability } from './ability';
import { lately } from './control';

export const OTHER_ACTIONS: Ability[] = [
  {
    name: 'Motivate',
    cost: 'action',
    traits: ['Bolster'],
    bantered: true,
    text: 'Hearten a willing creature within 10 Spaces. The number to beat is their Stress plus 2.',
    asks: { label: 'Their Stress', ...LIMITS.track, initial: 1 },
    roll: {
      skills: ['Empathy'],
      fixed: ({ amount }) => ({ number: amount + 2 }),
      situations: () => [
        { id: 'You just won an Attack or Control', amount: 1, holds: lately('succeeded') },
        { id: 'Motivated within a minute', amount: -1 },
      ],
    },
    success: 'They may lose 1 Stress at once, as an instant.',
    sends: [{ kind: 'motivate' }],
  },
  {
    name: 'Aid or Hinder',
    cost: 'action',
    traits: [],
    text: 'Name a creature, and a roll you expect of it before your next turn ends. Aid needs their consent. The GM sets your skill, the die and how much it matters.',
    roll: { skills: 'any', against: 'the GM’s die' },
    success: 'Their next such roll, before your next turn ends, changes as the GM says.',
    sends: [1, 2, -1].map((edge) => ({ kind: 'aid', edge })),
  },
  {
    name: 'Ready',
    cost: 'action',
    traits: [],
    text: 'Hold a move back for a moment that you describe. If the moment comes before your next turn, the move follows it as an instant.',
    needs: ({ command }) => !command.readied && 'Choose what to ready.',
    does: ({ sheet }, { command }) => addEffect(sheet, 'Ready', command.readied, command.trigger),
  },
  {
    name: 'Pat out flames',
    cost: 'action',
    traits: [],
    text: 'You stop burning.',
    needs: ({ sheet }) => !has(sheet, 'Burning') && 'You are not burning.',
    does: ({ sheet }) => setStatus(sheet, 'Burning', false),
  },
  {
    name: 'Wake a sleeper',
    cost: 'action',
    traits: [],
    text: 'Someone who is sleeping wakes.',
    does: (turn) => turn.note('They are no longer sleeping.'),
    sends: [{ kind: 'wake' }],
  },
];
