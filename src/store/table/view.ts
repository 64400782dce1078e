import { dequal } from 'dequal/lite';
import type { StoreApi } from 'zustand';
import type { Board, Brief } from '../../rules/core/table/board';
import type { Teammate } from '../../storage/records';
import { isWaiting } from '../../table/requests/answers';
import { feedOf, type FeedLine } from '../../table/feed';
import type { ConnectionState } from '../../table/transport/connection';
import { isLive, type Room } from '../../table/protocol/room';
import type { Agreed, Seat } from '../../table/protocol/seat';
import type { SharedPart } from './shared-squad';
import type { Speaker, Trouble } from './publisher';

export interface Seated extends Teammate {
  isLive: boolean;
  brief?: Brief;
}

/** What the panels draw of a table. */
export interface TableView extends Trouble {
  line: ConnectionState | 'no storage';
  /** By name. `at` is when each was last heard from. */
  seated: Seated[];
  feed: FeedLine[];
  /** For the ages of cards. It moves on only while there is one that is not live. */
  now: number;
  /** A shared part to join. */
  offered: Agreed | undefined;
  /** The teammates who have the same shared part. */
  sharers: { id: string; name: string }[];
  /** The ids of the requests whose senders, as far as is known, are still waiting. */
  awaited: string[];
  hostHasLeft: boolean;
  /** What the GM shows the players, and the seat that it is from. */
  board: Board | undefined;
  gm: string | undefined;
}

export function cardOf({ id, game, card, updatedAt }: Seat, heardAt: number): Teammate {
  return { id, game, at: heardAt, updatedAt, summary: card };
}

interface Sources {
  room: Room;
  speaker: Speaker;
  shared: SharedPart | undefined;
  gm: Seat | undefined;
  own: Pick<Seat, 'id' | 'card' | 'rolls'>;
  now: number;
}

export function viewOf({ room, speaker, shared, gm, own, now }: Sources): TableView {
  const peers = [...room.peers.values()].filter(({ seat }) => room.isSeated(seat));
  const seated = peers
    .map((peer) => {
      const live = isLive(peer, now);
      return {
        ...cardOf(peer.seat, live ? 0 : peer.heardAt),
        updatedAt: undefined,
        isLive: live,
        brief: peer.seat.brief,
      };
    })
    .toSorted((a, b) => a.summary.name.localeCompare(b.summary.name));
  return {
    newer: speaker.trouble.newer,
    tooLarge: speaker.trouble.tooLarge,
    line: speaker.state,
    hostHasLeft: room.seats.some(({ isHost, presence }) => isHost && presence === 'left'),
    seated,
    feed: feedOf([own, ...peers.map(({ seat }) => seat)]),
    now: seated.every((each) => each.isLive) ? 0 : now,
    awaited: peers.flatMap(({ seat }) => seat.deals.filter(isWaiting).map((deal) => deal.id)),
    board: gm?.board,
    gm: gm?.id,
    offered: shared?.offered,
    sharers: shared?.members.map(({ id, card }) => ({ id, name: card.name })) ?? [],
  };
}

/** Only what has changed is drawn again. */
export function showChanges(state: StoreApi<TableView>, view: TableView): void {
  const before: Record<string, unknown> = { ...state.getState() };
  const changed = Object.entries(view).filter(([key, value]) => !dequal(value, before[key]));
  if (changed.length > 0) state.setState(Object.fromEntries(changed));
}
