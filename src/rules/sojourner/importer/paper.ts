import { nameField, numberFields, profileFields, ratingFields, type Paper } from '../../core/importer/paper';
import { PROFILE } from '../sheet';
import { HARMS, SIZES, SKILLS, TALLIES, TRACKS } from '../tables';
import { ABILITIES, DIE_NAMES, ITEMS, OWN_SKILLS } from './kinds';

export const paper: Paper = {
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
        { kind: 'list', label: 'Trade and culture skills', shelf: OWN_SKILLS, example: 'Sailing, die d8' },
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
          shelf: ABILITIES,
          example: 'Lunge, takes action, traits attack, stress 1',
        },
        {
          kind: 'list',
          label: 'Weapons',
          shelf: ITEMS,
          example: 'Spear, weapon flex, burden 2, carried one hand',
          usually: { weapon: 'Flex' },
        },
        {
          kind: 'list',
          label: 'Armor',
          shelf: ITEMS,
          example: 'Padded coat, blocks damage 1',
          usually: { place: 'worn' },
        },
        { kind: 'list', label: 'Gear', shelf: ITEMS, example: 'Torch x4, burden 0' },
      ],
    },
    { title: 'Story', fields: profileFields(PROFILE.slice(3)) },
  ],
  finish: () => ({ type: 'finishCreation' }),
};
