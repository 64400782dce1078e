import { refuse } from '../core/engine/turn';
import {
  drawsCard,
  gmAction,
  keyOf,
  type InitiativeCards,
  type GmAction,
  type GmRules,
  type Member,
} from '../core/gm/gm-rules';
import { fightOn, foeKey, isTyped, type Foe, type PlaceInOrder, type Turn } from '../core/gm/sheet';
import { NAME_LENGTH } from '../core/sheet/fields';

const CARDS = 10;

export const CARD: NonNullable<GmRules['rounds']>['rank'] = { label: 'Card', max: CARDS };

type Holder = Omit<PlaceInOrder, 'rank' | 'tie'>;

/** A card is drawn as a D10, again if it is out already, so that real cards are entered as real dice are. */
function draw(turn: Turn, name: string, out: readonly number[]): number {
  for (let again = false; ; again = true) {
    const label = again ? `${name}’s card, as that one is out` : `${name}’s card`;
    const [card = 1] = turn.roll({ id: 'card', label, sides: CARDS, count: 1, again });
    if (!out.includes(card)) return card;
  }
}

/** Picks a card that is not out. */
type Draw = (turn: Turn, name: string, out: readonly number[]) => number;

/**
 * The card on top of the deck, for someone who is dealt in with no tap, so that their arrival waits for no dice. The deal was
 * the shuffle: the cards that it gave, in their order, decide which of the others comes next.
 */
export const topCard: Draw = (_turn, _name, out) => {
  const free = Array.from({ length: CARDS }, (_, index) => index + 1).filter((card) => !out.includes(card));
  const shuffle = out.reduce((mixed, card) => (mixed * 31 + card * card * 17 + card) % 2521, 0);
  return free[shuffle % free.length] ?? CARDS;
};

/** The foes that hold each card. If they outnumber the cards left, those that were added together share theirs. */
function handsOf(foes: readonly Foe[], room: number, { cardsFor = () => 1 }: InitiativeCards): Foe[][] {
  const bands = [...new Set(foes.map(({ band }) => band))].map((band) =>
    foes.filter((foe) => foe.band === band),
  );
  const repeated = (hands: Foe[][]): Foe[][] =>
    hands.flatMap((hand) =>
      Array.from({ length: Math.max(1, ...hand.map(cardsFor)) }, (_, nth) =>
        hand.filter((foe) => nth === 0 || cardsFor(foe) > nth),
      ),
    );
  const [alone, together] = [repeated(foes.map((foe) => [foe])), repeated(bands)];
  if (alone.length <= room) return alone;
  if (together.length <= room) return together;
  if (bands.length > room) return [...bands.slice(0, room - 1), bands.slice(room - 1).flat()];
  // There is a card for each band, and what is left goes to those with more turns than one.
  return [
    ...bands,
    ...together.filter((hand, index) => hand[0]?.band === together[index - 1]?.[0]?.band),
  ].slice(0, room);
}

const memberHolder = ({ name, id, card }: Member): Holder => ({
  name: name.slice(0, NAME_LENGTH),
  seat: id,
  ...(card !== undefined && { card }),
  foes: [],
});
const foesHolder = (hand: readonly Foe[]): Holder => ({
  name: '',
  seat: null,
  foes: hand.map(({ id }) => id),
});
const nameOf = ({ sheet }: Turn, { name, foes }: Holder): string =>
  name || (sheet.foes.find(({ id }) => id === foes[0])?.name ?? '');

/** Deals everyone a new card. The places that the GM typed stay in the fight, and whoever was taken out of it stays out. */
export function dealCards(turn: Turn, squad: readonly Member[], dealing: InitiativeCards): void {
  const { isLast = () => false, first = [] } = dealing;
  const fight = fightOn(turn.sheet);
  const foes = turn.sheet.foes.filter(
    (foe) => drawsCard(dealing, foe) && !fight.leftOut?.includes(foeKey(foe.id)),
  );
  const typed = fight.order.filter(isTyped).map(({ isDone: _isDone, ...place }) => place);
  const spare = CARDS - squad.length - Math.min(1, foes.length);
  if (spare < 0) refuse(`There are only ${CARDS} cards.`);
  const room = CARDS - squad.length - Math.min(spare, typed.length);
  const holders = [
    ...squad.map((member) => ({ ...memberHolder(member), keys: [keyOf(member)], goesLast: isLast(member) })),
    ...handsOf(foes, room, dealing).map((hand) => ({
      ...foesHolder(hand),
      keys: hand.map(({ id }) => foeKey(id)),
      goesLast: false,
    })),
    ...typed.map((place, index) => ({ ...place, keys: [], goesLast: index >= spare })),
  ];
  // A foe with several cards gets only one of them by surprise.
  const early = [
    ...new Set(
      first.map((key) =>
        holders.find(({ keys, goesLast }) => !goesLast && keys.some((each) => each === key)),
      ),
    ),
  ].filter((holder) => holder !== undefined);
  const out = [...early.map((_, index) => index + 1), ...(squad.some(isLast) ? [CARDS] : [])];
  fight.order = holders.map((holder): PlaceInOrder => {
    const { keys: _keys, goesLast, ...place } = holder;
    const rank = goesLast ? CARDS : early.indexOf(holder) + 1 || draw(turn, nameOf(turn, place), out);
    out.push(rank);
    return { ...place, rank, tie: 0 };
  });
}

