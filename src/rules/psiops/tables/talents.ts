import { isOneOf } from '../../core/dice/tables';
import type { Range } from './ranges';

/** In D66 order. */
// prettier-ignore
export const TALENTS = [
  'Attribute boost', 'Augmented speed', 'Augmented strength', 'Blink', 'Choke', 'Clairvoyance',
  'Cryokinesis', 'Electrokinesis', 'Emotion', 'Empathy', 'False perception', 'Hibernation',
  'Intuition', 'Invisibility', 'Kinetic blast', 'Kinetic shield', 'Levitation', 'Life detection',
  'Memory block', 'Microkinesis', 'Mind blast', 'Mind control', 'Mind lock', 'Mind shield',
  'Precognition', 'Psychic healing', 'Pyrokinesis', 'Recover', 'Second wind', 'Suggestion',
  'Telekinesis', 'Telepathy', 'Thousand faces', 'Truth', 'Vampire', 'Zombie',
] as const;
export type TalentName = (typeof TALENTS)[number];

export interface Strike {
  /** `size` is asked for; null is an attack that deals no damage. */
  damage: number | 'size' | null;
  reach: Range;
  /** The talent has a peaceful use too, so the player says which this is. */
  optional?: true;
  rider?: 'burns' | 'drains' | 'shorts-machines' | 'blocks-memory';
}

export interface TalentRule {
  /** It goes on after manifesting, until this. */
  lasts?: 'next action roll' | 'next roll' | 'battle' | 'rounds' | 'time' | 'concentration';
  /** Damage ends it, whatever else does. */
  concentration?: true;
  rounds?: number | 'D6';
  /** In-game time, which the table keeps. */
  time?: string;
  /** A D3 is rolled on manifesting and kept as its bonus. */
  bonus?: true;
  strike?: Strike;
  instant?: 'chokes' | 'heals' | 'recovers' | 'foresees';
}

const CONCENTRATION = { lasts: 'concentration', concentration: true } as const;
const D6_ROUNDS = { lasts: 'rounds', rounds: 'D6' } as const;

const TALENT_RULES: Partial<Record<TalentName, TalentRule>> = {
  'Attribute boost': { lasts: 'next action roll' },
  'Augmented speed': CONCENTRATION,
  'Augmented strength': { lasts: 'battle', bonus: true },
  Choke: { instant: 'chokes' },
  Clairvoyance: CONCENTRATION,
  Cryokinesis: { strike: { damage: 3, reach: 'nearby', optional: true } },
  Electrokinesis: {
    ...CONCENTRATION,
    strike: { damage: 3, reach: 'nearby', optional: true, rider: 'shorts-machines' },
  },
  Emotion: { lasts: 'battle' },
  'False perception': CONCENTRATION,
  Hibernation: { lasts: 'time', time: 'up to 7 days' },
  Intuition: { lasts: 'next roll', bonus: true },
  Invisibility: CONCENTRATION,
  'Kinetic blast': { strike: { damage: 2, reach: 'far' } },
  'Kinetic shield': { lasts: 'battle' },
  Levitation: { lasts: 'rounds', rounds: 6 },
  'Memory block': { strike: { damage: null, reach: 'nearby', rider: 'blocks-memory' } },
  Microkinesis: { lasts: 'battle', strike: { damage: 2, reach: 'close', optional: true } },
  'Mind blast': D6_ROUNDS,
  'Mind control': D6_ROUNDS,
  'Mind lock': D6_ROUNDS,
  'Mind shield': { lasts: 'battle' },
  Precognition: { instant: 'foresees' },
  'Psychic healing': { instant: 'heals' },
  Pyrokinesis: { strike: { damage: 2, reach: 'nearby', optional: true, rider: 'burns' } },
  Recover: { instant: 'recovers' },
  'Second wind': { lasts: 'time', time: '1 hour' },
  Suggestion: { lasts: 'time', time: '10 minutes at most' },
  Telekinesis: { strike: { damage: 'size', reach: 'nearby', optional: true } },
  Telepathy: { lasts: 'rounds', rounds: 10 },
  'Thousand faces': { lasts: 'time', time: '10 minutes' },
  Vampire: { strike: { damage: 0, reach: 'close', rider: 'drains' } },
  Zombie: { ...D6_ROUNDS, concentration: true },
};

/** Talents that are pure fiction, and a player's own, have no rule beyond the roll to manifest. */
export function talentRule(name: string): TalentRule {
  return (isOneOf(TALENTS, name) && TALENT_RULES[name]) || {};
}
