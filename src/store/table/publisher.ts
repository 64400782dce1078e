import { dequal } from 'dequal/lite';
import { newId } from '../../storage/records';
import type { Invite } from '../../table/protocol/invite';
import type { Dial, Line, ConnectionState } from '../../table/transport/connection';
import { HEARTBEAT_MS, SILENCE_MS, type Room } from '../../table/protocol/room';
import { sealOf, type Envelope, type Seal } from '../../table/protocol/sealing';
import { MOST_BYTES, SEAT_FORMAT, type Seat } from '../../table/protocol/seat';

/** What a seat says, apart from what it takes to deliver that. */
export type Content = Omit<Seat, 'format' | 'sequence' | 'visit' | 'at' | 'updatedAt' | 'seen' | 'gone'>;

export interface Trouble {
  /** A phone at the table has a newer version, whose seat this one cannot read. */
  newer?: boolean;
  tooLarge?: boolean;
}

interface Listener {
  now(): number;
  content(): Content & Pick<Seat, 'updatedAt'>;
  /** A seat has come, or the state of the line has changed. */
  heard(seat?: Seat): void;
}

/** Says one character's seat to a relay, and hears the others. */
export class Speaker {
  state: ConnectionState = 'connecting';
  trouble: Trouble = {};
  private visit = newId();
  private connection: { line: Line; seal: Seal; invite: Invite } | null = null;
  private said: Content | null = null;
  private saidAt = 0;
  private mustSpeak = false;
  /** When another page of this character last spoke for it. */
  private relievedAt = -Infinity;
  private readonly room: Room;
  private readonly listener: Listener;

  constructor(room: Room, listener: Listener) {
    this.room = room;
    this.listener = listener;
  }

  /** With no invite it hangs up, and `parting` is its last word. */
  connect(dial: Dial, invite: Invite | undefined, parting: Seat['presence'] = 'away'): void {
    if (dequal(invite, this.connection?.invite)) return;
    if (this.connection) {
      if (parting === 'left' || !this.isRelieved) this.say({ ...this.listener.content(), presence: parting });
      this.connection.line.close();
      this.connection = null;
      this.room.loseTouch();
    }
    this.state = 'connecting';
    this.trouble = {};
    if (!invite?.relay) return;
    const seal = sealOf(invite.secret);
    const line = dial(invite.relay, seal.room, {
      opened: () => {
        this.visit = newId();
        this.relievedAt = -Infinity;
        this.mustSpeak = true;
        this.listener.heard();
      },
      changed: (state) => {
        if (state === this.state) return;
        this.state = state;
        if (state !== 'connected') this.room.loseTouch();
        this.listener.heard();
      },
      heard: (envelope, isFresh) => this.hear(seal.open(envelope), isFresh),
    });
    this.connection = { line, seal, invite };
  }

  /** Speaks if there is news, if it has been asked to, or if it has been silent for long enough. */
  speak(): void {
    if (!this.connection) return;
    const { updatedAt, ...content } = this.listener.content();
    const isDue = this.mustSpeak || Math.abs(this.listener.now() - this.saidAt) >= HEARTBEAT_MS;
    // A page that is out of sight has nothing to add to one that is in use.
    const hasNews = !dequal(content, this.said) && !(this.isRelieved && content.presence === 'away');
    if (hasNews || (isDue && !this.isRelieved)) this.say({ ...content, updatedAt });
  }

  /** Gives up a teammate's place at the relay. This seat then tells latecomers that they have gone. */
  free(id: string): void {
    this.connection?.line.clear(this.connection.seal.topicOf(id));
    this.mustSpeak = true;
  }

  /** The next seat, which is also what a link carries. */
  seatOf(content: Content & Pick<Seat, 'updatedAt'>): Seat {
    const { room } = this;
    const at = this.listener.now();
    // Its own clock only gives it a head start on a former self that it has not heard of.
    room.sequence = Math.max(room.sequence + 1, at);
    room.own = {
      ...content,
      format: SEAT_FORMAT,
      sequence: room.sequence,
      visit: this.visit,
      at,
      seen: room.seen,
      gone: room.gone,
    };
    return room.own;
  }

  private get isRelieved(): boolean {
    return Math.abs(this.listener.now() - this.relievedAt) < SILENCE_MS;
  }

  private say(told: Content & Pick<Seat, 'updatedAt'>): void {
    if (!this.connection) return;
    const { line, seal } = this.connection;
    const { updatedAt: _updatedAt, ...content } = told;
    Object.assign(this, {
      said: content,
      saidAt: this.listener.now(),
      mustSpeak: false,
      relievedAt: -Infinity,
    });
    const seat = this.seatOf(told);
    const fitting = (shorter: Partial<Seat>): Envelope | null => {
      const envelope = seal.close({ ...seat, ...shorter });
      return envelope.payload.length <= MOST_BYTES ? envelope : null;
    };
    const whole = fitting({}) ?? fitting({ rolls: [] });
    this.trouble = { ...this.trouble, tooLarge: !whole };
    const envelope =
      whole ??
      fitting({ rolls: [], shared: undefined }) ??
      fitting({ rolls: [], shared: undefined, deals: [] });
    if (envelope) line.send(envelope);
  }

  private hear(seat: Seat | 'too new' | null, isFresh: boolean): void {
    if (!seat || (seat !== 'too new' && seat.visit === this.visit)) return;
    if (seat === 'too new') {
      this.trouble = { ...this.trouble, newer: true };
      return this.listener.heard();
    }
    const { room } = this;
    const now = this.listener.now();
    const visitBefore = room.peers.get(seat.id)?.seat.visit;
    const isLater = room.take(seat, isFresh, now);
    if (seat.id === room.own?.id) {
      if (isLater && isFresh && seat.presence === 'here') this.relievedAt = now;
      else if (isLater)
        Object.assign(this, { relievedAt: -Infinity, mustSpeak: this.said?.presence !== 'away' });
    } else {
      if (isLater && seat.presence === 'left') this.free(seat.id);
      // A newcomer needs to hear who is here, and a phone that has fallen behind itself needs to hear how far.
      this.mustSpeak ||= (isFresh && seat.visit !== visitBefore) || room.sequence > (room.own?.sequence ?? 0);
    }
    this.listener.heard(seat);
  }
}
