import { rowsFor } from '../../core/dice/tables';
import type { ShownDie } from '../../core/engine/events';
import { among, amount, flag, valuesOf, type Figure } from '../../core/gm/figures';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { showModifier, type Modifier } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { countFaces, poolVerdict, rollInto } from '../../year-zero/pool';
import { stepDice, successesOn } from '../moves/step-dice';
import { LETTERS, LOCATIONS, sidesOf, type Location } from '../tables';

/** Its value is the level, from 0 for untrained. */
export const rating = (label: string, least: 0 | 1, more?: Partial<Figure>): Figure =>
  among(label, LETTERS.map((letter, value) => ({ value, label: letter })).slice(least), 2, more);

const armorOn = (location: string): Figure =>
  amount(`Armor, ${location}`, [0, 20], 0, { headings: [location] });

export const FIGURES = {
  hits: amount('Hit capacity', [1, 99], 4, { headings: ['Hits', 'HP'] }),
  nerves: amount('Stress capacity', [1, 99], 4),
  coolness: rating('Coolness under fire', 1, { headings: ['CUF', 'Coolness'] }),
  attribute: rating('Attack attribute', 1, { headings: ['Attribute'] }),
  skill: rating('Attack skill', 0, { headings: ['Skill'] }),
  damage: amount('Damage', [0, 20], 2, { headings: ['Dmg'] }),
  crit: amount('Crit', [0, 20], 3),
  armorModifier: amount('Armor modifier', [-9, 9], 0, { isSigned: true }),
  rateOfFire: amount('Rate of fire, or 0 if it is no gun', [0, 9], 2, { headings: ['Rate of fire', 'RoF'] }),
  strength: rating('Strength, or – to fight up close with its attack’s dice', 0, {
    usual: 0,
    headings: ['Strength', 'STR'],
  }),
  closeCombat: rating('Close Combat', 0, { usual: 0 }),
  head: armorOn('head'),
  arms: armorOn('arms'),
  torso: armorOn('torso'),
  legs: armorOn('legs'),
};

export const POWER = rating('Blast', 1);

export const COVER = { cover: amount('Cover, outside its hex', [0, 20], 0), isFull: flag('Full cover') };

/** Its Strength and Close Combat, which are its attack's two ratings unless it has been given a Strength. */
export function closeLevelsOf({ figures }: Foe): [number, number] {
  const { attribute, skill, strength, closeCombat } = valuesOf(FIGURES, figures);
  return strength > 0 ? [strength, closeCombat] : [attribute, closeCombat || skill];
}

/** Its armor on each location, less what hits have worn off. */
export function armorOf({ figures, state }: Pick<Foe, 'figures' | 'state'>): Record<Location, number> {
  const values = valuesOf(FIGURES, figures);
  return rowsFor(LOCATIONS, (location) => Math.max(0, values[location] - (state[`worn ${location}`] ?? 0)));
}

export function outAs(foe: Foe): string | false {
  const { hits, nerves } = valuesOf(FIGURES, foe.figures);
  if (stateOf(foe, 'killed')) return 'Dead';
  return (stateOf(foe, 'damage') >= hits || stateOf(foe, 'stress') >= nerves) && 'Incapacitated';
}

/** A foe's roll, which is never pushed. */
export function rollLevels(
  turn: Turn,
  levels: number[],
  modifiers: readonly Modifier[] = [],
  ammoDice: number = 0,
): { successes: number; sixes: number } {
  const counted = modifiers.filter((each) => each.amount !== 0);
  const steps = sum(counted.map((each) => each.amount));
  const base = stepDice(levels.map(sidesOf), steps).map((sides): ShownDie => ({ sides, face: 0 }));
  const ammo = Array.from({ length: ammoDice }, (): ShownDie => ({ sides: 6, face: 0, special: 'ammo' }));
  base.forEach((die, index) =>
    rollInto(turn, [die], { id: `base ${index}`, label: `Base die ${index + 1}` }),
  );
  rollInto(turn, ammo, { id: 'ammo', label: 'Ammo dice', readAs: 'sixes' });
  const successes = sum(base.map(({ face }) => successesOn(face)));
  turn.events.push({
    type: 'roll',
    dice: [...base, ...ammo].map((die) => (die.face >= 6 ? { ...die, counts: 'good' } : die)),
    modifiers: counted.map(showModifier),
    bonus: 0,
    total: null,
    ...poolVerdict(successes),
  });
  return { successes, sixes: countFaces(ammo, 6) };
}
