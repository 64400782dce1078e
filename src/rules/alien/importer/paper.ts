import {
  nameField,
  numberFields,
  profileFields,
  ratingFields,
  stepsFrom,
  type Paper,
  type PaperField,
} from '../../core/importer/paper';
import { given, guessed } from '../../core/importer/imported';
import { blankSheet } from '../moves/creation';
import { LIMITS, PROFILE, type Sheet } from '../sheet';
import { ATTRIBUTES, SKILLS_OF } from '../tables';
import { GEAR, INJURIES, SUPPLIES, TALENTS } from './kinds';
import { WEAPONS } from './weapon-kind';

const rated = (names: readonly string[], { min, max }: { min: number; max: number }): PaperField[] =>
  ratingFields(names, stepsFrom(min, max), min);

export const paper: Paper<Sheet> = {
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
        { kind: 'list', label: 'Injuries', holds: INJURIES, example: 'Torn leg, 5 days, Mobility -2' },
      ],
    },
    {
      title: 'Talents and gear',
      fields: [
        { kind: 'list', label: 'Talents', holds: TALENTS, example: 'Steady hands, Piloting +1' },
        {
          kind: 'list',
          label: 'Weapons',
          holds: WEAPONS,
          example: 'Rifle, bonus +1, damage 2, range long, ammo 2/3, 1 reload',
        },
        {
          kind: 'list',
          label: 'Armor',
          holds: GEAR,
          example: 'Work suit, armor 2, weight 1',
          bracketed: 'armor',
          implies: () => guessed({ armor: 1 }),
        },
        {
          kind: 'list',
          label: 'Gear',
          holds: GEAR,
          neighbours: [SUPPLIES, WEAPONS],
          example: 'Flare x4, weight ¼',
        },
        { kind: 'list', label: 'Supplies', holds: SUPPLIES, example: 'Air 4' },
        {
          kind: 'list',
          label: 'Not carried',
          holds: GEAR,
          neighbours: [WEAPONS],
          example: 'Guitar, weight 2',
          implies: () => given({ stored: true }),
        },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(1)) },
  ],
  start: () => ({ ...blankSheet(), supplies: [] }),
  usualEntries: ['Air', 'Power'].map((name) => ({ kind: SUPPLIES, name, fields: guessed({ rating: 0 }) })),
  finish: () => ({ type: 'finishCreation' }),
};
