import { amount, flag, valuesOf, type Values } from '../../../core/gm/figures';
import { stateOf, type Foe, type Turn } from '../../../core/gm/sheet';
import { countFaces, poolVerdict, rollInto } from '../../../year-zero/pool';

export const POOL: [number, number] = [1, 40];

/** Either of these figures makes a foe a creature. */
const OF_A_CREATURE = ['speed', 'isStill'] as const;

export const FIGURES = {
  health: amount('Health', [1, 99], 4, { headings: ['HP'] }),
  armor: amount('Armor', [0, 20], 0, { headings: ['Armour'] }),
  speed: amount('Speed, or 0 for a human', [0, 9], 0, { headings: ['Speed'] }),
  attack: amount('Attack dice', POOL, 6, { headings: ['Attack'] }),
  damage: amount('Damage', [0, 20], 2, { headings: ['Dmg'] }),
  piercing: flag('Armor piercing'),
  defence: amount('Dice to defend or dodge', POOL, 4, {
    headings: ['Defence', 'Defense', 'Dodge'],
    unless: OF_A_CREATURE,
  }),
  stamina: amount('Dice for a death roll', POOL, 4, { headings: ['Death roll'], unless: OF_A_CREATURE }),
  observation: amount('Observation dice', POOL, 5, { headings: ['Observation'] }),
  acid: amount('Acid splash', [0, 20], 0, { headings: ['Acid'] }),
  weakToFire: amount('Armor lost against fire', [0, 20], 0),
  isStill: flag('A creature of Speed 0', { headings: ['Immobile'], unless: ['speed'] }),
  diesAtOnce: flag('Dies at 0 Health'),
};

export const MODIFIER = amount('Modifier', [-9, 9], 0, { isSigned: true });

export const figuresOf = ({ figures }: Pick<Foe, 'figures'>): Values<keyof typeof FIGURES> =>
  valuesOf(FIGURES, figures);

export const isCreature = (foe: Pick<Foe, 'figures'>): boolean =>
  OF_A_CREATURE.some((id) => figuresOf(foe)[id] > 0);

export const isAtZero = (foe: Foe): boolean => stateOf(foe, 'lost') >= figuresOf(foe).health;

export function armorAgainstFire(foe: Pick<Foe, 'figures'>): number {
  const { armor, weakToFire } = figuresOf(foe);
  return Math.max(0, armor - weakToFire);
}

/** A creature is never broken. At 0 Health it stays in the fight until its table, or the GM, says that it is dead. */
export function outAs(foe: Foe): string | false {
  if (!isAtZero(foe)) return false;
  if (stateOf(foe, 'dead') > 0 || figuresOf(foe).diesAtOnce) return 'Dead';
  return !isCreature(foe) && 'Broken';
}

/** A foe has no stress dice and never pushes. Gives its successes. */
export function rollPool(turn: Turn, label: string, size: number): number {
  const dice = Array.from({ length: Math.max(1, size) }, () => ({ sides: 6, face: 0 }));
  rollInto(turn, dice, { id: 'base', label, readAs: 'sixes' });
  const successes = countFaces(dice, 6);
  turn.events.push({
    type: 'roll',
    dice: dice.map((die) => (die.face === 6 ? { ...die, counts: 'good' } : die)),
    modifiers: [],
    bonus: 0,
    total: null,
    ...poolVerdict(successes),
  });
  return successes;
}

/** One of several rolls in a move, on a line that says whose it is. Gives its successes. */
export function rollNamedPool(turn: Turn, label: string, size: number): number {
  const successes = rollPool(turn, label, size);
  const roll = turn.events.pop();
  if (roll?.type === 'roll')
    turn.events.push({ type: 'figure', label, value: roll.verdict, dice: roll.dice });
  return successes;
}
