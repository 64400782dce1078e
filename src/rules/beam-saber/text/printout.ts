import { plural, signed } from '../../core/sheet/numbers';
import {
  clockSection,
  entryLines,
  factLines,
  flagLines,
  line,
  owedSection,
  printedFigures,
  profileLines,
  type Fact,
  type PrintedLine,
  type PrintedSection,
  type Printout,
} from '../../core/text/printout';
import { counters, type CounterKey } from '../counters';
import { ADVANCES, trackOf } from '../moves/pilot/advancement';
import { owedName } from '../moves/pilot/owed';
import { conditionsOf } from '../readings';
import {
  attributeRating,
  PROFILE,
  sizeOf,
  VEHICLE_PROFILE,
  type Connection,
  type OwedItem,
  type Gear,
  type Sheet,
} from '../sheet';
import { ACTIONS_OF, ATTRIBUTES, SIZE_NAMES, SIZES, type Side } from '../tables/actions';
import * as figures from './figures';
import { squadSections } from './printout-squad';

const GAUGES: readonly CounterKey[] = [
  'Stress',
  'Quirks',
  'Drive',
  'Healing clock',
  'Mend clock',
  'Breakdown',
  'Rep',
];

function gauge(sheet: Sheet, counter: CounterKey): string {
  const { value, max } = counters[counter](sheet);
  return `${value}/${max}`;
}

function pilotLines(sheet: Sheet): PrintedLine[] {
  const tracks = ADVANCES.map((track) => {
    const { marked, size } = trackOf(sheet, track);
    return `${track} ${marked}/${size}`;
  });
  return [
    line('Playbook', sheet.playbook),
    ...profileLines(PROFILE, sheet.profile),
    line('Load', sheet.pilot.load),
    line('Scars', ...sheet.scars),
    line('Spark', sheet.sparkSpent ? 'spent' : 'ready'),
    line('XP', ...tracks, sheet.unplacedXp > 0 && `${sheet.unplacedXp} to place`),
    ...flagLines(...conditionsOf(sheet).map(({ label }) => label)),
  ];
}

function woundLines(sheet: Sheet, side: Side): PrintedLine[] {
  const worstFirst = sheet[side].wounds.toSorted((a, b) => b.level - a.level);
  return entryLines(worstFirst, (wound) => figures.woundFigures(wound, sheet));
}

function connectionFacts(connection: Connection, sheet: Sheet): Fact[] {
  const lapsed = connection.beliefs.slice(connection.ticks);
  return [
    ...figures.connectionFigures(connection, sheet),
    ...lapsed.map((belief) => belief && `once believed: ${belief}`),
  ];
}

function gearFacts(item: Gear, sheet: Sheet): Fact[] {
  return [
    item.declared && 'declared',
    ...figures.gearFigures(item, sheet),
    item.fine && 'fine',
    item.armor && 'armor',
    item.uses === 0 && item.spent > 0 && 'spent',
    item.category.toLowerCase(),
  ];
}

function gearSection(sheet: Sheet, side: Side, title: string): PrintedSection {
  return {
    title: `${title} · ${figures.loadText(sheet, side)}`,
    lines: entryLines(sheet[side].gear, (item) => gearFacts(item, sheet)),
  };
}

function tourLines({ tour }: Sheet): PrintedLine[] {
  return factLines({
    Taken: [
      tour.scarred && 'a fresh scar',
      tour.activities > 0 && plural(tour.activities, 'activity', 'activities'),
      !tour.freeUpkeep && 'the free Upkeep',
      tour.cutLoose && 'Cut Loose',
    ],
    Trained: tour.trained,
    'Just collected': tour.collecting && 'supplies trade one for one',
  });
}

function owedLine({ connections }: Sheet, item: OwedItem): PrintedLine {
  const name = owedName(item);
  if (item.what === 'trouble') return line(name, `at status ${signed(item.status)}`);
  if (item.what !== 'overindulgence') return line(name);
  const partner = connections.find(({ id }) => id === item.connection);
  return line(name, partner && `with ${partner.name}`, `the connection had ${plural(item.ticks, 'tick')}`);
}

export function printout(sheet: Sheet): Printout {
  const { vehicle, squad } = sheet;
  const changedSizes = SIZE_NAMES.filter((size) => sizeOf(sheet, size) !== SIZES[size].usual);
  return {
    figures: printedFigures({
      ...Object.fromEntries(GAUGES.map((counter) => [counter, gauge(sheet, counter)])),
      Materiel: squad.Materiel,
      Personnel: squad.Personnel,
    }),
    sections: [
      {
        title: 'Actions',
        lines: ATTRIBUTES.map((attribute) =>
          line(
            `${attribute} ${attributeRating(sheet, attribute)}`,
            ...ACTIONS_OF[attribute].map((action) => `${action} ${sheet.ratings[action]}`),
          ),
        ),
      },
      { title: 'Pilot', lines: pilotLines(sheet) },
      owedSection(sheet.owed.map((item) => owedLine(sheet, item))),
      { title: 'Harm', lines: woundLines(sheet, 'pilot') },
      {
        title: 'Abilities',
        lines: entryLines(sheet.abilities, (each) => figures.abilityFigures(each, sheet)),
      },
      { title: 'Connections', lines: entryLines(sheet.connections, (each) => connectionFacts(each, sheet)) },
      gearSection(sheet, 'pilot', 'Gear'),
      {
        title: 'Vehicle',
        lines: [...profileLines(VEHICLE_PROFILE, sheet.profile), line('Load', vehicle.load)],
      },
      {
        title: 'Quirks',
        lines: entryLines(vehicle.quirks, (quirk) => [
          ...figures.quirkFigures(quirk, sheet),
          quirk.id === vehicle.lastQuirk && 'the last one used',
        ]),
      },
      { title: 'Damage', lines: woundLines(sheet, 'vehicle') },
      gearSection(sheet, 'vehicle', 'Vehicle gear'),
      ...squadSections(sheet),
      { title: 'This mission and its downtime', lines: tourLines(sheet) },
      clockSection(sheet),
      { title: 'Set by hand', lines: changedSizes.map((size) => line(size, String(sizeOf(sheet, size)))) },
    ],
  };
}
