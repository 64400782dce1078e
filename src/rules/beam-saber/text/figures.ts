import type { Entry } from '../../core/sheet/entries';
import { loadOf, qualityOf } from '../moves/pilot/gear';
import { PENALTIES } from '../moves/pilot/harm';
import { cohortQuality, cohortScale, expertiseOf } from '../moves/squad/cohorts';
import { holdOf, inVendetta, statusText } from '../moves/squad/standing';
import { CONNECTION_CLOCK, type Connection, type Gear, type Quirk, type Sheet, type Wound } from '../sheet';
import { factionOf, type Cohort, type Faction, type OtherSquad, type Squad } from '../squad-sheet';
import type { Side } from '../tables/actions';
import { COHORT_HARM } from '../tables/squad';

// What each kind of entry says of itself in a line, on screen and on paper.

export type Figures<T extends Entry> = (entry: T, sheet: Sheet) => (string | false | null)[];

export const gearFigures: Figures<Gear> = (item, sheet) => [
  item.junk && 'Junk',
  `load ${item.load}`,
  `quality ${qualityOf(sheet, item)}`,
  item.uses > 0 && `${Math.max(0, item.uses - item.spent)} of ${item.uses} left`,
];
export const woundFigures: Figures<Wound> = ({ level }) => [`Level ${level}`, PENALTIES[level] ?? null];
export const quirkFigures: Figures<Quirk> = ({ exhausted }) => [exhausted ? 'Exhausted' : 'Fresh'];
export const abilityFigures: Figures<Sheet['abilities'][number]> = ({ raises }) => [
  raises && 'In result levels',
];
export const connectionFigures: Figures<Connection> = ({ rival, ticks, beliefs }) => [
  rival && 'Rival',
  `${ticks} of ${CONNECTION_CLOCK}`,
  ...beliefs.slice(0, ticks),
];
export const factionFigures: Figures<Faction> = ({ id, type, status, trust }, { squad }) => [
  squad.patron === id && 'Patron',
  statusText(status),
  `trust ${trust}`,
  type,
];
export const squadFigures: Figures<OtherSquad> = ({ status, tier, faction }, { squad }) => [
  statusText(status),
  `tier ${tier}`,
  factionOf(squad, faction)?.name ?? 'independent',
];
export const regionFigures: Figures<Squad['regions'][number]> = ({ wealth, collected }) => [
  `Wealth ${wealth}`,
  collected > 0 && `−${collected}d to Collect`,
];
export const assetFigures: Figures<Squad['assets'][number]> = ({ quality }) => [`Quality ${quality}`];
export const cohortFigures: Figures<Cohort> = (cohort, { squad }) => [
  cohort.harm > 0 && (COHORT_HARM[cohort.harm] ?? null),
  `${cohort.kind}, quality ${cohortQuality(squad, cohort)}, scale ${cohortScale(squad, cohort)}`,
  expertiseOf(squad, cohort).join(', '),
  [...cohort.edges, ...cohort.flaws].join(', '),
];

export function loadText(sheet: Sheet, side: Side): string {
  const { used, slots } = loadOf(sheet, side);
  return `load ${used} of ${slots}${side === 'pilot' && used > 6 && used > slots ? ', encumbered' : ''}`;
}

export function holdText(squad: Squad): string {
  const { tier, strongHold } = holdOf(squad);
  return `Tier ${tier}, ${strongHold ? 'strong' : 'weak'} hold${inVendetta(squad) ? ' in vendetta' : ''}`;
}
