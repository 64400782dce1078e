import type { Career } from '../../core/career/career';
import { begins, lineOf, sessionsBefore } from '../../core/career/changes';
import { dayOf } from '../../core/party/time';
import { incapacityOf, type Sheet } from '../sheet';

export const career: Career<Sheet> = {
  noun: 'Session',
  fileName: 'Service book',
  labels: { criticals: '2+ successes', downs: 'Times down', harm: 'damage' },
  harm: { readings: ['damage', 'Damage'] },
  experience: ['xp', 'XP'],
  isDown: begins('Incapacitated'),
  lows: [
    { text: 'killed', is: begins('Dead') },
    { text: 'incapacitated', is: begins('Incapacitated') },
    { text: 'went hungry', is: begins('Starving') },
    { text: 'ran out of water', is: begins('Dehydrated') },
  ],
  file(sheet) {
    const { profile, specialties, injuries, dead, session, travel } = sheet;
    const living = incapacityOf(sheet) ? 'Down' : 'Fit';
    return {
      status: dead ? 'Killed' : living,
      tone: dead || incapacityOf(sheet) ? 'bad' : 'good',
      lines: [
        ...lineOf('', [profile.Rank, profile.Branch, profile.Nationality]),
        ...lineOf(
          'Specialties',
          specialties.map(({ name }) => name),
        ),
      ],
      injuries: injuries.map(({ name }) => name),
      epitaph: dead ? `Fell on day ${dayOf(travel.shifts) + 1}, in session ${session}.` : undefined,
    };
  },
  finished: ({ session, dead }) => sessionsBefore(session, dead),
};
