import { nameField, ratingFields, stepsFrom, type Paper, type PaperField } from '../../core/importer/paper';
import { NAME_LENGTH } from '../../core/sheet/fields';
import { signed } from '../../core/sheet/numbers';
import type { Sheet } from '../sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../tables/attributes';
import { ITEMS } from './item-kind';
import { TALENTS } from './kinds';
import { KIT_LABEL, KIT_OPTIONS, place } from './packing';

const learned = (label: string, type: string): PaperField => ({
  kind: 'names',
  label,
  commands: (names) => names.map((name) => ({ type, name })),
});

export const paper: Paper<Sheet> = {
  sections: [
    {
      title: 'Who you are',
      fields: [
        nameField('Codename'),
        { kind: 'text', label: 'Drive', most: NAME_LENGTH, command: (name) => ({ type: 'setDrive', name }) },
      ],
    },
    {
      title: 'Attributes',
      fields: ATTRIBUTES.flatMap((attribute) =>
        ratingFields([attribute], stepsFrom(-1, 5, signed), -1).map((field) => ({
          ...field,
          label: ATTRIBUTE_NAMES[attribute],
        })),
      ),
    },
    {
      title: 'As things stand',
      fields: [
        { kind: 'number', label: 'Uninjured maximum HP', counter: 'baseHp' },
        { kind: 'number', label: 'Injuries', counter: 'injuries' },
        { kind: 'number', label: 'HP left', counter: 'hp', fills: true },
        { kind: 'number', label: 'Momentum', counter: 'momentum' },
        { kind: 'number', label: 'Stress', counter: 'stress' },
        { kind: 'number', label: 'Fatigue', counter: 'fatigue' },
      ],
    },
    {
      title: 'Training and gear',
      fields: [
        { kind: 'list', label: 'Talents', holds: TALENTS, example: 'Telekinesis' },
        learned('Skills', 'learnSkill'),
        learned('Languages', 'learnLanguage'),
        {
          kind: 'list',
          label: 'Equipment',
          holds: ITEMS,
          example: 'Assault rifle, ammo 4\nSmoke grenade x2',
        },
        { kind: 'choice', label: KIT_LABEL, options: KIT_OPTIONS },
      ],
    },
  ],
  place,
  finish: (today) => ({ type: 'finishCreation', today }),
};
