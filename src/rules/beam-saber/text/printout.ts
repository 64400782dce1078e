import { entryLine, type Entry } from '../../core/sheet/entries';
import type { PrintedLine, Printout } from '../../core/text/printout';
import { counters, type CounterKey } from '../counters';
import { ADVANCES, trackOf } from '../moves/pilot/advancement';
import { upgradeName } from '../moves/squad/upgrades';
import { conditionsOf } from '../readings';
import {
  attributeRating,
  PROFILE,
  VEHICLE_PROFILE,
  type ProfileField,
  type Sheet,
  type Wound,
} from '../sheet';
import { ACTIONS_OF, ATTRIBUTES } from '../tables/actions';
import * as figures from './figures';

const worstFirst = (wounds: readonly Wound[]): Wound[] => wounds.toSorted((a, b) => b.level - a.level);

export function printout(sheet: Sheet): Printout {
  const { pilot, vehicle, squad } = sheet;
  const lines = <T extends Entry>(entries: readonly T[], show: figures.Figures<T>): PrintedLine[] =>
    entries.map((entry) => entryLine(entry, () => show(entry, sheet)));
  const written = (fields: readonly ProfileField[]): PrintedLine[] =>
    fields.map((label) => ({ label, text: sheet.profile[label] }));
  const gauge = (counter: CounterKey): string =>
    `${counters[counter](sheet).value}/${counters[counter](sheet).max}`;
  const gauged: CounterKey[] = [
    'Stress',
    'Quirks',
    'Drive',
    'Healing clock',
    'Mend clock',
    'Breakdown',
    'Rep',
  ];
  return {
    figures: [
      ...gauged.map((label) => ({ label, value: gauge(label) })),
      { label: 'Materiel', value: String(squad.Materiel) },
      { label: 'Personnel', value: String(squad.Personnel) },
    ],
    sections: [
      {
        title: 'Actions',
        lines: ATTRIBUTES.map((attribute) => ({
          label: `${attribute} ${attributeRating(sheet, attribute)}`,
          text: ACTIONS_OF[attribute].map((action) => `${action} ${sheet.ratings[action]}`).join(' · '),
        })),
      },
      {
        title: 'Pilot',
        lines: [
          { label: 'Playbook', text: sheet.playbook ?? '' },
          ...written(PROFILE),
          { label: 'Load', text: pilot.load },
          { label: 'Scars', text: sheet.scars.join(', ') },
          { label: 'Spark', text: sheet.sparkSpent ? 'spent' : 'ready' },
          {
            label: 'XP',
            text: ADVANCES.map(
              (track) => `${track} ${trackOf(sheet, track).marked}/${trackOf(sheet, track).size}`,
            ).join(' · '),
          },
          ...conditionsOf(sheet),
        ],
      },
      { title: 'Harm', lines: lines(worstFirst(pilot.wounds), figures.woundFigures) },
      { title: 'Abilities', lines: lines(sheet.abilities, figures.abilityFigures) },
      { title: 'Connections', lines: lines(sheet.connections, figures.connectionFigures) },
      {
        title: `Gear · ${figures.loadText(sheet, 'pilot')}`,
        lines: lines(
          pilot.gear.filter(({ declared }) => declared),
          figures.gearFigures,
        ),
      },
      {
        title: 'Vehicle',
        lines: [...written(VEHICLE_PROFILE), { label: 'Load', text: vehicle.load }],
      },
      { title: 'Quirks', lines: lines(vehicle.quirks, figures.quirkFigures) },
      { title: 'Damage', lines: lines(worstFirst(vehicle.wounds), figures.woundFigures) },
      {
        title: `Vehicle gear · ${figures.loadText(sheet, 'vehicle')}`,
        lines: lines(
          vehicle.gear.filter(({ declared }) => declared),
          figures.gearFigures,
        ),
      },
      {
        title: 'Squad',
        lines: [
          {
            label: squad.name || 'Unnamed',
            text: [squad.playbook, figures.holdText(squad), `heart ${squad.heart}`, squad.reputation]
              .filter(Boolean)
              .join(' · '),
          },
          { label: 'Patron’s goal', text: `${squad.goal ?? 'none'} ${gauge('Goal clock')}` },
          {
            label: 'Upgrades',
            text: squad.upgrades.map((upgrade) => upgradeName(squad, upgrade)).join(', '),
          },
          ...lines(squad.abilities, figures.abilityFigures),
          ...lines(squad.cohorts, figures.cohortFigures),
          ...lines(squad.assets, figures.assetFigures),
        ],
      },
      {
        title: 'Factions and squads',
        lines: [
          ...lines(squad.factions, figures.factionFigures),
          ...lines(squad.squads, figures.squadFigures),
        ],
      },
      {
        title: 'Clocks',
        lines: sheet.clocks.map(({ name, filled, segments }) => ({
          label: name,
          text: `${filled}/${segments}`,
        })),
      },
    ],
  };
}
