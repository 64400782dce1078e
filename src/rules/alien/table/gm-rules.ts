import { amount, flag, oneOf } from '../../core/gm/figures';
import {
  gmAction,
  asking,
  sendRequest,
  holdsPlace,
  rowAt,
  type Member,
  type GmRules,
} from '../../core/gm/gm-rules';
import { isTyped, stateOf } from '../../core/gm/sheet';
import { plural } from '../../core/sheet/numbers';
import { CARD, dealCards } from '../../year-zero/initiative';
import { AMBUSHING, ATTRIBUTES, SKILLS } from '../tables';
import { acidReminder, acidSplash } from './foes/acid';
import { AT_ZERO, atZeroActions, atZeroReminder, tidy } from './foes/creature-at-zero';
import { dealing, initiative } from './foes/initiative';
import { foeAttack } from './foes/foe-attack';
import {
  armorAgainstFire,
  FIGURES,
  figuresOf,
  isAtZero,
  isCreature,
  MODIFIER,
  outAs,
  POOL,
  rollPool,
} from './foes/foe-figures';
import { hit, takeHit } from './foes/foe-hit';
import {
  callForDeathRoll,
  criticalInjury,
  deathRoll,
  deathRollReminder,
  injuryFacts,
  stabilised,
  tidyDeathRolls,
} from './foes/foe-injuries';
import { detection, search } from './foes/foe-stealth';

const RATINGS = [...SKILLS, ...ATTRIBUTES];
const RATING = oneOf('Their roll', RATINGS, RATINGS.indexOf('Observation'));

export const gmRules: GmRules = {
  title: 'Alien',
  figures: FIGURES,
  tracks: [{ label: 'Health', key: 'lost', of: 'health', isLeft: true }],
  vitals: [
    { label: 'Health', value: 4, max: 4 },
    { label: 'Stress', value: 0, max: null },
  ],
  shows: { guard: 'Its armor', harm: 'Its Health' },
  line(foe) {
    const { armor, speed, attack, damage, piercing, acid, weakToFire, observation } = figuresOf(foe);
    return [
      `Armor ${armor}${weakToFire ? `, ${armorAgainstFire(foe)} against fire` : ''}`,
      isCreature(foe) && `Speed ${speed}`,
      plural(attack, 'die', 'dice'),
      `damage ${damage}${piercing ? ', piercing' : ''}`,
      acid > 0 && `acid ${acid}`,
      `Observation ${observation}`,
      ...injuryFacts(foe),
    ];
  },
  conditions: (foe) => [isAtZero(foe) && 'At 0 Health', stateOf(foe, AMBUSHING) > 0 && AMBUSHING],
  statuses: [AMBUSHING],
  outAs,
  guard(foe) {
    const { armor } = figuresOf(foe);
    return { text: `armor ${armor}`, figures: { armor, fireArmor: armorAgainstFire(foe) } };
  },
  tidy(foe) {
    tidy(foe);
    tidyDeathRolls(foe);
  },
  reminders: ({ foes }) =>
    [acidReminder, atZeroReminder, deathRollReminder].flatMap((reminder) => foes.flatMap(reminder)),
  tableRolls: [AT_ZERO],
  hit,
  hitChoices: ['defends', 'keepsRepeat'],
  rounds: {
    rank: CARD,
    dealing,
    passing: [],
    next(turn, squad) {
      for (const foe of turn.sheet.foes) callForDeathRoll(foe);
      const dealt = turn.sheet.fight?.order ?? [];
      const isIn = (member: Member): boolean => dealt.some((place) => holdsPlace(member, place));
      if (!dealt.every(isTyped)) dealCards(turn, squad.filter(isIn), dealing);
    },
  },
  foeActions: {
    attack: foeAttack,
    ...atZeroActions,
    hit: takeHit,
    acid: acidSplash,
    detection,
    search,
    criticalInjury,
    deathRoll,
    stabilised,
  },
  squadRequests: {
    roll: asking('A roll', { rating: RATING, modifier: MODIFIER }, ({ rating, modifier }) => ({
      kind: 'roll',
      label: `Roll ${RATINGS[rating]}`,
      rating: rowAt(RATINGS, rating),
      modifier,
    })),
    initiative,
    stress: asking('Stress', { amount: amount('Stress', [1, 9], 1) }, (values) => ({
      kind: 'unnerve',
      label: `Take ${values.amount} stress`,
      ...values,
    })),
    panic: asking('Panic', {}, () => ({ kind: 'panic', label: 'Roll for panic' })),
    damage: asking(
      'Damage',
      { base: amount('Damage before armor', [1, 20], 2), ignoresArmor: flag('Ignores armor') },
      ({ base, ignoresArmor }) => ({
        kind: 'damage',
        label: `Take ${base} damage`,
        base,
        ignoresArmor: ignoresArmor > 0,
      }),
    ),
  },
  tools: {
    opposed: gmAction({
      label: 'Opposed roll',
      hint: 'You roll first. Their tray opens with your successes to beat.',
      targets: 'some',
      inputs: { dice: amount('Your dice', POOL, 5), rating: RATING },
      play(turn, { to, values }) {
        turn.title = 'Opposed roll';
        const rating = rowAt(RATINGS, values.rating);
        const against = rollPool(turn, 'Your dice', values.dice);
        sendRequest(turn, to, {
          kind: 'roll',
          label: `Roll ${rating}, against ${plural(against, 'success', 'successes')}`,
          rating,
          against,
        });
      },
    }),
  },
};
