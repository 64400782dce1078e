import type { Summary } from '../rules/core/engine/game';
import type { Traveller } from '../rules/core/party/day';
import type { Board, Brief } from '../rules/core/table/board';
import type { Card, TableRules } from '../rules/core/table/rules';
import type { CharacterRecord } from '../storage/records';
import { summaryOf } from './card';
import { feedOf, type FeedLine } from './feed';
import { groupActionsOf, type Briefed, type GroupAction } from './group-actions';
import { isHandout } from './handouts/terms';
import { handoutsViewOf, type HandoutsView } from './handouts/view';
import type { Seats } from './input';
import { cameByLink } from './protocol/by-link';
import type { Invite } from './protocol/invite';
import { parcelIn, type ParcelOf } from './protocol/parcels';
import { isLive, type Peer } from './protocol/room';
import type { Roll } from './protocol/seat';
import { offersHere } from './ready/grant';
import type { Offer } from './ready/schemas';
import { requestsViewOf, type RequestsView } from './requests/view';
import { GM_NAME } from './requests/wording';
import { activeShare, isInStep, membersOf, offeredSquad } from './squad/members';
import type { KeptSquad } from './squad/schemas';
import type { Membership, TableState } from './state';
import type { ConnectionState } from './transport/connection';

/** Another player's character, as seen from here. */
export interface Teammate {
  id: string;
  game: string;
  card: Card;
  summary: Summary;
  /** When its phone was last heard, unless it is live. */
  at: number;
  isLive: boolean;
  /** Their card came by a code or a link, so a request has to go the same way. */
  isByLink?: boolean;
  brief?: Brief;
}

export interface SquadView {
  noun: string;
  /** Null unless this character takes part. */
  share: {
    keeper: string;
    isKeeper: boolean;
    isInStep: boolean;
    members: { id: string; name: string }[];
  } | null;
  /** A shared squad that this character could join. */
  offered: { name: string; squad: KeptSquad } | null;
}

/** Where the character is being played. `unreadable` is table state that this version has to leave alone. */
export type Holder = 'this page' | 'another tab' | 'another device' | 'unreadable';

/** All that a panel sees of the table. */
export interface TableView extends RequestsView, HandoutsView {
  role: 'gm' | 'player';
  place: { invite: Invite; isOrganizer: boolean; hasRelay: boolean } | null;
  /** The table that the character last left, in case that was a slip. */
  left: Membership | null;
  holder: Holder;
  connection: ConnectionState | 'no storage';
  /** Sentences about whatever keeps the table from being whole. */
  warnings: string[];
  organizerHasLeft: boolean;
  /** By name. The GM is not among them. */
  teammates: Teammate[];
  gm: { id: string; isLive: boolean } | null;
  board: Board | undefined;
  /** The living characters who keep a day, this one included, by name. */
  party: Traveller[];
  groupActions: GroupAction[];
  feed: FeedLine[];
  /** The time that cards' ages are counted to. It ticks only while some card is not live. */
  now: number;
  squad: SquadView | null;
  /** Whether the player lets the GM read the sheet. */
  showsSheet: boolean;
  /** For the GM, by each player's id: their sheet, unchecked. A player who does not show theirs has no entry. */
  sheets: Record<string, ParcelOf<'sheet' | 'no room'>>;
  offers: Offer[];
  /** The ids of the pictures that have been sent, and have yet to reach the host. */
  uploading: string[];
}

export interface ViewSources {
  record: CharacterRecord;
  rules: TableRules;
  rolls: readonly Roll[];
  /** Everyone at the character's table, whatever their game. */
  seated: readonly Peer[];
  organizerHasLeft: boolean;
  left: Membership | null;
  holder: Holder;
  connection: TableView['connection'];
  hasHeardNewer: boolean;
  heldBack: readonly string[];
  isSquadLeftOut: boolean;
  now: number;
}

function squadViewOf(
  state: TableState,
  seats: Seats,
  { record: { sheet }, rules }: ViewSources,
): SquadView | null {
  if (!rules.shared) return null;
  const shared = activeShare(state, { rules, sheet });
  const offered = offeredSquad(shared, [...seats.seated, ...seats.former], rules.shared);
  const share = shared && {
    keeper: shared.agreed.keeper,
    isKeeper: shared.agreed.keeper === state.owner,
    isInStep: isInStep(shared, state.owner),
    members: membersOf(shared, seats.seated).map(({ id, card }) => ({ id, name: card.name })),
  };
  return {
    noun: rules.shared.noun,
    share: share ?? null,
    offered: offered ? { name: rules.shared.nameOf(offered.part), squad: offered } : null,
  };
}

