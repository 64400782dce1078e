import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import type { Turn } from '../../sheet';
import { factionOf, type Faction, type OtherSquad, type Squad } from '../../squad-sheet';
import { extraDice, type RollOptions } from '../rolls/modifiers';
import { rollPool, type Band, type Bands } from '../rolls/pool';
import { changeStatus, changeTrust, tierOf } from '../squad/standing';
import { evenShare, pay } from '../squad/supply';
import { loseUpgrades } from '../squad/upgrades';
import { suffer } from '../pilot/harm';

// What the entanglements' options are built from.

/** The particulars of a choice. An option's `asks` says which it reads. */
export interface Particulars extends RollOptions {
  squads?: number[];
  faction?: number;
  upgrades?: number[];
  cohort?: number;
  asset?: number;
  /** How many of the supply points paid are Materiel. */
  materiel?: number;
  pilots?: number;
  personnel?: number;
}

export interface Option {
  label: string;
  asks?: (
    | 'squad'
    | 'two squads'
    | 'faction'
    | 'upgrades'
    | 'cohort'
    | 'property'
    | 'split'
    | 'pilots'
    | 'personnel'
    | 'dice'
  )[];
  apply(turn: Turn, particulars: Particulars): void;
}

export interface EntanglementRule {
  text: string;
  /** The squads that it can be about. */
  involves?: (other: OtherSquad) => boolean;
  options: Option[];
}

export const story = (label: string, text: string): Option => ({ label, apply: (turn) => turn.note(text) });
export const rollOnColumn = (status: number): Option => ({
  label: 'Roll on the next column instead',
  apply: ({ sheet }) => void sheet.owed.unshift({ what: 'trouble', status }),
});

export function tierRoll(turn: Turn, particulars: Particulars, names: Bands<string>): Band {
  const dice = [
    { source: 'Tier', amount: tierOf(turn.sheet.squad), topic: 'Entanglements' },
    { source: 'Personnel', amount: particulars.personnel ?? 0, topic: 'Entanglements' },
    ...extraDice(turn.sheet, ['Fortune'], particulars),
  ];
  return rollPool(turn, { label: 'Fortune', dice, names }).band;
}

export function theSquad({ sheet }: Turn, { squads = [] }: Particulars): OtherSquad {
  return entryWithId(sheet.squad.squads, squads[0] ?? refuse('Say which squad it is.'));
}

export const snub = (label: string): Option => ({
  label,
  asks: ['squad'],
  apply: (turn, about) => changeStatus(turn, theSquad(turn, about), -1, 'refused'),
});
export const perTier = (what: 'rep' | 'Personnel'): Option => ({
  label: `Give up 1 ${what === 'rep' ? 'Rep' : what} for each of their tiers`,
  asks: ['squad'],
  apply: (turn, about) => pay(turn, what, theSquad(turn, about).tier, 'the entanglement'),
});
export const patronOf = ({ sheet: { squad } }: Turn): Faction | undefined => factionOf(squad, squad.patron);

export function handOver(turn: Turn, about: Particulars): void {
  const { squad } = turn.sheet;
  const { cohort, asset, upgrades = [] } = about;
  const taker = theSquad(turn, about);
  if (cohort !== undefined)
    squad.cohorts.splice(squad.cohorts.indexOf(entryWithId(squad.cohorts, cohort)), 1);
  else if (asset !== undefined)
    squad.assets.splice(squad.assets.indexOf(entryWithId(squad.assets, asset)), 1);
  else loseUpgrades(turn, [upgrades[0] ?? refuse('Choose a cohort, upgrade or asset that the squad has.')]);
  changeTrust(turn, factionOf(squad, taker.faction), 2, 'handed over');
}

export function giveUpgrades(turn: Turn, count: number, { upgrades = [] }: Particulars): void {
  const due = Math.min(count, turn.sheet.squad.upgrades.length);
  if (new Set(upgrades).size !== due) refuse(`Choose ${due} of the squad’s upgrades.`);
  loseUpgrades(turn, upgrades);
}

export function loseSupplyPoints(squad: Squad, points: number): void {
  const materiel = evenShare(squad, points);
  squad.Materiel -= materiel;
  squad.Personnel = Math.max(0, squad.Personnel - (points - materiel));
}

export const MISFORTUNES = ['Poisoned', 'Suspect gear', 'Mobbed', 'Busted', 'Roughed Up'] as const;
export type Misfortune = (typeof MISFORTUNES)[number];

/** One pilot's share of what an entanglement does to them all. */
export function befall(turn: Turn, what: Misfortune): void {
  if (what === 'Suspect gear') return void turn.sheet.owed.unshift({ what: 'entanglement', name: what });
  if (what === 'Busted') {
    suffer(turn, 'vehicle', 2, what);
    return suffer(turn, 'vehicle', 1, 'Low On Ammo');
  }
  suffer(turn, 'pilot', 1, what);
  if (what === 'Mobbed') suffer(turn, 'pilot', 1, 'Trampled');
}

export function befallAll(turn: Turn, what: Misfortune): void {
  befall(turn, what);
  turn.note(`This goes for every ${what === 'Busted' ? 'vehicle' : 'pilot'}.`);
  turn.requests.push({ kind: 'entanglement', what });
}
