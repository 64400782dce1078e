import { refuse } from '../core/engine/turn';
import { gmAction, type GmAction, type Member, type GmRules } from '../core/gm/gm-rules';
import { NAME_LENGTH } from '../core/sheet/fields';
import { fightOn, type Foe, type Place, type Turn } from '../core/gm/sheet';

const CARDS = 10;

export const CARD: NonNullable<GmRules['rounds']>['rank'] = { label: 'Card', max: CARDS };

/** A card is drawn as a D10, again if it is out already, so that real cards are entered as real dice are. */
function draw(turn: Turn, name: string, out: readonly number[]): number {
  for (let again = false; ; again = true) {
    const label = again ? `${name}’s card, as that one is out` : `${name}’s card`;
    const [card = 1] = turn.roll({ id: 'card', label, sides: CARDS, count: 1, again });
    if (!out.includes(card)) return card;
  }
}

/** The foes that share each card. If they outnumber the cards left, those that were added together share one. */
function handsOf(foes: readonly Foe[], room: number): Foe[][] {
  if (foes.length <= room) return foes.map((foe) => [foe]);
  const bands = [...new Set(foes.map(({ band }) => band))].map((band) =>
    foes.filter((foe) => foe.band === band),
  );
  return bands.length <= room ? bands : [...bands.slice(0, room - 1), bands.slice(room - 1).flat()];
}

/** A member for whom `isLast` holds draws no card, and goes on 10. */
export function dealCards(
  turn: Turn,
  squad: readonly Member[],
  { outAs }: Pick<GmRules, 'outAs'>,
  isLast: (member: Member) => boolean = () => false,
): void {
  const { sheet } = turn;
  const foes = sheet.foes.filter((foe) => !outAs(foe));
  const room = CARDS - squad.length;
  if (room < Math.min(1, foes.length)) refuse(`There are only ${CARDS} cards.`);
  const out = squad.some(isLast) ? [CARDS] : [];
  const cardFor = (name: string): number => {
    const card = draw(turn, name, out);
    out.push(card);
    return card;
  };
  fightOn(sheet).order = [
    ...squad.map((member): Place => ({
      name: member.name.slice(0, NAME_LENGTH),
      seat: member.id,
      ...(member.card !== undefined && { card: member.card }),
      foes: [],
      rank: isLast(member) ? CARDS : cardFor(member.name),
      tie: 0,
    })),
    ...handsOf(foes, room).map((hand): Place => ({
      name: '',
      seat: null,
      foes: hand.map(({ id }) => id),
      rank: cardFor(hand[0]?.name ?? ''),
      tie: 0,
    })),
  ];
}

export function initiativeAction(deal: (turn: Turn, squad: readonly Member[]) => void): GmAction {
  return gmAction({
    label: 'Initiative',
    hint: 'Everyone in the fight draws a card, and the lowest goes first. Each player sees theirs on their sheet.',
    targets: 'most',
    play(turn, { to }) {
      turn.title = 'Deal initiative';
      if (to.length + turn.sheet.foes.length === 0) refuse('There is nobody to deal to.');
      deal(turn, to);
    },
  });
}
