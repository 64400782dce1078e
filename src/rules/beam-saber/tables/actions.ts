import { isOneOf } from '../../core/dice/tables';

export const SIDES = ['pilot', 'vehicle'] as const;
export type Side = (typeof SIDES)[number];

export const ATTRIBUTES_OF = {
  pilot: ['Insight', 'Prowess', 'Resolve'],
  vehicle: ['Expertise', 'Acuity'],
} as const;
export const ATTRIBUTES = [...ATTRIBUTES_OF.pilot, ...ATTRIBUTES_OF.vehicle] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ACTIONS_OF = {
  Insight: ['Hunt', 'Study', 'Survey', 'Engineer'],
  Prowess: ['Finesse', 'Prowl', 'Struggle', 'Wreck'],
  Resolve: ['Command', 'Consort', 'Interface', 'Sway'],
  Expertise: ['Battle', 'Destroy', 'Maneuver'],
  Acuity: ['Bombard', 'Manipulate', 'Scan'],
} as const;
export const PILOT_ACTIONS = [...ACTIONS_OF.Insight, ...ACTIONS_OF.Prowess, ...ACTIONS_OF.Resolve] as const;
export const VEHICLE_ACTIONS = [...ACTIONS_OF.Expertise, ...ACTIONS_OF.Acuity] as const;
export const ACTIONS = [...PILOT_ACTIONS, ...VEHICLE_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

export function attributeOf(action: Action): Attribute {
  return ATTRIBUTES.find((attribute) => isOneOf(ACTIONS_OF[attribute], action)) ?? 'Insight';
}

export function sideOf(name: Action | Attribute): Side {
  return isOneOf([...VEHICLE_ACTIONS, ...ATTRIBUTES_OF.vehicle], name) ? 'vehicle' : 'pilot';
}

export const XP_TRACKS = [...ATTRIBUTES, 'Playbook'] as const;
export type XpTrack = (typeof XP_TRACKS)[number];

/** Best first. A position's consequences are as severe as its place here, counted from 1. */
export const POSITIONS = ['Controlled', 'Risky', 'Desperate'] as const;
export type Position = (typeof POSITIONS)[number];

export const EFFECTS = ['Zero', 'Limited', 'Standard', 'Great', 'Extreme'] as const;
export type Effect = (typeof EFFECTS)[number];
export const EFFECT_TICKS: Record<Effect, number> = {
  Zero: 0,
  Limited: 1,
  Standard: 2,
  Great: 3,
  Extreme: 5,
};

export const SCARS = [
  'Cold',
  'Fractious',
  'Haunted',
  'Obsessed',
  'Paranoid',
  'Reckless',
  'Soft',
  'Vicious',
] as const;

/** The numbers that abilities change: what each is by the book, and how far it may be set. */
export const SIZES = {
  'Stress boxes': { usual: 9, min: 1, max: 14 },
  'Scar boxes': { usual: 4, min: 1, max: 8 },
  'Healing clock size': { usual: 4, min: 4, max: 8 },
  'Healing head start': { usual: 0, min: 0, max: 3 },
  'Extra pilot load': { usual: 0, min: 0, max: 6 },
  'Downtime activities': { usual: 3, min: 1, max: 6 },
  'Quirk limit': { usual: 8, min: 4, max: 12 },
  'Breakdown boxes': { usual: 4, min: 1, max: 8 },
  'Mend clock size': { usual: 4, min: 2, max: 8 },
  'Extra vehicle load': { usual: 0, min: 0, max: 6 },
  'Vehicle dire action lasts on': { usual: 6, min: 4, max: 6 },
} as const;
export type Size = keyof typeof SIZES;
export const SIZE_NAMES = Object.keys(SIZES).filter((name): name is Size => name in SIZES);
