import type { Supply } from './squad';

export const STAGES = ['Planning', 'Under way', 'Reward', 'Trust', 'Entanglement', 'Downtime'] as const;
export type Stage = (typeof STAGES)[number];

/** In the order of the die that Brass-holes rolls. */
export const TACTICS = ['Assault', 'Deception', 'Social', 'Transport', 'Scientific', 'Stealth'] as const;
export type Tactic = (typeof TACTICS)[number];

export const ENGAGEMENT_QUESTIONS = [
  { name: 'A bold plan', amount: 1 },
  { name: 'A very complex plan', amount: -1 },
  { name: 'Hits a weak point', amount: 1 },
  { name: 'The tactic suits them badly', amount: -1 },
  { name: 'Outside support', amount: 1 },
  { name: 'A third party interferes', amount: -1 },
] as const;

// prettier-ignore
export const ROE_TOPICS = [
  'Spare medical sites and markings', 'Named targets only', 'Leave property alone', 'No force on civilians',
  'Do not strike first', 'Proportionate force', 'Do not escalate', 'Rules for detainees', 'No banned weapons', 'No torture',
] as const;

export const PARTIES = ['target', 'employer', 'patron'] as const;
export type Party = (typeof PARTIES)[number];

/** What can happen on a mission, and the trust that it moves. Success and vendettas are worked out apart. */
export const TRUST_EVENTS: readonly ({ name: string } & Partial<Record<Party, number>>)[] = [
  { name: 'Civilians died', target: -1, employer: -1 },
  { name: 'Their key infrastructure was damaged', target: -2 },
  { name: 'A VIP was killed', target: -2 },
  { name: 'Their corruption was made public', target: -2 },
  { name: 'A squad of theirs had casualties', target: -1 },
  { name: 'The target was prominent', target: -1 },
  { name: 'Hit in their own region', target: -1 },
  { name: 'A secondary objective was met', employer: 2 },
  { name: 'Rules of engagement were broken', employer: -2 },
  { name: 'Other key infrastructure was damaged', employer: -2 },
  { name: 'Another of their squads was hurt', employer: -2 },
  { name: 'Another faction was helped', patron: -1 },
  { name: 'Their interests were harmed', patron: -2 },
];

/** By the target's status: −3, then −2 or −1, then 0 or more. */
export const ENTANGLEMENT_COLUMNS = [
  ['Flipped', 'Missing Supplies', 'Toxic Gear', 'Desperate Refugees', 'SCRAMBLE!', 'Show of Force'],
  ['AI Attention', 'Fire Team Trouble', 'Lowest Bidder', 'Rivals', 'Debriefing', 'Requisition'],
  ['New Recruit', 'Civil Unrest', 'Cooperation', 'Embedded Favorite', 'Letter From Home', 'Brass-holes'],
] as const;
/** The last is the choice that a 4 or 5 on Toxic Gear leaves. */
export const ENTANGLEMENTS = [...ENTANGLEMENT_COLUMNS.flat(), 'Suspect gear'] as const;
export type Entanglement = (typeof ENTANGLEMENTS)[number];

// prettier-ignore
export const ACTIVITIES = [
  'Cut Loose', 'Recover', 'Fix', 'Upkeep', 'Train', 'Enhance', 'Long-Term Project', 'Schmooze', 'Collect',
  'Acquire Asset', 'Manufacture', 'Salvage',
] as const;
/** A cohort's care takes activities too. */
export const COHORT_ACTIVITIES = ['Tend a cohort', 'Rebuild a cohort'] as const;
export type Activity = (typeof ACTIVITIES)[number] | (typeof COHORT_ACTIVITIES)[number];

/** What buys an extra one, an extra die or a better result. */
export function supplyFor(activity: Activity): Supply {
  const materiel: Activity[] = ['Acquire Asset', 'Enhance', 'Fix', 'Manufacture', 'Salvage', 'Upkeep'];
  return materiel.includes(activity) ? 'Materiel' : 'Personnel';
}
