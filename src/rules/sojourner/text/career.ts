import type { Career } from '../../core/career/career';
import { begins, lineOf } from '../../core/career/changes';
import { plural } from '../../core/sheet/numbers';
import { conditionsOf } from '../readings';
import type { Sheet } from '../sheet';

export const career: Career<Sheet> = {
  noun: 'Session',
  fileName: 'Traveller’s tale',
  labels: { criticals: 'Encounters', downs: 'Times dying', harm: 'damage' },
  harm: { readings: ['Damage'] },
  experience: ['Experience'],
  // Only a contest has a grade, but every Skill roll has the Event Die.
  isAttempt: (_, events) => events.some((event) => event.type === 'figure' && event.label === 'Event Die'),
  dealtByNote: (text) => Number(text === 'They take 1 Damage.'),
  isDown: begins('Dying'),
  lows: [
    { text: 'died', is: begins('Dead') },
    { text: 'lay dying', is: begins('Dying') },
    { text: 'left vulnerable', is: begins('Vulnerable') },
  ],
  file(sheet) {
    const { profile, dead, encounters, Damage, Blight } = sheet;
    const isDying = conditionsOf(sheet).includes('Dying');
    const living = isDying ? 'Dying' : 'Living';
    return {
      status: dead ? 'Fallen' : living,
      tone: dead || isDying ? 'bad' : 'good',
      lines: [...lineOf('', [profile.Ancestry, profile.Class]), ...lineOf('Size', [sheet.size])],
      injuries: Object.entries({ Damage, Blight }).flatMap(([harm, amount]) =>
        amount > 0 ? `${harm} ${amount}` : [],
      ),
      epitaph: dead ? `The road ended after ${plural(encounters, 'encounter')}.` : undefined,
    };
  },
  // SOJOURNER has no critical result, so its file counts encounters in that place.
  counted: ({ encounters }) => ({ criticals: encounters }),
};
