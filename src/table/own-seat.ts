import type { TableRules } from '../rules/core/table/rules';
import type { CharacterRecord } from '../storage/records';
import { cardOf, nameOnlyCard } from './card';
import type { Parcel } from './protocol/parcels';
import type { Room } from './protocol/room';
import { publicKeyOf } from './protocol/sealing';
import type { Roll, SeatContent } from './protocol/seat';
import { offersHere } from './ready/grant';
import { hasCost, isSettled, unsettledIds, otherSideOf, type Request } from './requests/request';
import { roundForSeat } from './rounds/state-round';
import { activeShare } from './squad/members';
import { squadForSeat } from './squad/merge';
import type { TableState } from './state';

// What the character's own seat says. Nothing leaves the phone for a table but what these functions put in it.

export interface SeatSource {
  record: CharacterRecord;
  rules: TableRules;
  /** The table state as it is on disk, so that a phone which dies has promised nothing that it then forgets. */
  state: TableState;
  parcels?: Parcel[];
}

const forSeat = ({ owed: _owed, wasUndone: _wasUndone, ...request }: Request): Request => request;

export const gameOf = ({ record, rules }: Omit<SeatSource, 'state'>): string =>
  rules.board?.(record.sheet).game ?? record.game;

function ownCard({ record: { sheet, summary }, rules }: Omit<SeatSource, 'state'>): SeatContent['card'] {
  return cardOf(
    { ...summary, vitals: rules.shownVitals?.(sheet) ?? summary.vitals },
    rules.conditions(sheet),
  );
}

/** The seat at the character's own table, with the requests of every table. `atTable` sorts out the others. */
export function ownSeat(
  source: SeatSource,
  room: Room,
  rolls: Roll[],
  presence: 'here' | 'away',
): SeatContent {
  const { record, rules, state, parcels } = source;
  const { id, sheet, updatedAt } = record;
  const board = rules.board?.(sheet);
  const shared = activeShare(state, { rules, sheet });
  const common = {
    id,
    updatedAt,
    game: gameOf(source),
    card: ownCard(source),
    isOrganizer: room.place?.isOrganizer,
    presence,
    rolls,
    publicKey: state.secretKey && publicKeyOf(state.secretKey),
    requests: state.requests.map(forSeat),
    forgotten: state.forgotten,
    shared: shared && squadForSeat(shared, id, room.seats),
    parcels,
  };
  if (board) {
    const round = roundForSeat(state, room.former);
    return {
      ...common,
      role: 'gm',
      board,
      round,
      dayUndoneFrom: state.statedDay?.undoneFrom,
      offers: state.offers && offersHere(state),
      uploaded: state.uploaded,
    };
  }
  const wants = state.claimed?.table === room.tableId ? state.claimed : undefined;
  const { timesHidden, showsSheet } = state;
  const hiding = timesHidden ? { timesHidden, showsSheet } : {};
  return { ...common, role: 'player', brief: rules.brief?.(sheet), wants, ...hiding };
}

/**
 * A request belongs to one table, or if it was made at none, to whichever its two sides meet at. Only a gift, or what
 * had a cost, goes along to another, so that its two sides and their other devices can catch up there.
 */
export function atTable(content: SeatContent, { tableId }: Room): SeatContent {
  return {
    ...content,
    requests: content.requests.filter((each) => [tableId, null].includes(each.table) || hasCost(each)),
  };
}

/** The seat at a table that the character has left: its name, and only the requests that still have to be settled there. */
export function farewellSeat(source: SeatSource, room: Room): SeatContent {
  const { id, game, card, publicKey, requests, isOrganizer } = ownSeat(source, room, [], 'away');
  const awaited = unsettledIds(room.seats);
  const unsettled = requests.filter(
    (request) => request.table === room.tableId && (!isSettled(request) || awaited.has(request.id)),
  );
  return {
    role: 'player',
    id,
    game,
    publicKey,
    isOrganizer,
    updatedAt: 0,
    card: nameOnlyCard(card.name),
    presence: 'left',
    waitsFor: [...new Set(unsettled.map((request) => otherSideOf(request).id))],
    rolls: [],
    requests: unsettled,
    forgotten: { gifts: {}, others: {} },
  };
}

/** The ids of the vitals whose changes the feed may show. A vital that the card disguises is not among them. */
export function sharedVitals(source: Omit<SeatSource, 'state'>): string[] {
  const real = source.record.summary.vitals;
  return ownCard(source).vitals.flatMap(({ id, value, max }, index) =>
    real[index]?.value === value && real[index].max === max ? id : [],
  );
}