function warningsOf(
  { gm }: Seats,
  { record, seated, hasHeardNewer, heldBack, isSquadLeftOut }: ViewSources,
): string[] {
  const doubled = gm?.offers?.filter(({ rival }) => rival === record.id) ?? [];
  const outdated = seated
    .filter(({ seat }) => seat.needsUpdate)
    .map(({ seat }) => (seat.role === 'gm' ? GM_NAME : seat.card.name));
  return [
    ...outdated.map(
      (name) => `${name} has an older Dogtag, and needs to update it to see you or get your requests.`,
    ),
    ...doubled.map(
      ({ name }) =>
        `Another player was given ${name} too. Leave the table and open the invite to pick another, or settle it with the GM.`,
    ),
    hasHeardNewer && 'Someone here has a newer Dogtag. Update to see them.',
    heldBack.length > 0 && 'Some of your requests are waiting to go until earlier ones have been answered.',
    isSquadLeftOut && 'Your squad is too large for the connection, so its changes only go by code or link.',
  ].filter((text) => text !== false);
}

function partyOf(everyone: readonly Briefed[]): Traveller[] {
  return everyone
    .flatMap(({ id, card, brief }) =>
      brief?.day && !card.memorial ? { id, name: card.name, day: brief.day } : [],
    )
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

export function viewOf(state: TableState, seats: Seats, sources: ViewSources): TableView {
  const { record, rules, rolls, seated, holder, now } = sources;
  const teammates = seated
    .flatMap((peer): Teammate | [] => {
      const { seat } = peer;
      if (seat.role === 'gm') return [];
      const { id, game, card, brief } = seat;
      const live = isLive(peer, now);
      const at = live ? 0 : peer.heardAt;
      return {
        id,
        game,
        card,
        brief,
        summary: summaryOf(card),
        at,
        isLive: live,
        isByLink: cameByLink(seat),
      };
    })
    .toSorted((a, b) => a.card.name.localeCompare(b.card.name));
  const own = { id: record.id, card: record.summary, brief: rules.brief?.(record.sheet) };
  const gm = seated.find(({ seat }) => seat === seats.gm);
  const requestSources = { state, rules, sheet: record.sheet, seats, heldBack: sources.heldBack };
  const sheets = seats.seated.flatMap((seat) => {
    const parcel = parcelIn(seat, 'sheet') ?? parcelIn(seat, 'no room');
    return parcel ? [[seat.id, parcel] as const] : [];
  });
  const isHandoutId = (id: string): boolean =>
    state.requests.some((each) => each.id === id && isHandout(each));
  const isHeld = holder === 'this page';
  // A page that does not hold the seat shows the rolls of the page that does.
  const ownRolls = (isHeld ? undefined : seats.former.at(-1)?.rolls) ?? rolls;
  return {
    ...requestsViewOf(requestSources),
    ...handoutsViewOf(requestSources),
    showsSheet: Boolean(state.showsSheet),
    sheets: Object.fromEntries(sheets),
    offers: offersHere(state),
    uploading: state.uploads?.map(({ picture }) => picture) ?? [],
    ...(!isHeld && { inbox: [], questions: [], undelivered: [], takenBack: [] }),
    role: rules.board ? 'gm' : 'player',
    place: state.at ? { ...state.at, hasRelay: Boolean(state.at.invite.relay) } : null,
    left: state.at ? null : sources.left,
    holder,
    connection: sources.connection,
    warnings: warningsOf(seats, { ...sources, heldBack: sources.heldBack.filter((id) => !isHandoutId(id)) }),
    // An organizer whose character has died goes on as its replacement.
    organizerHasLeft:
      sources.organizerHasLeft && !state.at?.isOrganizer && !seated.some(({ seat }) => seat.isOrganizer),
    teammates,
    gm: gm ? { id: gm.seat.id, isLive: isLive(gm, now) } : null,
    board: seats.gm?.board,
    party: partyOf([...teammates, own]),
    groupActions: groupActionsOf(own, teammates),
    feed: feedOf([
      { id: record.id, name: record.summary.name, rolls: ownRolls },
      ...seated.map(({ seat: { id, card, rolls: theirs } }) => ({ id, name: card.name, rolls: theirs })),
    ]),
    now: teammates.every((each) => each.isLive) ? 0 : now,
    squad: squadViewOf(state, seats, sources),
  };
}
