import { nameField, numberFields, profileFields, ratingFields, type Paper } from '../../core/importer/paper';
import { assumed, guessed } from '../../core/importer/imported';
import { blankSheet } from '../moves/creation';
import { PROFILE, type Sheet } from '../sheet';
import { HARMS, SIZES, SKILLS, TALLIES, TRACKS } from '../tables';
import { ABILITIES, DIE_NAMES, ITEMS, OWN_SKILLS, WEAPON_QUESTION } from './kinds';

export const paper: Paper<Sheet> = {
  sections: [
    {
      title: 'Who you are',
      fields: [
        nameField(),
        ...profileFields(PROFILE.slice(0, 3)),
        {
          kind: 'choice',
          label: 'Size',
          options: [SIZES[2], ...SIZES.toSpliced(2, 1)],
          command: (size) => ({ type: 'set', change: { size } }),
        },
      ],
    },
    {
      title: 'Skills',
      fields: [
        ...ratingFields(SKILLS, DIE_NAMES, 0),
        { kind: 'list', label: 'Trade and culture skills', holds: OWN_SKILLS, example: 'Sailing, die d8' },
      ],
    },
    {
      title: 'As things stand',
      fields: [
        ...numberFields(TRACKS).map((field) => ({ ...field, hint: 'This one is needed.' })),
        ...numberFields([...HARMS, 'Base Speed', ...TALLIES]),
      ],
    },
    {
      title: 'Abilities and gear',
      fields: [
        {
          kind: 'list',
          label: 'Abilities',
          holds: ABILITIES,
          example: 'Lunge, takes action, traits attack, stress 1',
        },
        {
          kind: 'list',
          label: 'Weapons',
          holds: ITEMS,
          example: 'Spear, weapon flex, burden 2, carried one hand',
          implies: () => guessed({ weapon: 'Flex' }, { question: WEAPON_QUESTION }),
        },
        {
          kind: 'list',
          label: 'Armor',
          holds: ITEMS,
          example: 'Padded coat, blocks damage 1',
          implies: () => assumed({ place: 'worn' }),
        },
        { kind: 'list', label: 'Gear', holds: ITEMS, example: 'Torch x4, burden 0' },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(3)) },
  ],
  start: () => ({ ...blankSheet(), Money: 0 }),
  finish: () => ({ type: 'finishCreation' }),
};
