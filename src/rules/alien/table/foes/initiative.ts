import { oneOf } from '../../../core/gm/figures';
import { keyOf, type InitiativeCards, type GmAction, type Member } from '../../../core/gm/gm-rules';
import { foeKey, stateOf, type Sheet } from '../../../core/gm/sheet';
import { dealCards, initiativeAction } from '../../../year-zero/initiative';
import { AMBUSHING } from '../../tables';
import { figuresOf, isCreature, outAs } from './foe-figures';

export const dealing: InitiativeCards = {
  outAs,
  isLast: ({ conditions = [] }) => conditions.includes('Hesitant'),
  cardsFor: (foe) => (isCreature(foe) ? figuresOf(foe).speed : 1),
};

const SURPRISERS = ['Ambushers', 'The squad', 'The foes', 'Nobody'] as const;

function surprisers(
  side: (typeof SURPRISERS)[number] | undefined,
  squad: readonly Member[],
  { foes }: Sheet,
): string[] {
  const byAmbush = side === 'Ambushers';
  return [
    ...squad
      .filter(({ conditions }) => side === 'The squad' || (byAmbush && conditions?.includes(AMBUSHING)))
      .map(keyOf),
    ...foes
      .filter((foe) => side === 'The foes' || (byAmbush && stateOf(foe, AMBUSHING) > 0))
      .map(({ id }) => foeKey(id)),
  ];
}

const dealWith = (first: readonly string[]): GmAction =>
  initiativeAction((turn, squad) => dealCards(turn, squad, { ...dealing, first }));

/** Surprise counts in this deal alone. Each later round's is plain. */
export const initiative: GmAction = {
  ...dealWith([]),
  inputs: { surprise: oneOf('The lowest cards go by surprise to', SURPRISERS) },
  play(turn, given) {
    const first = surprisers(SURPRISERS[given.values.surprise ?? 0], given.to, turn.sheet);
    dealWith(first).play(turn, given, undefined);
  },
};
