import { entryLine, weightText } from '../../core/sheet/entries';
import { signed } from '../../core/sheet/numbers';
import type { Printout } from '../../core/text/printout';
import { isDeadly } from '../moves/harm';
import { conditionsOf } from '../readings';
import {
  armorOf,
  healthOf,
  loadOf,
  maxHealth,
  PROFILE,
  resolveOf,
  type BLANK_ENTRIES,
  type Sheet,
} from '../sheet';
import { attributeOf, ATTRIBUTES, RANGES, SKILLS } from '../tables';

type Figures = {
  [List in keyof typeof BLANK_ENTRIES]: (entry: Sheet[List][number]) => (string | false | null)[];
};

/** Each kind of entry in a few words, for its row and for paper. */
export const FIGURES: Figures = {
  talents: ({ secondPush, thrifty }) => [
    secondPush && `second push on ${secondPush}`,
    thrifty && 'two fewer supply dice',
  ],
  gear: ({ quarters, armor, worn }) => [
    armor > 0 && `armor ${armor}${worn ? ', worn' : ''}`,
    `weight ${weightText(quarters)}`,
  ],
  supplies: ({ rating, breathing }) => [`rating ${rating}`, breathing && 'rolled every stretch'],
  weapons: ({ bonus, damage, melee, maxRange, feed, ammo, reloads, piercing }) => [
    bonus !== 0 && `bonus ${signed(bonus)}`,
    `damage ${damage}`,
    piercing && 'piercing',
    !melee && (RANGES[maxRange]?.toLowerCase() ?? null),
    feed !== 'nothing' && `ammo ${ammo} · reloads ${reloads}`,
  ],
  injuries: (injury) => [
    isDeadly(injury) && `lethal, every ${injury.limit}`,
    injury.days > 0 && `${injury.days} days`,
    injury.surgery && 'needs surgery',
  ],
};

export function loadText(sheet: Sheet): string {
  const { carried, limit } = loadOf(sheet);
  return `load ${weightText(carried)} of ${weightText(limit)}`;
}

export function alienPrintout(sheet: Sheet): Printout {
  const numbers = {
    Health: `${healthOf(sheet)}/${maxHealth(sheet)}`,
    Resolve: resolveOf(sheet),
    Stress: sheet.stress,
    Armor: armorOf(sheet),
    XP: sheet.xp,
  };
  const others = { 'Story points': sheet.storyPoints, Radiation: sheet.radiation };
  return {
    figures: [
      ...ATTRIBUTES.map((label) => [label, sheet.ratings[label]] as const),
      ...Object.entries(numbers),
    ].map(([label, value]) => ({ label, value: String(value) })),
    sections: [
      {
        title: 'Skills',
        lines: SKILLS.map((skill) => ({
          label: `${skill} ${sheet.ratings[skill]}`,
          text: `(${attributeOf(skill)})`,
        })),
      },
      { title: 'Profile', lines: PROFILE.map((label) => ({ label, text: sheet.profile[label] })) },
      {
        title: 'Condition',
        lines: [
          ...Object.entries(others).map(([label, value]) => ({ label, text: String(value) })),
          ...conditionsOf(sheet).map((label) => ({ label })),
        ],
      },
      { title: 'Talents', lines: sheet.talents.map((entry) => entryLine(entry, FIGURES.talents)) },
      { title: 'Weapons', lines: sheet.weapons.map((entry) => entryLine(entry, FIGURES.weapons)) },
      {
        title: `Gear · ${loadText(sheet)}`,
        lines: sheet.gear.map((entry) => entryLine(entry, FIGURES.gear)),
      },
      { title: 'Supplies', lines: sheet.supplies.map((entry) => entryLine(entry, FIGURES.supplies)) },
      { title: 'Injuries', lines: sheet.injuries.map((entry) => entryLine(entry, FIGURES.injuries)) },
    ],
  };
}
