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
import { conditionsOf } from '../readings';
import {
  armorOf,
  healthOf,
  maxHealth,
  PROFILE,
  resolveOf,
  type OwedItem,
  type Injury,
  type Sheet,
  type Weapon,
} from '../sheet';
import { attributeOf, ATTRIBUTES, CAREERS, RANGES, SKILLS } from '../tables';
import { FIGURES, loadText, NOT_CARRIED } from './figures';

function weaponFacts(weapon: Weapon): Fact[] {
  const { bonus, feed, minRange, maxRange } = weapon;
  return [
    weapon.stored && NOT_CARRIED,
    bonus !== 0 && `bonus ${signed(bonus)}`,
    `damage ${weapon.damage}`,
    weapon.piercing && 'piercing',
    weapon.kind,
    weapon.kind === 'melee'
      ? 'close combat'
      : `${RANGES[minRange]} to ${RANGES[maxRange]} range`.toLowerCase(),
    weapon.fullAuto && 'full auto',
    feed === 'single shot' && feed,
    feed === 'ammo' && `ammo ${weapon.ammo} of ${weapon.fullAmmo}`,
    feed === 'single shot' && (weapon.ammo > 0 ? 'loaded' : 'empty'),
    feed !== 'nothing' && `reloads ${weapon.reloads} · a reload weighs ${weightText(weapon.reloadQuarters)}`,
    `weight ${weightText(weapon.quarters)}`,
  ];
}

function injuryFacts(injury: Injury): Fact[] {
  return [
    ...FIGURES.injuries(injury),
    rolledText(injury),
    injury.deathModifier !== 0 && `${signed(injury.deathModifier)} on death rolls`,
    injury.survived > 0 && `${plural(injury.survived, 'death roll')} survived`,
  ];
}

function skillLines({ ratings, tried }: Sheet): PrintedLine[] {
  return SKILLS.map((skill) =>
    line(
      `${skill} ${ratings[skill]}`,
      `(${attributeOf(skill)})`,
      tried[skill] !== undefined && `succeeded untrained in session ${tried[skill]}`,
    ),
  );
}

function conditionLines(sheet: Sheet): PrintedLine[] {
  const { healthBonus, resolveBonus } = sheet;
  return [
    ...factLines({
      'Story points': String(sheet.storyPoints),
      Radiation: String(sheet.radiation),
      'Maximum Health': healthBonus !== 0 && `includes ${signed(healthBonus)}`,
      Resolve: resolveBonus !== 0 && `includes ${signed(resolveBonus)}`,
      'Broken by': sheet.brokenBy
        ?.map(({ hazard, survived }) => `${hazard} (${plural(survived, 'death roll')} survived)`)
        .join(', '),
      Acid: sheet.acid !== undefined && `${plural(sheet.acid, 'die', 'dice')} next round`,
      'Panicked badly': sheet.shaken && 'roll for trauma when the session ends',
    }),
    ...flagLines(...conditionsOf(sheet)),
  ];
}

function owedLine(sheet: Sheet, { what, about }: OwedItem): PrintedLine {
  const causes = what === 'supply' ? sheet.supplies : sheet.injuries;
  const cause = typeof about === 'number' ? causes.find(({ id }) => id === about)?.name : about;
  return line(OWED_NAMES[what], cause);
}

export function printout(sheet: Sheet): Printout {
  const firstCareer = CAREERS[sheet.career ?? -1]?.name;
  return {
    figures: printedFigures({
      ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, sheet.ratings[attribute]])),
      Health: `${healthOf(sheet)}/${maxHealth(sheet)}`,
      Resolve: resolveOf(sheet),
      Stress: sheet.stress,
      Armor: armorOf(sheet),
      XP: sheet.xp,
    }),
    sections: [
      { title: 'Skills', lines: skillLines(sheet) },
      {
        title: 'Profile',
        lines: [
          ...flagLines(sheet.android && 'Android', sheet.passing && 'Passing as human'),
          ...profileLines(PROFILE, sheet.profile),
          ...factLines({ 'Started as': firstCareer !== sheet.profile.Career && firstCareer }),
        ],
      },
      { title: 'Condition', lines: conditionLines(sheet) },
      owedSection(sheet.owed.map((item) => owedLine(sheet, item))),
      { title: 'Talents', lines: entryLines(sheet.talents, FIGURES.talents) },
      { title: 'Weapons', lines: entryLines(sheet.weapons, weaponFacts) },
      {
        title: `Gear · ${loadText(sheet)}`,
        lines: entryLines(sheet.gear, (item) => [
          ...FIGURES.gear(item),
          item.armor === 0 && item.worn && 'worn',
        ]),
      },
      { title: 'Supplies', lines: entryLines(sheet.supplies, FIGURES.supplies) },
      { title: 'Injuries', lines: entryLines(sheet.injuries, injuryFacts) },
      clockSection(sheet),
      { title: 'Your table’s names', lines: factLines(sheet.aliases) },
    ],
  };
}
