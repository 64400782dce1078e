import type { Career, ReadingChange } from '../../core/career/career';
import { begins, lineOf } from '../../core/career/changes';
import { fateOf, type Sheet } from '../sheet';

const isScar = ({ to }: ReadingChange): boolean => to === 'a scar';

export const career: Career<Sheet> = {
  noun: 'Session',
  fileName: 'Pilot file',
  labels: { criticals: 'Criticals', downs: 'Scars', harm: 'stress' },
  harm: { readings: ['stress', 'Stress'] },
  experience: ['xpToPlace', 'XP to place'],
  isDown: isScar,
  lows: [
    { text: 'killed', is: begins('Dead') },
    { text: 'took a scar', is: isScar },
    { text: 'lost the vehicle', is: begins('Vehicle destroyed', 'Vehicle scrapped') },
    { text: 'stressed out', is: begins('Stressed out') },
  ],
  file(sheet) {
    const { profile, playbook, squad, pilot, scars } = sheet;
    const fate = fateOf(sheet, 'pilot');
    const ending = fate === 'Dead' ? 'Fell on' : 'Stood down after';
    return {
      status: fate ?? 'Active',
      tone: fate ? 'bad' : 'good',
      lines: [
        ...lineOf('', [playbook ?? undefined, squad.name]),
        ...lineOf('Call sign', [profile['Call sign']]),
        ...lineOf('Pilots', [profile['Vehicle name'], profile.Model]),
      ],
      injuries: [
        ...pilot.wounds.map(({ name, level }) => `${name}, level ${level}`),
        ...lineOf('Scars', scars),
      ],
      epitaph: fate ? `${ending} mission ${squad.mission.number}.` : undefined,
      isRetired: fate === 'Retired',
    };
  },
};
