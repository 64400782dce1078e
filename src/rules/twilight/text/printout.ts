import { weightText } from '../../core/sheet/entries';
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
  type Printout,
} from '../../core/text/printout';
import { rolledText } from '../../year-zero/injuries';
import { OWED_NAMES } from '../moves/owed';
import { timeOfDay } from '../../core/party/time';
import { upkeepDue } from '../travel/upkeep';
import { conditionsOf } from '../readings';
import {
  hitCapacity,
  PROFILE,
  stressCapacity,
  type OwedItem,
  type Gear,
  type Sheet,
  type Weapon,
} from '../sheet';
import { attributeOf, ATTRIBUTES, LETTERS, sidesOf, SKILLS } from '../tables';
import { FIGURES, loadText } from './figures';

function levelText(level: number): string {
  return level ? `${LETTERS[level]} D${sidesOf(level)}` : '–';
}

function weaponFacts(weapon: Weapon): Fact[] {
  return [
    weapon.kind,
    ...FIGURES.weapons(weapon),
    weapon.rateOfFire > 0 && `rate of fire ${weapon.rateOfFire}`,
    weapon.range > 0 && `range ${weapon.range}`,
    weapon.handy && 'pistol, carbine or SMG',
    weapon.shotgun && 'shotgun',
    `weight ${weightText(weapon.quarters)}`,
    weapon.magazine > 0 && `a spare magazine weighs ${weightText(weapon.reloadQuarters)}`,
  ];
}

function gearFacts(item: Gear): Fact[] {
  const ruined = item.armor === 0 && item.covers.length > 0;
  return [ruined && `armor 0 on ${item.covers.join(', ')}`, ...FIGURES.gear(item)];
}

function conditionLines(sheet: Sheet): PrintedLine[] {
  const { combat, hitBonus, stressBonus } = sheet;
  return [
    ...factLines({
      Rations: `${sheet.food} food, ${sheet.water} water`,
      Rads: `${sheet.rads} temporary, ${sheet.permanentRads} permanent`,
      Load: [loadText(sheet), `backpack ${sheet.backpackOn ? 'on' : 'off'}`],
      'Hit capacity': hitBonus !== 0 && `includes ${signed(hitBonus)}`,
      'Stress capacity': stressBonus !== 0 && `includes ${signed(stressBonus)}`,
      'In combat': combat && [
        `round ${combat.round}`,
        `actions used: ${combat.slow} slow, ${combat.fast} fast`,
        combat.aimed && (combat.aimed === 'scope' ? 'aiming through a scope' : 'aiming'),
        combat.ran && 'has run',
        combat.pinned && 'turn lost',
      ],
      'This session': sheet.tested && 'rolled for coolness, or was incapacitated',
      'Collapsed while': sheet.collapsedFrom?.toLowerCase(),
    }),
    ...flagLines(...conditionsOf(sheet)),
  ];
}

function travelLines(sheet: Sheet): PrintedLine[] {
  const { travel, rawMeat, woodAndGrain } = sheet;
  const { marchesToday, daysStarving, hiddenCamp, failedLesson } = travel;
  return [
    line(
      timeOfDay(travel.shifts),
      travel.terrain,
      travel.season,
      travel.weather,
      travel.resting && 'resting',
    ),
    ...factLines({
      Today: [
        travel.sleptToday && 'slept',
        ...travel.takenToday.map((ration) => `had ${ration}`),
        marchesToday > 0 && plural(marchesToday, 'march', 'marches'),
      ],
      'Days already ended': travel.daysEnded !== undefined && String(travel.daysEnded),
      'Starving for': daysStarving > 0 && plural(daysStarving, 'day'),
      'Camp hidden by': hiddenCamp !== null && plural(hiddenCamp, 'success', 'successes'),
      'Last failed lesson': failedLesson !== null && timeOfDay(failedLesson),
      'Raw meat': rawMeat !== undefined && String(rawMeat),
      'Wood and grain': woodAndGrain !== undefined && String(woodAndGrain),
      'Upkeep due this week': upkeepDue(sheet).map(({ item }) => item.name),
    }),
  ];
}

function owedLine({ injuries }: Sheet, { what, injury }: OwedItem): PrintedLine {
  return line(
    OWED_NAMES[what],
    (what === 'third march' || what === 'fourth march') && what,
    injuries.find(({ id }) => id === injury)?.name,
  );
}

export function printout(sheet: Sheet): Printout {
  const { ratings } = sheet;
  return {
    figures: printedFigures({
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, levelText(ratings[attribute])])),
      Coolness: levelText(ratings['Coolness under fire']),
      Morale: levelText(ratings['Unit morale']),
      Damage: `${sheet.damage}/${hitCapacity(sheet)}`,
      Stress: `${sheet.stress}/${stressCapacity(sheet)}`,
      XP: sheet.xp,
    }),
    sections: [
      {
        title: 'Skills',
        lines: SKILLS.map((skill) => ({
          label: `${skill} ${levelText(ratings[skill])}`,
          text: `(${attributeOf(skill)}${sheet.marks.includes(skill) ? ', marked' : ''})`,
        })),
      },
      { title: 'Profile', lines: profileLines(PROFILE, sheet.profile) },
      { title: 'Condition', lines: conditionLines(sheet) },
      owedSection(sheet.owed.map((item) => owedLine(sheet, item))),
      { title: 'Specialties', lines: entryLines(sheet.specialties, FIGURES.specialties) },
      { title: 'Weapons', lines: entryLines(sheet.weapons, weaponFacts) },
      {
        title: 'Vehicles',
        lines: entryLines(sheet.vehicles, (vehicle) => [
          ...FIGURES.vehicles(vehicle),
          `combat ${vehicle.combatOnRoad}/${vehicle.combatOffRoad}`,
          vehicle.fuelUse > 0 && `${vehicle.fuelUse} liters a hex`,
          vehicle.fuelType,
        ]),
      },
      { title: 'Gear', lines: entryLines(sheet.gear, gearFacts) },
      {
        title: 'Injuries',
        lines: entryLines(sheet.injuries, (injury) => [...FIGURES.injuries(injury), rolledText(injury)]),
      },
      { title: 'Travel', lines: travelLines(sheet) },
      clockSection(sheet),
    ],
  };
}
