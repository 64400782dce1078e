import type { Skill, Terrain } from '../tables';

// prettier-ignore
export const TASKS = [
  'March', 'Drive', 'Sleep', 'Rest', 'Keep watch', 'Make camp', 'Forage', 'Scrounge', 'Hunt', 'Cook', 'Gather', 'Explore',
  'Fish', 'Fish with a grenade', 'Help make camp',
  'Navigate', 'Watch while marching', 'Stalk the prey', 'Dress the kill', 'Hide the camp', 'Eat raw',
] as const;
export type Task = (typeof TASKS)[number];

/** What only one of a party may be in a shift. */
export const ROLES = ['lookout', 'navigator', 'camp maker'] as const;
export type Role = (typeof ROLES)[number];

export interface TaskRule {
  text: string;
  /** Its name in the party's grid, where that is shorter. */
  short?: string;
  skill?: Skill;
  /** A terrain that is left out has no modifier; null is one where the task cannot be done. */
  terrain?: Partial<Record<Terrain, number | null>>;
  passive?: true;
  /** It is part of a shift that another task has paid for. */
  followsOn?: true;
  role?: Role;
  isOnFoot?: true;
  /** It needs no dice, so one that was planned is done as its shift ends. */
  isAutomatic?: true;
}

export const TASK_RULES: Record<Task, TaskRule> = {
  March: {
    text: 'On foot: 2 hexes by road or open ground, otherwise 1.',
    isOnFoot: true,
    isAutomatic: true,
  },
  Drive: {
    text: 'Passengers may watch, rest or sleep. A failure is a mishap.',
    skill: 'Driving',
    terrain: { Road: 3, Open: 2, Lake: 2 },
  },
  Gather: { text: 'On foot: wood or grain, to distil into fuel.', isOnFoot: true, isAutomatic: true },
  'Keep watch': {
    text: 'One lookout. Opposed only against an ambush.',
    short: 'Watch',
    skill: 'Recon',
    passive: true,
    role: 'lookout',
  },
  Scrounge: {
    text: 'On foot: one D100 find for each success.',
    skill: 'Survival',
    terrain: { Road: 1, Woods: -1, Hills: -1, Mountains: -2, Swamp: -2, Ruins: 2 },
    isOnFoot: true,
  },
  Forage: {
    text: 'On foot: a ration of food or water for each success.',
    skill: 'Survival',
    terrain: { Open: -1, Woods: 1, Mountains: -1, Lake: null, Swamp: -1, Ruins: -2 },
    isOnFoot: true,
  },
  Hunt: {
    text: 'On foot: track prey, then stalk it, then shoot it.',
    skill: 'Survival',
    terrain: { Open: 1, Woods: 1, Mountains: -1, Ruins: -1 },
    isOnFoot: true,
  },
  Fish: { text: 'At a river or lake: a ration for each success.', skill: 'Survival' },
  'Fish with a grenade': { text: 'At a river or lake: D6 rations, and no skill needed.', short: 'Fish' },
  'Make camp': {
    text: 'One rolls and the others help. It includes a fire.',
    short: 'Camp',
    skill: 'Survival',
    role: 'camp maker',
    isOnFoot: true,
  },
  'Help make camp': { text: 'Whoever makes the camp has +1.', short: 'Help', isOnFoot: true },
  Cook: {
    text: 'Needs a fire or a kitchen, and makes food of raw meat. Failure risks food poisoning.',
    skill: 'Survival',
  },
  Rest: { text: 'XP can be spent. Fine in a vehicle, unless you drive or watch.', isAutomatic: true },
  Sleep: {
    text: 'Needed once a day. XP can be spent. Fine in a vehicle, unless you drive or watch.',
    isAutomatic: true,
  },
  Explore: {
    text: 'On foot: look over a site, and meet whoever is there.',
    isOnFoot: true,
    isAutomatic: true,
  },
  Navigate: {
    text: 'Off the road, one of you finds the way. A failure leads into the hex to the left or the right.',
    skill: 'Survival',
    followsOn: true,
    role: 'navigator',
  },
  'Watch while marching': {
    text: 'One marcher may also be the lookout.',
    skill: 'Recon',
    passive: true,
    followsOn: true,
    role: 'lookout',
  },
  'Stalk the prey': { text: 'Get within a shot of what you tracked.', skill: 'Recon', followsOn: true },
  'Dress the kill': { text: 'What you shot becomes raw meat, to cook or to eat as it is.', followsOn: true },
  'Hide the camp': { text: 'Its successes oppose any enemy who passes.', skill: 'Recon', followsOn: true },
  'Eat raw': { text: 'Raw meat or fish risks food poisoning.', skill: 'Stamina', followsOn: true },
};
