import * as v from 'valibot';
import { entriesOf, entryFields } from '../core/sheet/entries';
import { count, list, longText, shortText, whole } from '../core/sheet/fields';
import { ROE_TOPICS, STAGES, TACTICS } from './tables/missions';
import { SQUAD_PLAYBOOKS } from './tables/playbooks';
import { COHORT_HARM, COHORT_KINDS, EDGES, FACTION_TYPES, FLAWS, GOAL_CLOCK, GOALS } from './tables/squad';
import type { Upgrade } from './tables/upgrades';

// All that a squad's pilots have in common, the mission included. At a table it is shared.

export const SQUAD_LIMITS = {
  tier: { min: 0, max: 6 },
  status: { min: -3, max: 3 },
  trust: { min: 0, max: 9 },
  heart: { min: 0, max: 6 },
  rating: { min: 0, max: 9 },
  xpTrack: { min: 4, max: 12 },
  /** Wide enough for XP that is never spent. */
  stock: { min: 0, max: 9999 },
} as const;

const tier = whole(SQUAD_LIMITS.tier);
const status = whole(SQUAD_LIMITS.status);
const rating = whole(SQUAD_LIMITS.rating);
const stock = whole(SQUAD_LIMITS.stock);
/** The id of a faction or a squad, or null for none. */
const link = v.nullable(count);

/** With `raises`, its modifier lifts a downtime result by that many levels, and adds no dice. */
export const abilitySchema = v.object({ ...entryFields, raises: v.boolean() });

const faction = v.object({
  ...entryFields,
  type: v.picklist(FACTION_TYPES),
  status,
  trust: whole(SQUAD_LIMITS.trust),
});
/** Its note holds the descriptors, one for each point of status. */
const otherSquad = v.object({ ...entryFields, status, tier, faction: link });
const region = v.object({ ...entryFields, wealth: rating, collected: stock, faction: link, squad: link });
const cohort = v.object({
  ...entryFields,
  kind: v.picklist(COHORT_KINDS),
  expertise: list(shortText, 2),
  edges: list(v.picklist(EDGES), 2),
  flaws: list(v.picklist(FLAWS), 2),
  harm: whole({ min: 0, max: COHORT_HARM.length - 1 }),
  /** Wished on the squad by an entanglement, and of quality tier − 1. */
  green: v.boolean(),
  /** An embedded favorite, who leaves after one mission: the faction that sent them. */
  guest: v.nullable(v.object({ faction: link })),
});

const mission = v.object({
  number: count,
  stage: v.picklist(STAGES),
  objective: longText,
  /** Null for an independent mission. */
  employer: link,
  target: link,
  targetSquad: link,
  targetTier: tier,
  tactic: v.picklist(TACTICS),
  roe: list(v.picklist(ROE_TOPICS), ROE_TOPICS.length),
  roeNote: longText,
  /** The base is under attack. */
  defending: v.boolean(),
  /** The factions that had a squad in vendetta as it started. */
  vendettas: list(count, 100),
  /** The once-only upgrades that this mission and its downtime have used. */
  drawnOn: list(shortText, 4),
  /** In a shared squad, the pilot who has rolled the entanglement for all. */
  entangled: v.optional(shortText),
});

export const squadSchema = v.object({
  name: shortText,
  playbook: v.nullable(v.picklist(SQUAD_PLAYBOOKS)),
  reputation: shortText,
  base: longText,
  superior: shortText,
  tier,
  strongHold: v.boolean(),
  rep: stock,
  heart: whole(SQUAD_LIMITS.heart),
  xp: stock,
  xpTrack: whole(SQUAD_LIMITS.xpTrack),
  /** Upgrades earned and not yet chosen. */
  picks: stock,
  Materiel: stock,
  Personnel: stock,
  /** Supply points that are not yet Materiel or Personnel. */
  unassigned: stock,
  cutOff: v.boolean(),
  ignoresVendetta: v.boolean(),
  patron: link,
  /** Whoever last gave a supply roll. */
  supplier: link,
  goal: v.nullable(v.picklist(GOALS)),
  goalTicks: whole({ min: 0, max: GOAL_CLOCK }),
  benefits: list(v.picklist(GOALS), GOALS.length),
  /** One row a level. `choice` is what it was taken for: a name, or a cohort's id. */
  upgrades: list(
    v.object({ name: shortText, choice: v.nullable(v.union([shortText, count])) }),
    100,
    'upgrades',
  ),
  abilities: entriesOf(abilitySchema),
  factions: entriesOf(faction),
  squads: entriesOf(otherSquad),
  regions: entriesOf(region),
  cohorts: entriesOf(cohort),
  assets: entriesOf(v.object({ ...entryFields, quality: stock })),
  // What entanglements leave behind.
  orders: v.nullable(v.picklist(TACTICS)),
  unrest: v.boolean(),
  favour: link,
  mission,
});

export const SQUAD_LISTS = ['abilities', 'factions', 'squads', 'regions', 'cohorts', 'assets'] as const;

export type Squad = v.InferOutput<typeof squadSchema>;
export type Mission = Squad['mission'];
export type Faction = Squad['factions'][number];
export type OtherSquad = Squad['squads'][number];
export type Cohort = Squad['cohorts'][number];

export function levelOf({ upgrades }: Squad, upgrade: Upgrade, choice?: string | number): number {
  return upgrades.filter((each) => each.name === upgrade && (choice === undefined || each.choice === choice))
    .length;
}

export function factionOf({ factions }: Squad, id: number | null | undefined): Faction | undefined {
  return factions.find((each) => each.id === id);
}

export function otherSquadOf({ squads }: Squad, id: number | null | undefined): OtherSquad | undefined {
  return squads.find((each) => each.id === id);
}

export function blankMission(number: number, employer: number | null): Mission {
  return {
    number,
    stage: 'Planning',
    objective: '',
    employer,
    target: null,
    targetSquad: null,
    targetTier: 1,
    tactic: 'Assault',
    roe: [],
    roeNote: '',
    defending: false,
    vendettas: [],
    drawnOn: [],
  };
}
