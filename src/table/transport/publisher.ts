import { dequal } from 'dequal/lite';
import { newId } from '../../storage/records';
import { fitSeat, type Fitted } from '../protocol/fit';
import type { Invite } from '../protocol/invite';
import { HEARTBEAT_MS, isLive, type Room } from '../protocol/room';
import { sealOf, type Seal } from '../protocol/sealing';
import { compareClaims, isNewer, type Claim, type Seat, type SeatContent } from '../protocol/seat';
import { otherSideOf } from '../requests/request';
import type { Connect, Connection, ConnectionState } from './connection';

export interface PublisherListener {
  now(): number;
  /** The connection has opened, and the relay has given the seat that it kept for this character. */
  opened(): void;
  /** The last seat that was published has come back from the relay. */
  echoed(seat: Seat): void;
  /** A seat has come, or the connection's state has changed. */
  changed(): void;
}

/** Publishes one character's seat at one table, and puts the seats that arrive in that table's room. */
export class Publisher {
  state: ConnectionState = 'connecting';
  /** A phone at the table has a newer version, whose seat this one cannot read. */
  hasHeardNewer = false;
  fitted: Omit<Fitted, 'seat'> = { heldBack: [], isSquadLeftOut: false };
  readonly secretKey: string;
  private visit = newId();
  private isOpen = false;
  private published: { content: object; at: number } | null = null;
  private isDue = false;
  /** Who was live when the seat was last considered. */
  private live: string[] = [];
  private readonly freed = new Set<Seat>();
  private readonly room: Room;
  private readonly seal: Seal;
  private readonly connection: Connection;
  private readonly listener: PublisherListener;

  constructor(room: Room, invite: Invite, secretKey: string, connect: Connect, listener: PublisherListener) {
    this.room = room;
    this.secretKey = secretKey;
    this.listener = listener;
    const seal = (this.seal = sealOf(invite.secret, secretKey));
    this.connection = connect(
      { relay: invite.relay, room: seal.room, ownTopic: seal.topicOf(room.owner) },
      {
        opened: () => {
          this.visit = newId();
          this.isOpen = this.isDue = true;
          listener.opened();
        },
        changed: (state) => {
          if (state === this.state) return;
          this.state = state;
          if (state !== 'live' && state !== 'listening') this.lose();
          listener.changed();
        },
        received: (envelope, isFresh) => this.receive(seal.open(envelope), isFresh),
      },
    );
  }

  /** Publishes if the seat has changed, if another seat needs to hear it, or if a heartbeat is due. */
  publish(content: SeatContent, claim: Claim): void {
    if (!this.isOpen) return;
    const { room } = this;
    const now = this.listener.now();
    const keyOf = (id: string): string | undefined => room.peers.get(id)?.seat.publicKey;
    const readers = [
      ...content.requests.map((each) => otherSideOf(each).id),
      ...(content.parcels ?? []).map(({ to }) => to),
    ];
    const live = room.seated.flatMap((peer) => (isLive(peer, now) ? peer.seat.id : []));
    // A request that was held back for lack of room is sent as soon as its receiver is live again.
    const awaited = content.requests.flatMap(({ id, to }) => (this.fitted.heldBack.includes(id) ? to : []));
    const isRoomDue = awaited.some((id) => live.includes(id) && !this.live.includes(id));
    this.live = live;
    const telling = { ...content, updatedAt: 0, claim, keys: readers.map(keyOf) };
    const isHeartbeat = !this.isDue && !isRoomDue && dequal(telling, this.published?.content);
    if (isHeartbeat && Math.abs(now - (this.published?.at ?? 0)) < HEARTBEAT_MS) return;
    this.published = { content: telling, at: now };
    this.isDue = false;
    const { seat, ...fitted } = fitSeat(room.nextSeat(content, claim, this.visit, now), room.seats, live);
    this.fitted = fitted;
    this.connection.send({ ...this.seal.close(seat, keyOf), isHeartbeat });
  }

  /** Has the next `publish` go even if nothing has changed. */
  insist(): void {
    this.isDue = true;
  }

  /** Gives up a teammate's place at the relay. This seat then tells latecomers that they have gone. */
  free(seat: Seat): void {
    if (this.freed.has(seat)) return;
    this.freed.add(seat);
    this.connection.clear(this.seal.topicOf(seat.id));
    this.insist();
  }

  close(): void {
    this.connection.close();
    this.lose();
  }

  private lose(): void {
    this.isOpen = false;
    this.room.loseTouch();
  }

  private receive(seat: Seat | 'too new' | null, isFresh: boolean): void {
    if (!seat) return;
    const { room, listener } = this;
    if (seat === 'too new') {
      this.hasHeardNewer = true;
      return listener.changed();
    }
    const own = room.own?.version;
    if (seat.visit === this.visit)
      return own && !isNewer(own, seat.version) ? listener.echoed(seat) : undefined;
    const visitBefore = room.peers.get(seat.id)?.seat.visit;
    const isLatest = room.take(seat, isFresh, listener.now());
    if (seat.id === room.owner) {
      // The relay now keeps that seat, from a device that has lost its claim or a page that has closed.
      const isOutranked = own !== undefined && compareClaims(seat.version, own) < 0;
      this.isDue ||= isFresh && (isOutranked || (isLatest && seat.presence === 'away'));
    } else {
      // A newcomer needs to hear who is here, and a seat that others know a newer version of has to overtake that.
      const isBehind = room.highest !== undefined && isNewer(room.highest, own);
      // A device that has lost its claim learns so from this seat's `seen`, if the relay has forgotten the holder's seat.
      const known = room.peers.get(seat.id)?.seat.version;
      const isOusted = isFresh && known !== undefined && compareClaims(seat.version, known) < 0;
      this.isDue ||= isBehind || (isFresh && isLatest && seat.visit !== visitBefore) || isOusted;
    }
    listener.changed();
  }
}
