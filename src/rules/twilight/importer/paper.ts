import {
  nameField,
  numberFields,
  profileFields,
  ratingFields,
  type Paper,
  type PaperField,
} from '../../core/importer/paper';
import {
  given,
  guessed,
  valuesIn,
  type FieldValues,
  type ImportedEntry,
  type ImportedFields,
} from '../../core/importer/imported';
import { blankSheet } from '../moves/creation';
import { PROFILE, type Sheet } from '../sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS_OF } from '../tables';
import { GEAR, INJURIES, SPECIALTIES, VEHICLES } from './kinds';
import { rationFields } from './rations';
import { WEAPONS } from './weapon-kind';

const graded = (names: readonly string[]): PaperField[] => ratingFields(names, LETTERS.slice(1), 1);

const rationsIn = ({ kind, name, fields }: ImportedEntry, asGear?: FieldValues): ImportedFields =>
  kind.id === GEAR.id ? rationFields(name, asGear, String(valuesIn(fields).note ?? '')) : {};

export const paper: Paper<Sheet> = {
  sections: [
    { title: 'Who you are', fields: [nameField(), ...profileFields(PROFILE.slice(0, 3))] },
    ...ATTRIBUTES.map((attribute) => ({
      title: attribute,
      fields: [...graded([attribute]), ...ratingFields(SKILLS_OF[attribute], LETTERS, 0)],
    })),
    {
      title: 'As things stand',
      fields: [
        ...graded(NERVE),
        ...numberFields(['Hit capacity bonus', 'Stress capacity bonus']),
        ...numberFields(['Damage', 'Stress', 'XP', 'Temporary rads', 'Permanent rads', 'Food', 'Water']),
        {
          kind: 'list',
          label: 'Injuries',
          holds: INJURIES,
          example: 'Split knee, legs, 6 days, Mobility -1',
        },
      ],
    },
    {
      title: 'Specialties and gear',
      fields: [
        { kind: 'list', label: 'Specialties', holds: SPECIALTIES, example: 'Wheelman, Driving +1' },
        {
          kind: 'list',
          label: 'Weapons',
          holds: WEAPONS,
          example: 'Rifle, ROF 4, damage 2, crit 3, range 5, mag 12/30, spare 60',
        },
        {
          kind: 'list',
          label: 'Armor',
          holds: GEAR,
          example: 'Helmet, armor 1',
          bracketed: 'armor',
          implies: () => guessed({ armor: 1 }),
        },
        {
          kind: 'list',
          label: 'Combat gear',
          holds: GEAR,
          neighbours: [WEAPONS],
          implies: rationsIn,
          example: 'Bandage x4, weight ¼',
        },
        {
          kind: 'list',
          label: 'Backpack',
          holds: GEAR,
          example: 'Rope, weight 1',
          neighbours: [WEAPONS],
          implies(entry) {
            const rations = rationsIn(entry, { packed: true });
            return rations.ration ? rations : given({ packed: true });
          },
        },
        {
          kind: 'list',
          label: 'Vehicles',
          holds: VEHICLES,
          example: 'Truck, travel 8/3, tank 90, fuel use 2',
        },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(3)) },
  ],
  start: () => ({ ...blankSheet(), food: 0, water: 0 }),
  finish: () => ({ type: 'finishCreation' }),
};
