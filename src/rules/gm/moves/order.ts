import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { drawsCard, holdsPlace, keyOf, type InitiativeCards, type Member } from '../../core/gm/gm-rules';
import {
  fightOf,
  foeKey,
  isTyped,
  type Foe,
  type PlaceInOrder,
  type Sheet,
  type Turn,
} from '../../core/gm/sheet';
import { listed } from '../../core/sheet/numbers';
import { dealIn, drawFreeCard, enterOrder, topCard } from '../../year-zero/initiative';
import { gmRulesOf } from '../games';
import { markActed } from './fight';

// Who acts when: the places in the order, whose turn it is, and those who come and go in mid-fight.

export type NamedPlace = PlaceInOrder & { index: number };

/** The places in their order, each with its index and its name. A place is left out if none of its foes `counts`. */
export function orderOf(sheet: Sheet, counts: (foe: Foe) => boolean): NamedPlace[] {
  const direction = gmRulesOf(sheet).rounds?.rank?.highestFirst ? -1 : 1;
  return (sheet.fight?.order ?? [])
    .flatMap((place, index) => {
      const names = sheet.foes.flatMap((foe) => (place.foes.includes(foe.id) && counts(foe) ? foe.name : []));
      const name = place.foes.length > 0 ? listed(names, 3) : place.name;
      return name ? { ...place, name, index } : [];
    })
    .toSorted((a, b) => direction * (a.rank - b.rank) || b.tie - a.tie);
}

/** The places that have yet to finish their turn this round, the present one first. Only an order of cards has turns. */
export function turnsLeft(sheet: Sheet): NamedPlace[] {
  const { rounds, outAs } = gmRulesOf(sheet);
  return rounds?.dealing ? orderOf(sheet, (foe) => !outAs(foe)).filter(({ isDone }) => !isDone) : [];
}

/** How cards are dealt, if they have been in this fight. */
function dealingOf(sheet: Sheet): InitiativeCards | undefined {
  return sheet.fight?.order.every(isTyped) === false ? gmRulesOf(sheet).rounds?.dealing : undefined;
}

function keysOf({ seat, card, name, foes }: PlaceInOrder): string[] {
  if (seat === null && card === undefined) return foes.map(foeKey);
  return [keyOf({ id: seat, card, name })];
}

const placeAt = (sheet: Sheet, index: number): PlaceInOrder =>
  fightOf(sheet).order[index] ?? refuse('That place is gone.');

/** The fallen count too, so that one who gets up does not take the turn back. */
function placesBefore(sheet: Sheet, index: number): NamedPlace[] {
  const order = orderOf(sheet, () => true);
  const position = order.findIndex((place) => place.index === index);
  return position < 0 ? refuse('That place is gone.') : order.slice(0, position);
}

/** Those of these members and of the standing foes who have no card, once cards have been dealt. */
export function withoutCards(sheet: Sheet, squad: readonly Member[]): { members: Member[]; foes: Foe[] } {
  const [order, dealing] = [sheet.fight?.order ?? [], dealingOf(sheet)];
  if (!dealing) return { members: [], foes: [] };
  return {
    members: squad.filter((member) => !order.some((place) => holdsPlace(member, place))),
    foes: sheet.foes.filter(
      (foe) => drawsCard(dealing, foe) && !order.some(({ foes }) => foes.includes(foe.id)),
    ),
  };
}

const isWanted = ({ fight }: Sheet, key: string): boolean => !fight?.leftOut?.includes(key);

/** Deals in the foes and hand-kept cards that any move has brought into the fight, and drops the cards that it has removed. */
export function keepOrder(turn: Turn, before: Sheet): void {
  const { sheet } = turn;
  const dealing = dealingOf(sheet);
  if (!sheet.fight || !dealing) return;
  const cards = sheet.cards.filter(({ id }) => before.cards.every((each) => each.id !== id));
  const { members, foes } = withoutCards(
    sheet,
    cards.map(({ id, name }) => ({ id: null, card: id, name })),
  );
  const isNew = ({ id }: Foe): boolean =>
    isWanted(sheet, foeKey(id)) && !before.foes.some((foe) => foe.id === id && drawsCard(dealing, foe));
  const removed = before.cards.filter(({ id }) => sheet.cards.every((each) => each.id !== id));
  sheet.fight.order = sheet.fight.order.filter(({ card }) => removed.every(({ id }) => id !== card));
  dealIn(turn, members, foes.filter(isNew), dealing, topCard);
}

export interface TableMembers {
  /** The living characters who are at the table. */
  seated: Member[];
  /** The seats in the order whose characters have left it, or died. */
  gone: string[];
}

