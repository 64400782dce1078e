import { tableIdOf } from '../../storage/table-state';
import { isSettled } from '../requests/request';
import type { Membership } from '../state';
import { isNewer, SEAT_FORMAT, type Claim, type Seat, type SeatContent, type Version } from './seat';

/** A phone publishes this often when nothing changes, and counts as away once it has missed two turns. */
export const HEARTBEAT_MS = 20_000;
export const SILENCE_MS = 50_000;

/** A room with more seats than this forgets whichever it has gone longest without hearing. */
const MOST_PEERS = 32;
const MOST_FORMER = 4;

/** A number from here up leaves no room to count on from. */
const HIGHEST_BELIEVED = 2 ** 52;

export interface Peer {
  seat: Seat;
  heardAt: number;
  /** How this page came by the seat, if not from storage: as it was sent, or out of a link or the relay's memory. */
  source?: 'fresh' | 'kept';
}

/** The latest of every seat that one character has seen at one table, or with a null `place` at none. */
export class Room {
  readonly peers = new Map<string, Peer>();
  /** For each seat that has left or been put away, its last version. */
  gone: Record<string, Version> = {};
  /** The seat that this device last made. */
  own: Seat | null = null;
  /** The character's own seats that this page did not make. */
  former: Seat[] = [];
  /** The newest version of the character's own seat that anyone is known to have. */
  highest: Version | undefined;
  /** The character has left, and its last seat has reached the relay. */
  isFarewellHeard = false;
  readonly owner: string;
  readonly place: Membership | null;

  constructor(owner: string, place: Membership | null) {
    this.owner = owner;
    this.place = place;
  }

  get tableId(): string | null {
    return this.place && tableIdOf(this.place.invite);
  }

  get seats(): Seat[] {
    return [...this.peers.values()].map(({ seat }) => seat);
  }

  get seated(): Peer[] {
    return [...this.peers.values()].filter(({ seat }) => this.isSeated(seat));
  }

  /** Makes the character's next seat. The clock only gives it a head start on a former seat that it has not heard of. */
  nextSeat(content: SeatContent, claim: Claim, visit: string, now: number): Seat {
    const version = { ...claim, sequence: Math.max((this.highest?.sequence ?? 0) + 1, now) };
    const seen = Object.fromEntries(this.seats.map((seat) => [seat.id, seat.version]));
    this.noteOwnVersion(version);
    return (this.own = { ...content, format: SEAT_FORMAT, version, visit, at: now, seen, gone: this.gone });
  }

  /** Gives whether the seat is newer than any of that character's so far. */
  take(seat: Seat, isFresh: boolean, now: number): boolean {
    const { id, version } = seat;
    for (const told of [seat.seen[this.owner], seat.gone[this.owner]]) this.noteOwnVersion(told);
    for (const [each, last] of Object.entries(seat.gone)) this.dismiss(each, last);
    if (id === this.owner) return this.takeFormer(seat);

    const known = this.peers.get(id);
    if (!isNewer(version, known?.seat.version)) {
      if (known && !isNewer(known.seat.version, version)) known.source ??= 'kept';
      return false;
    }
    // A seat that has waited somewhere is dated by its own clock, within what this phone knows to be possible.
    const heardAt = isFresh ? now : Math.min(now, Math.max(seat.at, known?.heardAt ?? 0));
    if (!known) this.makeRoom();
    this.peers.set(id, { seat, heardAt, source: isFresh ? 'fresh' : 'kept' });
    if (seat.presence === 'left') this.dismiss(id, version);
    return true;
  }

  /** Takes a seat from the table until it publishes again. What it last said of its requests still counts. */
  dismiss(id: string, version: Version): void {
    if (id === this.owner || !isNewer(version, this.gone[id])) return;
    const others = Object.entries(this.gone).filter(([each]) => each !== id);
    this.gone = Object.fromEntries([...others.slice(1 - MOST_PEERS), [id, version]]);
  }

  /** With the connection gone, nobody can be known to be there. */
  loseTouch(): void {
    for (const peer of this.peers.values()) peer.source &&= 'kept';
  }

  private isSeated({ id, version }: Seat): boolean {
    return isNewer(version, this.gone[id]);
  }

  private noteOwnVersion(version: Version | undefined): boolean {
    const isBelievable = version && Math.max(version.claim, version.sequence) < HIGHEST_BELIEVED;
    if (!isBelievable || !isNewer(version, this.highest)) return false;
    this.highest = version;
    return true;
  }

  /** Even a seat that has lost its claim counts, since it may list a gift that the other device made. */
  private takeFormer(seat: Seat): boolean {
    const known = this.former.find(({ version }) => version.device === seat.version.device);
    const others = this.former.filter(({ visit }) => visit !== seat.visit);
    const same = this.former.find(({ visit }) => visit === seat.visit);
    if (isNewer(seat.version, same?.version)) {
      // An earlier seat of the same device makes way before another device's does.
      const spare = others.length < MOST_FORMER ? undefined : (known ?? others[0]);
      this.former = [...others.filter((each) => each !== spare), seat];
    }
    return this.noteOwnVersion(seat.version);
  }

  private makeRoom(): void {
    const worth = ({ seat }: Peer): number =>
      Number(this.isSeated(seat)) + 2 * Number(!seat.requests.every(isSettled));
    const [least] = [...this.peers.values()].toSorted((a, b) => worth(a) - worth(b) || a.heardAt - b.heardAt);
    if (least && this.peers.size >= MOST_PEERS) this.peers.delete(least.seat.id);
  }
}

export function isLive({ seat, heardAt, source }: Peer, now: number): boolean {
  return source === 'fresh' && seat.presence === 'here' && Math.abs(now - heardAt) < SILENCE_MS;
}
