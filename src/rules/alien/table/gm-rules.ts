import * as v from 'valibot';
import type { Command } from '../../core/engine/game';
import { landBlow, unreadableBlow } from '../../core/gm/blows';
import { amount, flag, oneOf, valuesOf } from '../../core/gm/figures';
import {
  gmAction,
  asking,
  sendRequest,
  foeAction,
  holdsPlace,
  knownAs,
  requireStanding,
  rowAt,
  whileThere,
  type Member,
  type Dealing,
  type GmRules,
} from '../../core/gm/gm-rules';
import { isTyped, stateOf, type Foe, type Turn } from '../../core/gm/sheet';
import { count } from '../../core/sheet/fields';
import { plural } from '../../core/sheet/numbers';
import type { Source } from '../../core/table/rules';
import { CARD, dealCards, initiativeAction } from '../../year-zero/initiative';
import { countFaces, poolVerdict, rollInto } from '../../year-zero/pool';
import { damageThrough } from '../moves/damage';
import { ATTRIBUTES, SKILLS } from '../tables';

const POOL: [number, number] = [1, 40];

const FIGURES = {
  health: amount('Health', [1, 99], 4, { headings: ['HP'] }),
  armor: amount('Armor', [0, 20], 0, { headings: ['Armour'] }),
  attack: amount('Attack dice', POOL, 6, { headings: ['Attack'] }),
  damage: amount('Damage', [0, 20], 2, { headings: ['Dmg'] }),
  piercing: flag('Armor piercing'),
  defence: amount('Dice to defend or dodge', POOL, 4, { headings: ['Defence', 'Defense', 'Dodge'] }),
};

const RATINGS = [...SKILLS, ...ATTRIBUTES];
const RATING = oneOf('Their roll', RATINGS, RATINGS.indexOf('Observation'));
const MODIFIER = amount('Modifier', [-9, 9], 0, { isSigned: true });

const outAs = (foe: Foe): string | false =>
  stateOf(foe, 'lost') >= valuesOf(FIGURES, foe.figures).health && 'Broken';

/** A foe has no stress dice and never pushes. Gives its successes. */
function rollPool(turn: Turn, label: string, size: number): number {
  const dice = Array.from({ length: Math.max(1, size) }, () => ({ sides: 6, face: 0 }));
  rollInto(turn, dice, { id: 'base', label, readAs: 'sixes' });
  const successes = countFaces(dice, 6);
  turn.events.push({
    type: 'roll',
    dice: dice.map((die) => (die.face === 6 ? { ...die, counts: 'good' } : die)),
    modifiers: [],
    bonus: 0,
    total: null,
    ...poolVerdict(successes),
  });
  return successes;
}

const blowSchema = v.object({ base: count, successes: count, barrier: count, lowered: count });

function hit(turn: Turn, foe: Foe, given: unknown, source?: Source): void {
  const blow = v.is(blowSchema, given) ? given : unreadableBlow();
  const { armor, defence } = valuesOf(FIGURES, foe.figures);
  const { defends }: Command & { defends?: boolean } = turn.command;
  const left = blow.successes - (defends ? rollPool(turn, `${foe.name} defends`, defence) : 0);
  if (!defends) turn.offer(`It defends · ${plural(defence, 'die', 'dice')}`, { defends: true }, 'main');
  if (left < 1) {
    turn.note('It cancels every success.');
    // A blow that does nothing still keeps the defence, for a push to meet.
    return landBlow(foe, {}, source);
  }
  const { amount: lost, why } = damageThrough({ ...blow, damage: blow.base + left - 1, armor });
  turn.figure(`Damage to ${foe.name}`, lost, why);
  landBlow(foe, { lost }, source);
}

const dealing: Dealing = { outAs, isLast: ({ conditions = [] }) => conditions.includes('Hesitant') };
const deal = (turn: Turn, squad: readonly Member[]): void => dealCards(turn, squad, dealing);

export const gmRules: GmRules = {
  title: 'Alien',
  figures: FIGURES,
  tracks: [{ label: 'Health', key: 'lost', of: 'health', isLeft: true }],
  vitals: [
    { label: 'Health', value: 4, max: 4 },
    { label: 'Stress', value: 0, max: null },
  ],
  shows: { guard: 'Its armor', harm: 'Its Health' },
  line({ figures }) {
    const { armor, attack, damage, piercing } = valuesOf(FIGURES, figures);
    return [
      `Armor ${armor}`,
      plural(attack, 'die', 'dice'),
      `damage ${damage}${piercing ? ', piercing' : ''}`,
    ];
  },
  conditions: () => [],
  outAs,
  guard({ figures }) {
    const { armor } = valuesOf(FIGURES, figures);
    return { text: `armor ${armor}`, figures: { armor } };
  },
  hit,
  hitChoices: ['defends'],
  rounds: {
    rank: CARD,
    dealing,
    passing: [],
    next(turn, squad) {
      const dealt = turn.sheet.fight?.order ?? [];
      const isIn = (member: Member): boolean => dealt.some((place) => holdsPlace(member, place));
      if (!dealt.every(isTyped)) deal(turn, squad.filter(isIn));
    },
  },
  foeActions: {
    attack: foeAction({
      label: 'Attack…',
      targets: 'one',
      inputs: { modifier: MODIFIER },
      play(turn, { to, values }, foe) {
        const { attack, damage, piercing } = valuesOf(FIGURES, foe.figures);
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name} attacks`;
        const successes = rollPool(turn, 'Attack', attack + values.modifier);
        if (successes === 0) return;
        sendRequest(turn, to, {
          kind: 'attack',
          label: `${knownAs(foe)} hits with ${plural(successes, 'success', 'successes')}, damage ${damage}`,
          successes,
          base: damage,
          piercing: piercing > 0,
          ...whileThere(turn.sheet, foe),
        });
      },
    }),
    hit: foeAction({
      label: 'Take a hit…',
      action: 'Apply',
      hint: 'For a player whose phone is not at the table.',
      inputs: {
        base: amount('The weapon’s damage', [0, 20], 2),
        successes: amount('Successes', [1, 20], 1),
        lowered: amount('Off its armor, for piercing and a weak spot', [0, 2], 0),
        barrier: amount('Barrier’s armor', [0, 20], 0),
      },
      play(turn, { values }, foe) {
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name} is hit`;
        hit(turn, foe, values);
      },
    }),
  },
  squadRequests: {
    roll: asking('A roll', { rating: RATING, modifier: MODIFIER }, ({ rating, modifier }) => ({
      kind: 'roll',
      label: `Roll ${RATINGS[rating]}`,
      rating: rowAt(RATINGS, rating),
      modifier,
    })),
    initiative: initiativeAction(deal),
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
