import type { Turn } from '../../sheet';
import type { EffectName, Skill } from '../../tables';
import { addEffect, effectOn } from '../effects';
import { suffer } from '../harm';
import { has } from '../statuses';
import { spendManeuver } from '../use/payment';
import type { Ability, Situation, Use } from './ability';

export const lately =
  (name: EffectName) =>
  ({ sheet }: Use): boolean =>
    effectOn(sheet, name) !== undefined;

const DEFEND_PENALTY = '−1 Edge on their next Defend, if it comes before your next turn ends';
const ATTACK_PENALTY = '−1 Edge on their next Attack, if it comes before your next turn ends';

function control(
  name: string,
  skill: Skill,
  text: string,
  situations: Situation[],
  choices: string[],
): Ability {
  return {
    name,
    cost: 'action',
    traits: ['Control'],
    bantered: true,
    text,
    roll: { skills: [skill], against: 'their Focus', situations: () => situations },
    success: 'They pick one:',
    choices: ['Take 1 Stress (Taxing).', ...choices],
  };
}

const LOWER_GUARD = 'You lower your guard first';
const DISARM = 'You disarm or will Rally';

function shareTheStress(turn: Turn): void {
  if (has(turn.sheet, 'Vulnerable')) turn.forbid('That choice is Taxing, and you are vulnerable.');
  suffer(turn, 'Stress', 1, 'Pacify');
}

export const CONTROL: Ability[] = [
  control(
    'Analyze',
    'Awareness',
    'Read someone within 20 Spaces.',
    [
      { id: 'You used Discern on them', amount: 1 },
      { id: 'Not a Person', amount: -1 },
    ],
    [
      'Say what their next action will be, at 2 Stress if they then do otherwise.',
      `Give away a weakness or special ability. With none left to give: ${DEFEND_PENALTY}.`,
    ],
  ),
  control(
    'Feint',
    'Stealth',
    'Wrong-foot someone within your Melee reach.',
    [{ id: 'You just Defended against them', amount: 1, holds: lately('defended') }],
    ['Go prone, or let go of something held.', `Take ${DEFEND_PENALTY}.`],
  ),
  control(
    'Intimidate',
    'Manipulation',
    'Frighten someone within 10 Spaces.',
    [
      { id: 'They feel in grave danger', amount: 1 },
      { id: 'They feel in control', amount: -1 },
    ],
    [`Take ${ATTACK_PENALTY}.`, 'Spend their next maneuver getting as far from you as is safe.'],
  ),
  control(
    'Pacify',
    'Empathy',
    'Talk down someone within 10 Spaces. Taking one of its effects yourself first gives +1 Edge.',
    [
      {
        id: 'You take the Stress first',
        amount: 1,
        costs: shareTheStress,
        replaces: [LOWER_GUARD, DISARM],
      },
      {
        id: LOWER_GUARD,
        amount: 1,
        costs: ({ sheet }) => addEffect(sheet, 'Lowered guard'),
        replaces: [DISARM],
      },
      { id: DISARM, amount: 1 },
      { id: 'You just attacked their side', amount: -1, holds: lately('attacked') },
    ],
    [
      'Spend their next action on Rally.',
      `Drop or put away a weapon if they can, or take ${DEFEND_PENALTY}.`,
    ],
  ),
  control(
    'Taunt',
    'Manipulation',
    'Goad someone within 10 Spaces.',
    [
      { id: 'A maneuver on a show', amount: 1, costs: (turn) => spendManeuver(turn) },
      { id: 'You were just hit', amount: -1, holds: lately('hit') },
    ],
    [
      `Spend their next maneuver getting as near you as is safe. If already beside you: ${ATTACK_PENALTY}.`,
      'Spend their next action attacking you.',
    ],
  ),
];
