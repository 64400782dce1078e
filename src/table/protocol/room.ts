import * as v from 'valibot';
import { timeSchema } from '../../storage/records';
import { isLater, MOST_SEATS, numbersById, seatSchema, type Seat } from './seat';

/** A phone speaks this often when nothing changes, and is away once it has missed two turns. */
export const HEARTBEAT_MS = 20_000;
export const SILENCE_MS = 50_000;

/** A number from here up leaves no room to count on from. */
const HIGHEST_BELIEVED = 2 ** 52;

const peerSchema = v.object({ seat: seatSchema, heardAt: timeSchema });

export interface Peer extends v.InferOutput<typeof peerSchema> {
  /** It came as it was sent, and not out of the relay's memory, a link or storage. */
  isFresh?: boolean;
}

const storedSchema = v.object({
  secret: v.nullable(v.string()),
  own: v.nullable(seatSchema),
  peers: v.array(peerSchema),
  gone: numbersById,
});

/** The latest of every seat that one character has seen. */
export class Room {
  readonly peers = new Map<string, Peer>();
  /** For each seat that has left, its last sequence number. */
  gone: Record<string, number> = {};
  /** The character's own latest seat, whichever page or device made it. */
  own: Seat | null = null;
  /** The highest number that any seat has given the character's own. */
  sequence = 0;
  /** That of the table which these seats are at. */
  secret: string | null = null;
  private readonly id: string;

  constructor(id: string, stored?: unknown) {
    this.id = id;
    this.restore(stored);
  }

  /** Takes up what was stored. A seat that has come since is kept. */
  restore(stored: unknown): void {
    if (!v.is(storedSchema, stored)) return;
    Object.assign(this, {
      secret: stored.secret,
      own: stored.own,
      gone: stored.gone,
      sequence: stored.own?.sequence ?? 0,
    });
    for (const peer of stored.peers)
      if (isLater(peer.seat, this.peers.get(peer.seat.id)?.seat)) this.peers.set(peer.seat.id, peer);
  }

  get seats(): Seat[] {
    return [...this.peers.values()].map(({ seat }) => seat);
  }

  get stored(): v.InferOutput<typeof storedSchema> {
    const peers = [...this.peers.values()].map(({ seat, heardAt }) => ({ seat, heardAt }));
    return { secret: this.secret, own: this.own, peers, gone: this.gone };
  }

  get seen(): Record<string, number> {
    return Object.fromEntries(this.seats.map(({ id, sequence }) => [id, sequence]));
  }

  /** Another table has other people at it. */
  moveTo(secret: string | null): void {
    if (secret === this.secret) return;
    this.peers.clear();
    Object.assign(this, { secret, gone: {} });
  }

  /** Gives whether the seat is later than any of that character's so far. */
  take(seat: Seat, isFresh: boolean, now: number): boolean {
    const { id, sequence } = seat;
    const told = [seat.seen[this.id] ?? 0, seat.gone[this.id] ?? 0].filter((each) => each < HIGHEST_BELIEVED);
    this.sequence = Math.max(this.sequence, ...told);
    for (const [each, last] of Object.entries(seat.gone)) this.dismiss(each, last);
    if (id === this.id) {
      this.sequence = Math.max(this.sequence, sequence);
      if (!isLater(seat, this.own)) return false;
      this.own = seat;
      return true;
    }
    const known = this.peers.get(id);
    if (!isLater(seat, known?.seat) || (!known && this.peers.size >= 2 * MOST_SEATS)) return false;
    // One that waited somewhere is dated by its own clock, within what this phone knows to be possible.
    const heardAt = isFresh ? now : Math.min(now, Math.max(seat.at, known?.heardAt ?? 0));
    this.peers.set(id, { seat, heardAt, isFresh });
    if (seat.presence === 'left') this.dismiss(id, sequence);
    return true;
  }

  /** Takes a seat from the table until it speaks again. What it last said of its requests still counts. */
  dismiss(id: string, sequence: number): void {
    if (id === this.id || sequence <= (this.gone[id] ?? -1)) return;
    const others = Object.entries(this.gone).filter(([each]) => each !== id);
    this.gone = Object.fromEntries([...others.slice(1 - 2 * MOST_SEATS), [id, sequence]]);
    const departed = this.seats.filter((seat) => !this.isSeated(seat));
    for (const seat of departed.slice(0, -MOST_SEATS / 2)) this.peers.delete(seat.id);
  }

  isSeated({ id, sequence }: Seat): boolean {
    return sequence > (this.gone[id] ?? -1);
  }

  /** With the connection gone, nobody can be known to be there. */
  loseTouch(): void {
    for (const peer of this.peers.values()) peer.isFresh = false;
  }
}

export function isLive({ seat, heardAt, isFresh }: Peer, now: number): boolean {
  return Boolean(isFresh) && seat.presence === 'here' && Math.abs(now - heardAt) < SILENCE_MS;
}