/** The players who are to be dealt in, and the places that are to go. */
export function memberChanges(
  sheet: Sheet,
  { seated, gone }: TableMembers,
): { arriving: Member[]; leaving: PlaceInOrder[] } {
  return {
    arriving: withoutCards(sheet, seated).members.filter((member) => isWanted(sheet, keyOf(member))),
    leaving: sheet.fight?.order.filter(({ seat }) => seat !== null && gone.includes(seat)) ?? [],
  };
}

export const orderMoves = {
  nextTurn(turn) {
    const { sheet } = turn;
    const [present, next] = turnsLeft(sheet);
    if (!present || !next) return refuse('That was the round’s last turn.');
    turn.title = `${next.name}’s turn`;
    turn.otherwise = { label: present.name, to: 'has acted' };
    for (const { index } of placesBefore(sheet, next.index)) placeAt(sheet, index).isDone = true;
    for (const key of keysOf(present)) markActed(sheet, key);
    // A foe with a second card acts again.
    const fight = fightOf(sheet);
    const isAgain = (id: number): boolean =>
      fight.order.some(({ isDone, foes }) => isDone && foes.includes(id));
    const again = next.foes.filter(isAgain).map(foeKey);
    fight.acted &&= fight.acted.filter((key) => !again.includes(key));
  },
  /** Goes back or on to this place's turn. */
  giveTurn(turn, { place: index }: { place: number }) {
    const { sheet } = turn;
    const earlier = placesBefore(sheet, index).map((place) => place.index);
    turn.title = `${orderOf(sheet, () => true)[earlier.length]?.name}’s turn`;
    turn.otherwise = { label: 'The turn', to: 'moved' };
    const fight = fightOf(sheet);
    const again = fight.order.flatMap((place, at) =>
      place.isDone && !earlier.includes(at) ? keysOf(place) : [],
    );
    fight.acted &&= fight.acted.filter((key) => !again.includes(key));
    fight.order.forEach((place, at) => (place.isDone = earlier.includes(at)));
  },
  /** Where places are cards, whoever held this one gets the other in exchange. */
  setRank(turn, { place: index, rank }: { place: number; rank: number }) {
    const place = placeAt(turn.sheet, index);
    const holder = fightOf(turn.sheet).order.find((each) => each.rank === rank);
    turn.title = 'Change the order';
    if (holder && gmRulesOf(turn.sheet).rounds?.dealing) holder.rank = place.rank;
    place.rank = rank;
  },
  /** Where places are cards, one that is added with no `rank` draws a free card. */
  addPlace(turn, { name, rank }: { name: string; rank?: number }) {
    const { order } = fightOf(turn.sheet);
    const dealing = gmRulesOf(turn.sheet).rounds?.dealing;
    turn.title = 'Add to the order';
    const holder = { name: name.trim() || refuse('Give it a name first.'), seat: null, foes: [] };
    if (!dealing) return void order.push({ ...holder, rank: rank ?? 1, tie: 0 });
    enterOrder(turn, rank === undefined ? drawFreeCard(turn, holder, dealing) : { ...holder, rank, tie: 0 });
  },
  /** Deals in a member or a foe who was passed over or taken out. */
  dealIn(turn, { member, foe }: { member?: Member; foe?: number }) {
    const { sheet } = turn;
    const dealing = dealingOf(sheet) ?? refuse('No cards have been dealt.');
    const without = withoutCards(sheet, member ? [member] : []);
    const foes = without.foes.filter(({ id }) => id === foe);
    const [{ name } = refuse('They have a card already.')] = [...without.members, ...foes];
    turn.title = `${name} joins the fight`;
    const keys = [...without.members.map(keyOf), ...foes.map(({ id }) => foeKey(id))];
    fightOf(sheet).leftOut &&= fightOf(sheet).leftOut?.filter((key) => !keys.includes(key));
    dealIn(turn, without.members, foes, dealing);
  },
  /** A foe gives up all of its cards. */
  removePlace(turn, { place: index }: { place: number }) {
    const [fight, place] = [fightOf(turn.sheet), placeAt(turn.sheet, index)];
    turn.title = 'Take out of the order';
    fight.leftOut = [...new Set([...(fight.leftOut ?? []), ...keysOf(place)])];
    fight.order = fight.order.flatMap((each) => {
      const foes = each.foes.filter((id) => !place.foes.includes(id));
      return each === place || (foes.length === 0 && each.foes.length > 0) ? [] : { ...each, foes };
    });
  },
  /** The table plays this when players come and go. */
  reseat(turn, members: TableMembers) {
    const { arriving, leaving } = memberChanges(turn.sheet, members);
    const [fight, dealing] = [fightOf(turn.sheet), dealingOf(turn.sheet)];
    turn.title = 'The order changes';
    fight.order = fight.order.filter((place) => !leaving.includes(place));
    if (dealing) dealIn(turn, arriving, [], dealing, topCard);
  },
} satisfies Moves<Sheet>;
