import { entryLine } from '../../core/sheet/entries';
import type { Printout } from '../../core/text/printout';
import { conditionsOf } from '../readings';
import { armorOf, healthOf, maxHealth, PROFILE, resolveOf, type Sheet } from '../sheet';
import { attributeOf, ATTRIBUTES, SKILLS } from '../tables';
import { FIGURES, loadText } from './figures';

export function printout(sheet: Sheet): Printout {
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
