import { entryLine, weightText } from '../../core/sheet/entries';
import { signed } from '../../core/sheet/numbers';
import type { Printout } from '../../core/text/printout';
import { conditionsOf } from '../readings';
import { hitCapacity, loadOf, PROFILE, stressCapacity, type BLANK_ENTRIES, type Sheet } from '../sheet';
import { attributeOf, ATTRIBUTES, LETTERS, sidesOf, SKILLS } from '../tables';

type Figures = {
  [List in keyof typeof BLANK_ENTRIES]: (entry: Sheet[List][number]) => (string | false | null)[];
};

/** Each kind of entry in a few words, for its row and for paper. */
export const FIGURES: Figures = {
  specialties: ({ loadCarrier }) => [loadCarrier && 'carries 4 more'],
  gear: ({ quarters, packed, reliability, armor, covers }) => [
    armor > 0 && `armor ${armor} on ${covers.join(', ') || 'nothing'}`,
    reliability !== null && `reliability ${reliability}`,
    `weight ${weightText(quarters)}`,
    packed && 'in the backpack',
  ],
  weapons: ({ jammed, damage, crit, armorModifier, blast, magazine, loaded, reliability, packed }) => [
    jammed && 'JAMMED',
    magazine > 0 && `${loaded}/${magazine} rounds`,
    `damage ${damage}, crit ${crit}`,
    armorModifier !== 0 && `armor ${signed(armorModifier)}`,
    blast !== '' && `blast ${blast}`,
    `reliability ${reliability}`,
    packed && 'in the backpack',
  ],
  injuries: ({ location, limit, days }) => [
    location,
    limit && `lethal, every ${limit}`,
    days > 0 && `${days} days`,
  ],
};

function levelText(level: number): string {
  return level ? `${LETTERS[level]} D${sidesOf(level)}` : '–';
}

export function loadText(sheet: Sheet): string {
  const { combat, backpack, limit } = loadOf(sheet);
  return `on you ${weightText(combat)}, packed ${weightText(backpack)}, of ${weightText(limit)} each`;
}

export function twilightPrintout(sheet: Sheet): Printout {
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
