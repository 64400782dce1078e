import type { Action } from './actions';
import { CATEGORIES } from './gear';
import type { Activity, Tactic } from './missions';
import { TEAM_TYPES } from './squad';

export interface UpgradeRule {
  text: string;
  /** The roll that it adds a die to. With `when`, the tray only offers it. */
  die?: { on: Action | Activity | Tactic | 'Gather information'; when?: string };
  /** In upgrade picks, if not 1. */
  cost?: number;
  /** How often it can be taken, if more than once. */
  levels?: number;
  /** What it is taken for, each at most once. */
  choices?: readonly string[] | 'a fire team';
}

const onSite = (on: Action): UpgradeRule => ({ text: `+1d to ${on} on site.`, die: { on, when: 'on site' } });
const forTactic = (on: Tactic): UpgradeRule => ({
  text: `+1d to engagement with the ${on.toLowerCase()} tactic.`,
  die: { on },
});
const forActivity = (on: Activity): UpgradeRule => ({ text: `+1d to ${on}.`, die: { on } });

export const UPGRADES = {
  Airfield: { text: 'Each level gives 1 supply point as downtime opens.', levels: 2 },
  Barracks: { text: 'One fire team has +1 scale.', choices: 'a fire team' },
  Blacksite: onSite('Command'),
  'CCTV Network': onSite('Survey'),
  'Collection Agency': { text: 'Once a downtime, roll tier for Materiel, less your worst faction status.' },
  Commissary: onSite('Consort'),
  'Cover Business': { text: 'You lose 2 less trust with a mission’s target.' },
  Factory: forActivity('Fix'),
  'Forgers’ Workshop': forTactic('Deception'),
  'Guerilla Hideout': forTactic('Assault'),
  'Hack Lab': onSite('Interface'),
  'Hidden FOB': { text: 'No search finds your base. Once exposed, it takes a project to hide again.' },
  'Holo-grid': {
    text: 'At base, Consort gets +1d when the company is augmented reality.',
    die: { on: 'Consort', when: 'AR, on site' },
  },
  Infirmary: forActivity('Recover'),
  'Lighthouse Satellite': { text: 'While in contact with it, you cannot get lost in space.' },
  'Loyal Bar': {
    text: '+1d to gather information on this mission or the next.',
    die: { on: 'Gather information', when: 'about the mission' },
  },
  'Luxury Venue': onSite('Sway'),
  Mastery: { text: 'Actions can reach 4 dots.', cost: 4 },
  'Motor Pool': {
    text: 'New vehicles cost half. Level 2 lends load 3 vehicles to pilots and cohorts.',
    levels: 2,
  },
  'Personal Clothier': forTactic('Social'),
  'Propaganda Radio': { text: 'You lose 2 less trust with a mission’s employer.' },
  'Public Works': { text: 'Each gives 1 heart, which shortens the rep track.', levels: 6 },
  Quality: { text: 'One kind of item has +1 quality.', choices: CATEGORIES, levels: CATEGORIES.length },
  Quarters: { text: 'Pilots sleep safely at the base.' },
  'Radar Station': onSite('Scan'),
  'Refit Station': { text: 'As a mission starts, one vehicle undeclares one item free.' },
  'Regional Records': forTactic('Stealth'),
  Scrapyard: { text: 'As a mission starts, one vehicle refreshes one quirk free.' },
  'Secret Routes': forTactic('Transport'),
  'Secure FOB': { text: 'The base has defences, and better ones at level 2.', levels: 2 },
  'Side Business': { text: 'Once a downtime, roll tier for Personnel, less your worst faction status.' },
  Storage: { text: 'Keep 8 of each supply, and 16 at level 2.', levels: 2 },
  Supercomputer: forTactic('Scientific'),
  'Testing Facilities': { text: 'Enhance marks 2.' },
  Training: {
    text: 'Train marks 2 XP on one track.',
    choices: ['Insight', 'Prowess', 'Resolve', 'Playbook'],
    levels: 4,
  },
  'Training Course': { text: 'Every cohort also has one fire-team expertise.', choices: TEAM_TYPES },
  'Transmitter Array': { text: 'Digital powers and apps cost 1 less stress, anywhere.' },
  'Trophies Room': { text: '+1 rep from each mission.' },
  Tunnels: onSite('Prowl'),
  Warehouses: forActivity('Acquire Asset'),
  Workshop: { text: 'Projects, Salvage and Fix can be done at the base, and Fix costs no stress.' },
} satisfies Record<string, UpgradeRule>;
export type Upgrade = keyof typeof UPGRADES;

function isUpgrade(name: string): name is Upgrade {
  return Object.hasOwn(UPGRADES, name);
}
export const UPGRADE_NAMES = Object.keys(UPGRADES).filter(isUpgrade);

export function upgradeRule(name: string): UpgradeRule {
  return isUpgrade(name) ? UPGRADES[name] : { text: 'From your squad’s playbook.' };
}
