import { LIMITS, type Sheet, type Turn } from '../../sheet';
import { SIZES } from '../../tables';
import { addEffect } from '../effects';
import { suffer, sufferAttack } from '../harm';
import { has, setStatus } from '../statuses';
import { chooseFrom, dropping, half, won, type Ability, type Option, type Roll, type Use } from './ability';

const REACTION = { cost: 'instant', traits: ['Reaction'] } satisfies Partial<Ability>;
const GUARD_BLOCKS = 2;
const BY_HAND = 'Something else';

const byHand = (turn: Turn): Option => ({
  id: BY_HAND,
  does: () => turn.note('Apply what it does with Take damage, or on the State tab.'),
});

/** Offers what each basic Attack would do to you. Any other goes through Take damage. */
function meetAttack(turn: Turn, use: Use, roll: Roll): void {
  const { sheet } = turn;
  const guarded = use.ability.name === 'Guard' && won(roll);
  const stress = (amount: number): void => sufferAttack(turn, 'Stress', amount, guarded ? GUARD_BLOCKS : 0);
  const damage = (): void => sufferAttack(turn, 'Damage', 1);
  if (won(roll) && !guarded)
    return chooseFrom(turn, use, [{ id: 'It was Vex: 1 Stress', does: () => stress(1) }]);

  const vulnerable = has(sheet, 'Vulnerable');
  const group = 'It was Wrestle…';
  const wrestled: Option[] = [
    { id: 'Thrown prone', group, does: () => setStatus(sheet, 'Prone', true) },
    { id: 'Grappled', group, does: () => setStatus(sheet, 'Grappled', true) },
    ...(vulnerable ? [] : [{ id: '2 Stress', group, does: () => stress(2) }]),
    ...dropping(turn, group),
  ];
  chooseFrom(turn, use, [
    { id: 'It was Harm or Shoot', detail: '1 Damage', does: damage },
    { id: 'It was Vex', detail: '2 Stress', does: () => stress(2) },
    {
      id: 'It was Jab',
      detail: `1 ${vulnerable ? 'Damage' : 'Stress'}`,
      does: () => (vulnerable ? damage() : stress(1)),
    },
    ...(guarded ? [] : wrestled),
    byHand(turn),
  ]);
}

function meetControl(turn: Turn, use: Use, roll: Roll): void {
  const { sheet } = turn;
  if (won(roll)) return;
  const stress = (): void => suffer(turn, 'Stress', 1);
  chooseFrom(turn, use, [
    ...(has(sheet, 'Vulnerable')
      ? []
      : [{ id: 'Take 1 Stress', detail: 'The plainest of the effects.', does: stress }]),
    {
      id: '−1 on next Attack',
      detail: 'Until their next turn ends.',
      does: () => addEffect(sheet, 'Attack penalty'),
    },
    {
      id: '−1 on next Defend',
      detail: 'Until their next turn ends.',
      does: () => addEffect(sheet, 'Defend penalty'),
    },
    { id: 'Go prone', detail: 'Until you stand up.', does: () => setStatus(sheet, 'Prone', true) },
    ...dropping(turn),
    byHand(turn),
  ]);
  if ((roll.margin ?? -3) <= -3)
    chooseFrom(turn, use, [
      {
        id: 'They won by 3: 1 more Stress',
        ...(roll.margin !== null &&
          !use.command.choices?.includes(BY_HAND) && { detail: 'On top of the effect.' }),
        does: stress,
      },
    ]);
}

function fallEdge({ size }: Sheet): number {
  return 2 * Math.sign(SIZES.indexOf('Medium') - SIZES.indexOf(size));
}

function land(turn: Turn, { amount: height }: Use, roll: Roll & { boons: string[] }): void {
  const damage = Math.max(0, height - Math.max(0, roll.result));
  const soft = roll.boons.includes('Soft Landing');
  const softened = soft ? Math.min(damage, half(roll.face)) : 0;
  turn.figure('Fall', `${damage} Damage`, `${height} Spaces, less the result`);
  suffer(turn, 'Stress', softened, 'Soft Landing');
  suffer(turn, 'Damage', damage - softened);
  if (!soft || damage > softened) setStatus(turn.sheet, 'Prone', true);
}

export const REACTIONS: Ability[] = [
  {
    ...REACTION,
    name: 'Dodge',
    family: 'Defend',
    text: 'Defend against an Attack by getting out of its way.',
    roll: { skills: ['Reflex'], against: 'their Attack' },
    success: 'The Attack fails.',
    failure: 'The Attack lands.',
    resolve: meetAttack,
  },
  {
    ...REACTION,
    name: 'Guard',
    family: 'Defend',
    text: 'Defend against an Attack by taking the blow well, for 1 Stress.',
    stress: 1,
    roll: { skills: ['Endurance'], against: 'their Attack' },
    success:
      'Only its Stress and Damage land, and you block 2 of the Stress. An attacker in your Melee reach takes 1 Stress.',
    failure: 'The Attack lands.',
    resolve: meetAttack,
  },
  {
    ...REACTION,
    name: 'Focus',
    text: 'Stand firm against a Control effect.',
    roll: { skills: ['Discipline'], against: 'their Control' },
    success: 'The effect fails.',
    failure: 'The effect takes hold.',
    resolve: meetControl,
  },
  {
    ...REACTION,
    name: 'Resist',
    text: 'Fight off a Toxin.',
    roll: { skills: ['Endurance'], against: 'the Toxin' },
    success: 'The Toxin fails.',
    failure: 'The Toxin takes hold.',
  },
  {
    ...REACTION,
    name: 'Absorb Impact',
    text: 'When you fall more than 1 Space, you land prone and take the height in Damage, less your result.',
    unconscious: true,
    asks: { label: 'Spaces fallen', min: 2, max: LIMITS.spaces.max, initial: 3 },
    roll: {
      skills: ['Reflex'],
      situations: ({ sheet }) => [
        { id: 'Size', label: sheet.size, amount: fallEdge(sheet), holds: () => true },
      ],
      bands: ({ amount }) => [
        { label: 'Damage', grade: 'failure', passes: (result) => result < amount },
        { label: 'Unhurt', grade: 'success', passes: (result) => result >= amount },
      ],
    },
    resolve: land,
  },
  {
    ...REACTION,
    name: 'Hold Breath',
    text: 'You become breathless.',
    needs: ({ sheet }) => has(sheet, 'Suffocating') && 'You are suffocating, and have no breath to hold.',
    does: ({ sheet }) => setStatus(sheet, 'Breathless', true),
  },
  {
    ...REACTION,
    name: 'Release',
    text: 'Let go of someone you have grappled.',
    does: (turn) => turn.note('They are no longer grappled by you.'),
  },
];
