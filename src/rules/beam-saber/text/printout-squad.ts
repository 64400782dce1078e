import {
  entryLines,
  factLines,
  line,
  type Fact,
  type PrintedLine,
  type PrintedSection,
} from '../../core/text/printout';
import { inVendetta } from '../moves/squad/standing';
import { upgradeName } from '../moves/squad/upgrades';
import type { Sheet } from '../sheet';
import { factionOf, otherSquadOf, type Cohort, type Squad } from '../squad-sheet';
import { GOAL_CLOCK } from '../tables/squad';
import * as figures from './figures';

function standingLines(squad: Squad): PrintedLine[] {
  const usualHold = `tier ${squad.tier}, ${squad.strongHold ? 'strong' : 'weak'} hold`;
  return [
    line(
      squad.name || 'Unnamed',
      squad.playbook,
      figures.holdText(squad),
      `heart ${squad.heart}`,
      squad.reputation,
    ),
    ...factLines({
      'Once the vendetta ends': inVendetta(squad) && usualHold,
      Vendettas: squad.ignoresVendetta && 'an ability ignores them',
      Superior: squad.superior,
      Base: squad.base,
      'Supply points': squad.unassigned > 0 && String(squad.unassigned),
      'Last supplied by': factionOf(squad, squad.supplier)?.name,
      'Patron’s goal': `${squad.goal ?? 'none'} ${squad.goalTicks}/${GOAL_CLOCK}`,
      'Goals achieved': squad.benefits,
      'Upgrades to pick': squad.picks > 0 && String(squad.picks),
    }),
    line('Upgrades', ...squad.upgrades.map((upgrade) => upgradeName(squad, upgrade))),
  ];
}

function missionLines(squad: Squad): PrintedLine[] {
  const { mission } = squad;
  return factLines({
    Objective: mission.objective,
    Employer: factionOf(squad, mission.employer)?.name ?? 'independent',
    Target: [
      factionOf(squad, mission.target)?.name,
      otherSquadOf(squad, mission.targetSquad)?.name,
      `tier ${mission.targetTier}`,
    ],
    Tactic: [mission.tactic, mission.defending && 'defending the base'],
    'Rules of engagement': [...mission.roe, mission.roeNote],
    'Began in vendetta with': mission.vendettas.map((id) => factionOf(squad, id)?.name),
    'Upgrades used': mission.drawnOn,
  });
}

function cohortFacts(cohort: Cohort, sheet: Sheet): Fact[] {
  const { green, guest } = cohort;
  const sender = factionOf(sheet.squad, guest?.faction);
  return [
    ...figures.cohortFigures(cohort, sheet),
    green && 'green',
    guest && 'leaves after one mission',
    sender && `sent by ${sender.name}`,
  ];
}

function regionLines(sheet: Sheet): PrintedLine[] {
  const { squad } = sheet;
  return entryLines(squad.regions, (region) => [
    ...figures.regionFigures(region, sheet),
    factionOf(squad, region.faction)?.name,
    otherSquadOf(squad, region.squad)?.name,
  ]);
}

export function squadSections(sheet: Sheet): PrintedSection[] {
  const { squad } = sheet;
  return [
    { title: 'Squad', lines: standingLines(squad) },
    {
      title: 'Squad abilities',
      lines: entryLines(squad.abilities, (each) => figures.abilityFigures(each, sheet)),
    },
    { title: 'Cohorts', lines: entryLines(squad.cohorts, (each) => cohortFacts(each, sheet)) },
    { title: 'Assets', lines: entryLines(squad.assets, (each) => figures.assetFigures(each, sheet)) },
    { title: 'Factions', lines: entryLines(squad.factions, (each) => figures.factionFigures(each, sheet)) },
    { title: 'Other squads', lines: entryLines(squad.squads, (each) => figures.squadFigures(each, sheet)) },
    { title: 'Regions', lines: regionLines(sheet) },
    { title: `Mission ${squad.mission.number}`, lines: missionLines(squad) },
  ];
}
