import { atTable, farewellSeat, type SeatSource } from '../../table/own-seat';
import type { Room } from '../../table/protocol/room';
import type { SeatContent } from '../../table/protocol/seat';
import { isSettled, otherSideOf } from '../../table/requests/request';
import type { TableState } from '../../table/state';
import type { Connect } from '../../table/transport/connection';
import { Publisher, type PublisherListener } from '../../table/transport/publisher';

/** One character's connections: to its own table, and to each table that it has left and still has to settle with. */
export class Publishers {
  private readonly byRoom = new Map<Room, Publisher>();
  private readonly connect: Connect;
  private readonly listener: PublisherListener;

  constructor(connect: Connect, listener: PublisherListener) {
    this.connect = connect;
    this.listener = listener;
  }

  get isEmpty(): boolean {
    return this.byRoom.size === 0;
  }

  of(room: Room | undefined): Publisher | undefined {
    return room && this.byRoom.get(room);
  }

  /** Opens and closes connections, so that there is one for each of these rooms that has a relay. */
  connectTo(rooms: readonly Room[], { secretKey }: Pick<TableState, 'secretKey'>): void {
    for (const [room, publisher] of this.byRoom) {
      if (rooms.includes(room) && publisher.secretKey === secretKey) continue;
      publisher.close();
      this.byRoom.delete(room);
    }
    for (const room of rooms) {
      const invite = room.place?.invite;
      if (!invite?.relay || !secretKey || this.byRoom.has(room)) continue;
      const echoed: PublisherListener['echoed'] = (seat) => {
        room.isFarewellHeard = seat.presence === 'left';
        this.listener.echoed(seat);
      };
      this.byRoom.set(
        room,
        new Publisher(room, invite, secretKey, this.connect, { ...this.listener, echoed }),
      );
    }
  }

  /** Whether the character has yet to say that it has left this room, or to settle a request there. */
  hasBusinessIn(room: Room, { requests }: TableState): boolean {
    const isAwaited = this.byRoom.has(room) && Boolean(room.own?.waitsFor?.length);
    const isUnsettled = requests.some((request) => request.table === room.tableId && !isSettled(request));
    // Even if this page has published nothing there, another tab or device may have.
    return !room.isFarewellHeard || isAwaited || isUnsettled;
  }

  /** Publishes `content` in the character's own room, and a farewell in any other. */
  publish(current: Room, content: SeatContent, source: SeatSource): void {
    const { holder, requests, owner } = source.state;
    if (!holder) return;
    for (const [room, publisher] of this.byRoom)
      publisher.publish(room === current ? atTable(content, room) : farewellSeat(source, room), holder);

    // The relay keeps the seat of someone who has left until nobody needs its answers.
    for (const seat of current.seats) {
      const isOpen = (): boolean =>
        !seat.requests.every(isSettled) ||
        requests.some((each) => otherSideOf(each).id === seat.id && !isSettled(each));
      if (seat.presence === 'left' && (seat.waitsFor ?? []).every((id) => id === owner && !isOpen()))
        this.byRoom.get(current)?.free(seat);
    }
  }
}
