import { entryLine } from '../../core/sheet/entries';
import type { Printout } from '../../core/text/printout';
import { conditionsOf } from '../readings';
import { hitCapacity, PROFILE, stressCapacity, type Sheet } from '../sheet';
import { attributeOf, ATTRIBUTES, LETTERS, sidesOf, SKILLS } from '../tables';
import { FIGURES, loadText } from './figures';

function levelText(level: number): string {
  return level ? `${LETTERS[level]} D${sidesOf(level)}` : '–';
}

export function printout(sheet: Sheet): Printout {
  const { ratings } = sheet;
  const numbers = {
    Coolness: levelText(ratings['Coolness under fire']),
    Morale: levelText(ratings['Unit morale']),
    Damage: `${sheet.damage}/${hitCapacity(sheet)}`,
    Stress: `${sheet.stress}/${stressCapacity(sheet)}`,
    XP: String(sheet.xp),
  };
  const others = {
    Rations: `${sheet.food} food, ${sheet.water} water`,
    Rads: `${sheet.rads} temporary, ${sheet.permanentRads} permanent`,
    Load: loadText(sheet),
  };
  return {
    figures: [
      ...ATTRIBUTES.map((label) => ({ label, value: levelText(ratings[label]) })),
      ...Object.entries(numbers).map(([label, value]) => ({ label, value })),
    ],
    sections: [
      {
        title: 'Skills',
        lines: SKILLS.map((skill) => ({
          label: `${skill} ${levelText(ratings[skill])}`,
          text: `(${attributeOf(skill)}${sheet.marks.includes(skill) ? ', marked' : ''})`,
        })),
      },
      { title: 'Profile', lines: PROFILE.map((label) => ({ label, text: sheet.profile[label] })) },
      {
        title: 'Condition',
        lines: [
          ...Object.entries(others).map(([label, text]) => ({ label, text })),
          ...conditionsOf(sheet).map((label) => ({ label })),
        ],
      },
      {
        title: 'Specialties',
        lines: sheet.specialties.map((entry) => entryLine(entry, FIGURES.specialties)),
      },
      {
        title: 'Weapons',
        lines: sheet.weapons.map((entry) =>
          entryLine(entry, (weapon) => [
            ...FIGURES.weapons(weapon),
            `rate of fire ${weapon.rateOfFire}, range ${weapon.range}`,
          ]),
        ),
      },
      { title: 'Gear', lines: sheet.gear.map((entry) => entryLine(entry, FIGURES.gear)) },
      { title: 'Injuries', lines: sheet.injuries.map((entry) => entryLine(entry, FIGURES.injuries)) },
    ],
  };
}
