import type { Situation } from '../year-zero/pool';

export const ATTRIBUTES = ['Strength', 'Agility', 'Intelligence', 'Empathy'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

// prettier-ignore
export const SKILLS = [
  'Close Combat', 'Heavy Weapons', 'Stamina', 'Driving', 'Mobility', 'Ranged Combat',
  'Recon', 'Survival', 'Tech', 'Command', 'Medical Aid', 'Persuasion',
] as const;
export type Skill = (typeof SKILLS)[number];

export const NERVE = ['Coolness under fire', 'Unit morale'] as const;
export type Rating = Attribute | Skill | (typeof NERVE)[number];

export const SKILLS_OF: Record<Attribute, readonly Skill[]> = {
  Strength: SKILLS.slice(0, 3),
  Agility: SKILLS.slice(3, 6),
  Intelligence: SKILLS.slice(6, 9),
  Empathy: SKILLS.slice(9),
};

export function attributeOf(rating: Attribute | Skill): Attribute {
  return (
    ATTRIBUTES.find(
      (attribute) => attribute === rating || SKILLS_OF[attribute].some((skill) => skill === rating),
    ) ?? 'Strength'
  );
}

/** A rating is stored as a level: 0 is untrained, then D, C, B and A. */
export const LETTERS = ['–', 'D', 'C', 'B', 'A'] as const;

/** 0 for no die. */
export function sidesOf(level: number): number {
  return level > 0 ? 4 + 2 * level : 0;
}

export const LOCATIONS = ['legs', 'torso', 'arms', 'head'] as const;
export type Location = (typeof LOCATIONS)[number];
/** By the face of a D6. */
export const HIT_LOCATIONS = ['legs', 'torso', 'torso', 'torso', 'arms', 'head'] as const;

export const SPANS = ['round', 'stretch', 'shift'] as const;
export type Span = (typeof SPANS)[number];

export const CONDITIONS = [
  'Starving',
  'Dehydrated',
  'Sleep deprived',
  'Hypothermic',
  'Prone',
  'Suppressed',
  'Grappled',
  'Grappling',
  'Overwatch',
] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_RULES: Record<Condition, { text: string; stops: readonly ('Damage' | 'Stress')[] }> = {
  Starving: {
    text: 'Damage does not heal, and you take 1 a week until you eat. Incapacitated by it, you die in another week.',
    stops: ['Damage'],
  },
  Dehydrated: {
    text: 'Damage does not heal, and you take 1 a day until you drink. Incapacitated by it, you die in another day.',
    stops: ['Damage'],
  },
  'Sleep deprived': {
    text: 'Stress does not heal, and you take 1 a day until you sleep a shift. Incapacitated by it, you sleep where you fall.',
    stops: ['Stress'],
  },
  Hypothermic: {
    text: 'Nothing heals until you are warm. Each failed roll against the cold costs 1 damage and 1 stress. Incapacitated by it, you die at the next roll.',
    stops: ['Damage', 'Stress'],
  },
  Prone: {
    text: 'Your close attacks are at −2, and hit a standing target’s legs. You cannot run. Standing up is a fast action.',
    stops: [],
  },
  Suppressed: { text: 'You lose both actions of your next turn.', stops: [] },
  Grappled: {
    text: 'You can only try to break free, which is a slow action and an opposed roll.',
    stops: [],
  },
  Grappling: {
    text: 'You can only hit whom you hold, with a fast unarmed attack that cannot be blocked.',
    stops: [],
  },
  Overwatch: { text: 'You may fire one aimed shot out of turn. Any other action ends it.', stops: [] },
};

export const BANDS = ['Short', 'Medium', 'Long', 'Extreme'] as const;

export interface AttackSituation extends Situation {
  /** It holds whenever the attacker chooses where to hit. */
  picksLocation?: true;
  shortRangeOnly?: true;
}

const situations = (rows: Record<string, number>): AttackSituation[] =>
  Object.entries(rows).map(([id, amount]) => ({ id, amount }));

// prettier-ignore
export const RANGED_SITUATIONS: AttackSituation[] = [
  ...situations({ 'Target prone': -1, 'Target moving': -1, 'Dim light': -1, 'Bad weather': -1, 'Light terrain': -1 }),
  { id: 'Called shot', amount: -2, picksLocation: true, once: true },
  ...situations({
    'Small target': -2, 'From a moving vehicle': -2, Darkness: -2, 'Dense terrain': -2,
    'Full cover': -3, 'Dense smoke': -3, 'Large target': 2, 'Higher ground': 1, 'Defenceless, in your hex': 3,
  }),
  { id: 'One-handed carbine or SMG', amount: -2, shortRangeOnly: true },
  { id: 'One-handed rifle', amount: -3, shortRangeOnly: true },
];
export const CLOSE_SITUATIONS: AttackSituation[] = [
  ...situations({ 'Target prone': 2, 'Defenceless target': 3 }),
  { id: 'Aimed blow', amount: -2, picksLocation: true, once: true },
  { id: 'Diving blow', amount: 2, once: true },
];

// prettier-ignore
export const ACTIONS = {
  slow: [
    'Fetch from the backpack', 'Persuade', 'Grapple', 'Break free', 'Aim through a scope', 'Overwatch through a scope', 'Throw', 'Aim a mortar or howitzer',
    'Direct indirect fire', 'First aid', 'Rally', 'Killing blow', 'Enter or leave a vehicle', 'Cross a high barrier', 'Help with a slow action',
  ],
  fast: [
    'Seek cover', 'Full to partial cover', 'Run', 'Crawl', 'Cross a low barrier', 'Pass a door', 'Stand up', 'Draw an item', 'Shove',
    'Disarm', 'Hit a grappled foe', 'Retreat', 'Aim', 'Ready a bow', 'Overwatch', 'Prime a grenade', 'Mount a bike',
    'Take the wheel', 'Start an engine', 'Drive', 'Use an item', 'Block', 'Help with a fast action',
  ],
  free: ['Go prone', 'Drop an item', 'Partial to full cover', 'Shout', 'Drop the backpack'],
} as const;

/** Any one of these on the line between two hexes' centres blocks sight. */
// prettier-ignore
export const SIGHT_BLOCKERS = [
  'A high barrier', 'Blocking terrain', 'Ground higher than you both', 'Smoke',
  'Three forest hexes, not counting yours or theirs', 'One foliage hex, not counting yours or theirs',
] as const;

export const TERRAINS = ['Road', 'Open', 'Woods', 'Hills', 'Mountains', 'Lake', 'Swamp', 'Ruins'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter'] as const;
/** In winter, heavy rain stands for snow. */
export const WEATHERS = ['Fair', 'Cloudy', 'Heavy rain'] as const;
export const FORAGING_SEASONS = { Spring: -1, Summer: 0, Autumn: 1, Winter: -2 } as const;

/** A session gives 1 XP for each yes. */
// prettier-ignore
export const XP_QUESTIONS = [
  'Took part', 'Kept my moral code', 'Worked toward my big dream', 'Risked myself for my buddy',
  'Reached a new hex', 'Got through danger', 'Did something exceptional',
] as const;
