import type { Career } from '../../core/career/career';
import { begins, lineOf, sessionsBefore } from '../../core/career/changes';
import { isBroken, type Sheet } from '../sheet';
import { PANICS } from '../tables';

export const career: Career<Sheet> = {
  noun: 'Session',
  fileName: 'Crew record',
  labels: { criticals: '2+ successes', downs: 'Times broken', harm: 'damage' },
  harm: { readings: ['health', 'Health'], isLeft: true, maximum: ['maximumHealth', 'Maximum Health'] },
  experience: ['xp', 'XP'],
  // Panic has a total and a hazard's dice count damage. Neither is something that the character tried.
  isAttempt: ({ total, verdict }) => total === null && !verdict.endsWith('damage'),
  isDown: begins('Broken'),
  lows: [
    { text: 'died', is: begins('Dead') },
    { text: 'broken', is: begins('Broken') },
    { text: 'panicked', is: begins(...PANICS) },
  ],
  file(sheet) {
    const { profile, talents, injuries, dead, session } = sheet;
    const living = isBroken(sheet) ? 'Broken' : 'Fit';
    return {
      status: dead ? 'Deceased' : living,
      tone: dead || isBroken(sheet) ? 'bad' : 'good',
      lines: [
        ...lineOf('', [profile.Career]),
        ...lineOf(
          'Talents',
          talents.map(({ name }) => name),
        ),
      ],
      injuries: injuries.map(({ name }) => name),
      epitaph: dead ? `Signal lost in session ${session}.` : undefined,
    };
  },
  finished: ({ session, dead }) => sessionsBefore(session, dead),
};