const freeCards = (order: readonly PlaceInOrder[]): number =>
  CARDS - new Set(order.map(({ rank }) => rank)).size;

/** With all ten cards out, takes back those of the fallen. */
function reclaimCards({ sheet }: Turn, { outAs }: InitiativeCards): number {
  const fight = fightOn(sheet);
  const isStanding = (id: number): boolean => sheet.foes.some((foe) => foe.id === id && !outAs(foe));
  if (freeCards(fight.order) === 0)
    fight.order = fight.order.filter(({ foes }) => foes.length === 0 || foes.some(isStanding));
  return freeCards(fight.order);
}

/** Frees a card by having two hands of foes share one, where that costs none of them a turn. */
function shareCard(turn: Turn): void {
  const fight = fightOn(turn.sheet);
  const hands = fight.order.filter(({ foes }) => foes.length > 0).toReversed();
  for (const giver of hands) {
    const keeper = hands.find(
      ({ isDone, foes }) =>
        Boolean(isDone) === Boolean(giver.isDone) && !foes.some((id) => giver.foes.includes(id)),
    );
    if (!keeper) continue;
    turn.note(`All ${CARDS} cards are out, so ${nameOf(turn, giver)} now shares ${nameOf(turn, keeper)}’s.`);
    keeper.foes.push(...giver.foes);
    fight.order = fight.order.filter((place) => place !== giver);
    return;
  }
}

/** Gives one more holder a card that nobody has, if one can be found. */
export function drawFreeCard(
  turn: Turn,
  holder: Holder,
  dealing: InitiativeCards,
  pick: Draw = draw,
): PlaceInOrder {
  const fight = fightOn(turn.sheet);
  if (reclaimCards(turn, dealing) === 0) shareCard(turn);
  const out = fight.order.map(({ rank }) => rank);
  if (freeCards(fight.order) > 0) return { ...holder, rank: pick(turn, nameOf(turn, holder), out), tie: 0 };
  turn.note(`All ${CARDS} cards are out, so ${nameOf(turn, holder)} goes last.`);
  return { ...holder, rank: CARDS, tie: -fight.order.length };
}

/** Adds a place in mid-round. If its card has gone by, its first turn is in the next round. */
export function enterOrder(turn: Turn, place: PlaceInOrder): void {
  const { order } = fightOn(turn.sheet);
  const toCome = order.filter(({ isDone }) => !isDone);
  const hasGoneBy = order.length > 0 && toCome.every(({ rank }) => rank > place.rank);
  order.push(hasGoneBy ? { ...place, isDone: true } : place);
}

/** Gives cards to those who arrive in mid-fight, and leaves everyone else's as they are. */
export function dealIn(
  turn: Turn,
  members: readonly Member[],
  foes: readonly Foe[],
  dealing: InitiativeCards,
  pick?: Draw,
): void {
  for (const member of members) {
    const holder = memberHolder(member);
    // The GM may have typed them into the order before their phone was at the table.
    const typed = fightOn(turn.sheet).order.find((place) => isTyped(place) && place.name === holder.name);
    if (typed) {
      Object.assign(typed, holder);
      continue;
    }
    const isLast = dealing.isLast?.(member);
    enterOrder(
      turn,
      isLast ? { ...holder, rank: CARDS, tie: -1 } : drawFreeCard(turn, holder, dealing, pick),
    );
  }
  if (foes.length === 0) return;
  const room = reclaimCards(turn, dealing);
  const hands = fightOn(turn.sheet).order.filter((place) => place.foes.length > 0);
  const joined = hands.findLast(({ isDone }) => !isDone) ?? hands.at(-1);
  if (room === 0 && joined) joined.foes.push(...foes.map(({ id }) => id));
  else
    for (const hand of handsOf(foes, Math.max(1, room), dealing))
      enterOrder(turn, drawFreeCard(turn, foesHolder(hand), dealing, pick));
}

export function initiativeAction(deal: (turn: Turn, squad: readonly Member[]) => void): GmAction {
  return gmAction({
    label: 'Initiative',
    hint: 'Everyone in the fight draws a card, and the lowest goes first. Each player sees theirs on their sheet.',
    targets: 'most',
    play(turn, { to, passedOver }) {
      turn.title = 'Deal initiative';
      if (to.length + turn.sheet.foes.length === 0) refuse('There is nobody to deal to.');
      fightOn(turn.sheet).leftOut = passedOver;
      deal(turn, to);
    },
  });
}
