import * as v from 'valibot';
import type { ShownDie } from '../../core/engine/events';
import type { Command } from '../../core/engine/game';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { among, amount, valuesOf, type Figure } from '../../core/gm/figures';
import { stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { count, whole } from '../../core/sheet/fields';
import { sum } from '../../core/sheet/numbers';
import type { Source } from '../../core/table/rules';
import { countFaces, poolVerdict, rollInto } from '../../year-zero/pool';
import { isFatal, penetrate, rollCritical, rollLocation } from '../combat/damage';
import { stepDice, successesOn } from '../moves/step-dice';
import { LETTERS, LOCATIONS, sidesOf, type Location } from '../tables';
import { rowsFor } from '../../core/dice/tables';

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
  head: armorOn('head'),
  arms: armorOn('arms'),
  torso: armorOn('torso'),
  legs: armorOn('legs'),
};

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
  modifier: number = 0,
  ammoDice: number = 0,
): { successes: number; sixes: number } {
  const base = stepDice(levels.map(sidesOf), modifier).map((sides): ShownDie => ({ sides, face: 0 }));
  const ammo = Array.from({ length: ammoDice }, (): ShownDie => ({ sides: 6, face: 0, special: 'ammo' }));
  base.forEach((die, index) => rollInto(turn, [die], { id: `base ${index}`, label: `The D${die.sides}` }));
  rollInto(turn, ammo, { id: 'ammo', label: 'Ammo dice', readAs: 'sixes' });
  const successes = sum(base.map(({ face }) => successesOn(face)));
  turn.events.push({
    type: 'roll',
    dice: [...base, ...ammo].map((die) => (die.face >= 6 ? { ...die, counts: 'good' } : die)),
    modifiers: [],
    bonus: 0,
    total: null,
    ...poolVerdict(successes),
  });
  return { successes, sixes: countFaces(ammo, 6) };
}

const blowSchema = v.object({
  /** Left out of a miss, which may still suppress. */
  hit: v.optional(
    v.object({
      base: count,
      raw: count,
      armorModifier: whole({ min: -99, max: 99 }),
      crit: count,
      location: v.optional(v.picklist(LOCATIONS)),
      cover: v.optional(v.object({ rating: count, partial: v.boolean() })),
      /** In close combat, the successes that a block has to cancel. */
      successes: v.optional(count),
    }),
  ),
  gunfire: v.boolean(),
});
export type Blow = v.InferOutput<typeof blowSchema>;

function wound(turn: Turn, foe: Foe, hit: NonNullable<Blow['hit']>): Record<string, number> {
  const values = valuesOf(FIGURES, foe.figures);
  const { blocks }: Command & { blocks?: boolean } = turn.command;
  const cancelled = blocks ? rollLevels(turn, [values.attribute, values.skill]).successes : 0;
  if (hit.successes && !blocks) turn.offer('It had declared a block', { blocks: true }, 'main');
  if (hit.successes && cancelled >= hit.successes) {
    turn.note('It blocks the blow.');
    return {};
  }
  const location = hit.location ?? rollLocation(turn);
  const {
    amount: damage,
    why,
    piercedArmor,
  } = penetrate({ ...hit, raw: hit.raw - cancelled }, location, hit.cover, armorOf(foe)[location]);
  turn.figure(`Damage to ${foe.name}, ${location}`, damage, why);
  const wear = (face: number): string => (face === 1 ? 'worn down' : 'not damaged');
  const isWorn = piercedArmor && turn.rollDie('armor', 'Its armor is pierced', 6, wear) === 1;
  const row = rollCritical(turn, damage, hit.crit, location);
  return {
    damage,
    [`worn ${location}`]: Number(isWorn),
    injuries: Number(row !== null),
    killed: Number(isFatal(location, row)),
  };
}

export function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  if (!blow.hit) turn.note('It misses, and is close enough to call for coolness.');
  landBlow(foe, { ...(blow.hit && wound(turn, foe, blow.hit)), shots: Number(blow.gunfire) }, source);
}
