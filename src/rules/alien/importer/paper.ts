import {
  nameField,
  numberFields,
  profileFields,
  ratingFields,
  stepsFrom,
  type Paper,
  type PaperField,
} from '../../core/importer/paper';
import { LIMITS, PROFILE } from '../sheet';
import { ATTRIBUTES, SKILLS_OF } from '../tables';
import { GEAR, TALENTS, WEAPONS } from './kinds';

const rated = (names: readonly string[], { min, max }: { min: number; max: number }): PaperField[] =>
  ratingFields(names, stepsFrom(min, max), min);

export const paper: Paper = {
  sections: [
    {
      title: 'Who you are',
      fields: [
        nameField(),
        ...profileFields(PROFILE.slice(0, 1)),
        {
          kind: 'choice',
          label: 'Nature',
          options: ['Human', 'Android'],
          command: (nature) => ({ type: 'flag', flag: 'android', on: nature === 'Android' }),
        },
      ],
    },
    ...ATTRIBUTES.map((attribute) => ({
      title: attribute,
      fields: [...rated([attribute], LIMITS.attribute), ...rated(SKILLS_OF[attribute], LIMITS.skill)],
    })),
    {
      title: 'As things stand',
      fields: [
        { kind: 'number', label: 'Health left', counter: 'Health', fills: true },
        ...numberFields(['Stress', 'Radiation', 'XP', 'Story points']),
      ],
    },
    {
      title: 'Talents and gear',
      fields: [
        { kind: 'list', label: 'Talents', shelf: TALENTS, example: 'Steady hands, Piloting +1' },
        {
          kind: 'list',
          label: 'Weapons',
          shelf: WEAPONS,
          example: 'Rifle, bonus +1, damage 2, range long, ammo 3',
        },
        {
          kind: 'list',
          label: 'Armor',
          shelf: GEAR,
          example: 'Work suit, armor 2, weight 1',
          usually: { armor: 1 },
        },
        { kind: 'list', label: 'Gear', shelf: GEAR, example: 'Flare x4, weight ¼' },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(1)) },
  ],
  finish: () => ({ type: 'finishCreation' }),
};
