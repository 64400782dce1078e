import {
  nameField,
  numberFields,
  profileFields,
  ratingFields,
  type Paper,
  type PaperField,
} from '../../core/importer/paper';
import { PROFILE } from '../sheet';
import { ATTRIBUTES, LETTERS, NERVE, SKILLS_OF } from '../tables';
import { GEAR, SPECIALTIES, VEHICLES, WEAPONS } from './kinds';

const graded = (names: readonly string[]): PaperField[] => ratingFields(names, LETTERS.slice(1), 1);

export const paper: Paper = {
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
        ...numberFields(['Damage', 'Stress', 'XP', 'Temporary rads', 'Permanent rads', 'Food', 'Water']),
      ],
    },
    {
      title: 'Specialties and gear',
      fields: [
        { kind: 'list', label: 'Specialties', shelf: SPECIALTIES, example: 'Wheelman, Driving +1' },
        {
          kind: 'list',
          label: 'Weapons',
          shelf: WEAPONS,
          example: 'Rifle, ROF 4, damage 2, crit 3, range 5, mag 30, spare 60',
        },
        { kind: 'list', label: 'Armor', shelf: GEAR, example: 'Helmet, armor 1', usually: { armor: 1 } },
        { kind: 'list', label: 'Combat gear', shelf: GEAR, example: 'Bandage x4, weight ¼' },
        {
          kind: 'list',
          label: 'Backpack',
          shelf: GEAR,
          example: 'Rope, weight 1',
          usually: { packed: true },
        },
        {
          kind: 'list',
          label: 'Vehicles',
          shelf: VEHICLES,
          example: 'Truck, travel 8/3, tank 90, fuel use 2',
        },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(3)) },
  ],
  finish: () => ({ type: 'finishCreation' }),
};
