export const SUPPLIES = ['Materiel', 'Personnel'] as const;
export type Supply = (typeof SUPPLIES)[number];

export const FACTION_TYPES = ['Autocracy', 'Corporatocracy', 'Democracy', 'Oligarchy', 'Theocracy'] as const;
export type FactionType = (typeof FACTION_TYPES)[number];

export const EMPLOYER_BONUS: Record<
  FactionType | 'Independent',
  Partial<Record<Supply | 'trust' | 'rep', number>>
> = {
  Autocracy: { Materiel: 1, trust: 1 },
  Corporatocracy: { Materiel: 2 },
  Democracy: { Materiel: 1, Personnel: 1 },
  Independent: { rep: 2 },
  Oligarchy: { Personnel: 1, trust: 1 },
  Theocracy: { Personnel: 2 },
};

/** From status −3 to +3. */
export const STATUS_NAMES = [
  'Vendetta',
  'Hostile',
  'Interfering',
  'Neutral',
  'Helpful',
  'Friendly',
  'Allies',
] as const;

// prettier-ignore
export const GOALS = [
  'Assault the Foe', 'Divided They Fall', 'Golden Streets', 'Hearts and Minds', 'Hostile Takeover',
  'Intelligence Coup', 'Manufacture Heroes', 'Secure the Borders',
] as const;
export type Goal = (typeof GOALS)[number];
export const GOAL_CLOCK = 4;

export const GOAL_BENEFITS: Record<Goal, string> = {
  'Assault the Foe': 'Better effect against a squad that employs a rival.',
  'Divided They Fall': 'Once a mission, move up to 3 ticks between like clocks, at 1 stress each.',
  'Golden Streets': 'For 1 stress from each pilot, roll supply again and keep the better.',
  'Hearts and Minds': 'A cohort costs 1 upgrade.',
  'Hostile Takeover': 'Every squad of one faction loses 1 hold.',
  'Intelligence Coup': 'Once a session, 2 stress buys a true answer from the GM.',
  'Manufacture Heroes': 'As many pushes a session as your tier, at least one, cost only 1 stress.',
  'Secure the Borders': 'One armor on each vehicle takes only 1 load.',
};

export const TEAM_TYPES = ['Adepts', 'Rooks', 'Rovers', 'Skulks', 'Toughs'] as const;
export const EDGES = ['Fearsome', 'Independent', 'Loyal', 'Tenacious'] as const;
export const FLAWS = ['Brutal', 'Eager', 'Principled', 'Obligation', 'Wild'] as const;
export const COHORT_HARM = ['Unhurt', 'Weakened', 'Impaired', 'Broken', 'Dead'] as const;
export const COHORT_KINDS = ['Fire team', 'Specialist'] as const;
