import {
  nameField,
  numberFields,
  profileFields,
  ratingFields,
  stepsFrom,
  type Paper,
  type PaperField,
} from '../../core/importer/paper';
import { NAME_LENGTH } from '../../core/sheet/fields';
import { PROFILE, VEHICLE_PROFILE } from '../sheet';
import { ACTIONS_OF, ATTRIBUTES_OF, type Side } from '../tables/actions';
import { PLAYBOOKS, SQUAD_PLAYBOOKS } from '../tables/playbooks';
import { ABILITIES, HARM, PILOT_GEAR, QUIRKS, SQUAD_ABILITIES, VEHICLE_DAMAGE, VEHICLE_GEAR } from './kinds';

const NONE = 'Not chosen';

const actionsOf = (side: Side): Paper['sections'] =>
  ATTRIBUTES_OF[side].map((attribute) => ({
    title: attribute,
    fields: [
      ...ratingFields(ACTIONS_OF[attribute], stepsFrom(0, 3), 0),
      ...numberFields([`${attribute} XP`]),
    ],
  }));

const loadOf = (side: Side, label: string): PaperField => ({
  kind: 'choice',
  label,
  options: ['Normal', 'Light', 'Heavy'],
  command: (load) => ({ type: 'setLoad', side, load }),
});

const playbookOf = (type: string, label: string, playbooks: readonly string[]): PaperField => ({
  kind: 'choice',
  label,
  options: [NONE, ...playbooks],
  command: (playbook) => ({ type, edit: { playbook: playbook === NONE ? null : playbook } }),
});

const namesIn = (list: string, label: string): PaperField => ({
  kind: 'names',
  label,
  commands: (names) => names.map((name) => ({ type: 'entry', list, id: null, edit: { name } })),
});

export const paper: Paper = {
  sections: [
    {
      title: 'Pilot',
      fields: [
        nameField(),
        ...profileFields(PROFILE.slice(0, 2)),
        playbookOf('setPilot', 'Playbook', PLAYBOOKS),
      ],
    },
    ...actionsOf('pilot'),
    {
      title: 'As things stand',
      fields: [
        ...numberFields(['Stress', 'Drive', 'Playbook XP']),
        { kind: 'list', label: 'Harm', holds: HARM, example: 'Cracked ribs, level 2' },
        { kind: 'names', label: 'Scars', commands: (scars) => [{ type: 'setPilot', edit: { scars } }] },
      ],
    },
    {
      title: 'Abilities and gear',
      fields: [
        { kind: 'list', label: 'Abilities', holds: ABILITIES, example: 'Sharp eyes, Survey +1' },
        namesIn('connections', 'Connections'),
        loadOf('pilot', 'Pilot load'),
        { kind: 'list', label: 'Declared gear', holds: PILOT_GEAR, example: 'Toolkit, load 1, fine' },
      ],
    },
    {
      title: 'Vehicle',
      fields: [
        ...profileFields(VEHICLE_PROFILE.slice(0, 2)),
        { kind: 'list', label: 'Quirks', holds: QUIRKS, example: 'Fast and fragile' },
        { kind: 'list', label: 'Vehicle damage', holds: VEHICLE_DAMAGE, example: 'Bent strut, level 1' },
        loadOf('vehicle', 'Vehicle load'),
        { kind: 'list', label: 'Vehicle gear', holds: VEHICLE_GEAR, example: 'Rocket pod x2, load 1' },
      ],
    },
    ...actionsOf('vehicle'),
    {
      title: 'Squad',
      fields: [
        {
          kind: 'text',
          label: 'Squad name',
          most: NAME_LENGTH,
          command: (name) => ({ type: 'setSquad', edit: { name } }),
        },
        playbookOf('setSquad', 'Squad playbook', SQUAD_PLAYBOOKS),
        ...numberFields(['Tier', 'Rep', 'Materiel', 'Personnel']),
        {
          kind: 'list',
          label: 'Squad abilities',
          holds: SQUAD_ABILITIES,
          example: 'Old contacts, Consort +1',
        },
      ],
    },
    { title: 'Story', fields: profileFields([...PROFILE.slice(2), ...VEHICLE_PROFILE.slice(2)]) },
  ],
  finish: () => ({ type: 'finishCreation' }),
};
