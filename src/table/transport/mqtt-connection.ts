import type { Envelope } from '../protocol/sealing';
import type {
  Connect,
  Connection,
  ConnectionEvents,
  ConnectionState,
  Outgoing,
  RelayAddress,
} from './connection';
import { isMixedContentError, watchMixedContent } from './mixed-content';
import { MqttSocket, REPLY_MS, type Ending } from './mqtt-socket';
import { socketUrlOf } from './relay-address';

/** The least time between two messages, which keeps a burst of taps under a host's flood limit. */
const GAP_MS = 70;
/** The time allowed from opening the socket to the SUBACK. */
const ATTEMPT_MS = 8000;
/** MQTT does not say that a topic has no retained message, so `opened` waits this long for one. */
const RETAINED_MS = 300;
const CLOSING_MS = 3000;

const OUTAGE_RETRY_MS = 1500;
const REFUSAL_RETRY_MS = 6000;
/** The wait doubles between these, since a broker such as EMQX can ban a client that tries 15 times a minute. */
const UNAUTHORIZED_RETRY_MS = { first: 15_000, most: 60_000 };

/** A host gives its reason in the WebSocket's close code. Other brokers only hang up. */
const CLOSE_CODES: Record<number, ConnectionState> = {
  4000: 'refused',
  4001: 'refused',
  4002: 'room full',
  4003: 'relay full',
  4005: 'relay full',
};
/** Code 3, "server unavailable", is an outage. */
const CONNACK_CODES: Record<number, ConnectionState> = {
  1: 'refused',
  2: 'refused',
  4: 'not authorized',
  5: 'not authorized',
};

function causeOf({ closeCode = 0, connackCode = 0, isSubscriptionRefused }: Ending): ConnectionState {
  return isSubscriptionRefused
    ? 'refused'
    : (CLOSE_CODES[closeCode] ?? CONNACK_CODES[connackCode] ?? 'unreachable');
}

/** Varies a wait by up to a quarter either way, so that a table's phones do not all reconnect at once. */
const jittered = (ms: number): number => ms * (0.75 + Math.random() / 2);

const isSame = (a: Envelope, b: Envelope): boolean =>
  a.topic === b.topic &&
  a.payload.length === b.payload.length &&
  a.payload.every((byte, index) => byte === b.payload[index]);

/** One attempt to connect, which lasts until its socket closes. */
interface Attempt {
  socket?: MqttSocket;
  stage: 'connecting' | 'subscribed' | 'open';
  hasOwnSeat: boolean;
  /** A teammate has had the relay forget this seat, so the next one is retained even if it is a heartbeat. */
  isSeatCleared?: boolean;
  /** A message is on its way, or the gap after it has yet to pass. */
  isBusy: boolean;
  /** The seat that has yet to come back. */
  sent?: { envelope: Envelope; at: number; isAcknowledged: boolean };
}

class MqttConnection implements Connection {
  private readonly address: RelayAddress;
  private readonly events: ConnectionEvents;
  private readonly clears = new Set<string>();
  private readonly isBlocked: () => boolean;
  private waiting?: Outgoing;
  private attempt?: Attempt;
  private state: ConnectionState = 'connecting';
  /** The last attempt got as far as sending a seat, and was refused then. */
  private wasSeatRefused = false;
  private unauthorizedWait = UNAUTHORIZED_RETRY_MS.first;
  /** The connection waits for one thing at a time: a redial, a SUBACK, a reply or the end of a gap. */
  private timer?: ReturnType<typeof setTimeout>;
  private closing?: ReturnType<typeof setTimeout>;
  private isClosed = false;

  constructor(address: RelayAddress, events: ConnectionEvents) {
    this.address = address;
    this.events = events;
    this.isBlocked = watchMixedContent(address.relay);
    addEventListener('online', this.onOnline);
    this.startAttempt();
  }

  send(envelope: Outgoing): void {
    if (this.isClosed) return;
    this.clears.delete(envelope.topic);
    // A heartbeat that takes the place of an unsent change carries that change, so the relay must keep it.
    this.waiting = this.waiting && !this.waiting.isHeartbeat ? { ...envelope, isHeartbeat: false } : envelope;
    this.sendNext();
  }

  clear(topic: string): void {
    if (this.isClosed) return;
    this.clears.add(topic);
    if (!this.attempt && this.state === 'room full') this.startAttempt();
    else this.sendNext();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    removeEventListener('online', this.onOnline);
    if (this.attempt && (this.attempt.sent || this.waiting || this.clears.size > 0))
      this.closing = setTimeout(() => this.hangUp(), CLOSING_MS);
    else this.hangUp();
  }

  /** After a change of network, the old socket is dead and does not know it. */
  private readonly onOnline = (): void => {
    if (this.state === 'not authorized') return;
    this.hangUp();
    this.startAttempt();
    if (this.state === 'live' || this.state === 'listening') this.report('connecting');
  };

  private report(state: ConnectionState): void {
    if (state === this.state || this.isClosed) return;
    this.state = state;
    this.events.changed(state);
  }

  private after(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, ms);
  }

  private hangUp(): void {
    const socket = this.attempt?.socket;
    if (this.attempt) this.waiting = undefined;
    this.attempt = undefined;
    clearTimeout(this.timer);
    clearTimeout(this.closing);
    socket?.close();
  }

  private fail(cause: ConnectionState, wait: number = this.waitAfter(cause)): void {
    this.wasSeatRefused = cause !== 'unreachable' && this.attempt?.sent !== undefined;
    this.hangUp();
    if (this.isClosed) return;
    this.after(wait, () => this.startAttempt());
    this.report(cause);
  }

  private waitAfter(cause: ConnectionState): number {
    if (cause !== 'not authorized')
      return jittered(cause === 'unreachable' ? OUTAGE_RETRY_MS : REFUSAL_RETRY_MS);
    const wait = this.unauthorizedWait;
    this.unauthorizedWait = Math.min(wait * 2, UNAUTHORIZED_RETRY_MS.most);
    return jittered(wait);
  }

  private startAttempt(): void {
    const attempt: Attempt = { stage: 'connecting', hasOwnSeat: false, isBusy: false };
    this.attempt = attempt;
    this.after(ATTEMPT_MS, () => this.fail('unreachable'));
    try {
      attempt.socket = new MqttSocket(socketUrlOf(this.address), `${this.address.room}/+`, {
        subscribed: () => this.onSubscribed(attempt),
        received: (envelope, isRetained) => this.onMessage(attempt, envelope, !isRetained),
        ended: (ending) =>
          this.fail(!attempt.socket?.hasOpened && this.isBlocked() ? 'insecure' : causeOf(ending)),
      });
    } catch (error) {
      this.after(0, () => this.fail(isMixedContentError(error) ? 'insecure' : 'unreachable'));
    }
  }

  private onSubscribed(attempt: Attempt): void {
    attempt.stage = 'subscribed';
    this.unauthorizedWait = UNAUTHORIZED_RETRY_MS.first;
    this.after(attempt.hasOwnSeat ? 0 : RETAINED_MS, () => this.open(attempt));
    if (!this.wasSeatRefused) this.report('listening');
  }

  private open(attempt: Attempt): void {
    attempt.stage = 'open';
    clearTimeout(this.timer);
    // A refusal stays on show while the next seat is tried, or the status would flicker with each attempt.
    if (this.wasSeatRefused) this.after(REPLY_MS, () => this.report('listening'));
    // Sending is held during `opened`, so that only the last seat that it gives goes out.
    attempt.isBusy = true;
    if (!this.isClosed) this.events.opened();
    attempt.isBusy = false;
    this.sendNext();
  }

  private onMessage(attempt: Attempt, envelope: Envelope, isFresh: boolean): void {
    if (!this.isClosed) this.events.received(envelope, isFresh);
    if (this.attempt !== attempt || envelope.topic !== this.address.ownTopic) return;
    attempt.hasOwnSeat = true;
    attempt.isSeatCleared ||= envelope.payload.length === 0;
    if (attempt.stage === 'subscribed') return this.open(attempt);
    const { sent } = attempt;
    if (!sent || !isSame(sent.envelope, envelope)) return;
    attempt.sent = undefined;
    this.wasSeatRefused = false;
    this.rest(attempt, sent.at);
    this.report('live');
  }

  private rest(attempt: Attempt, sentAt: number): void {
    this.after(Math.max(0, sentAt + GAP_MS - performance.now()), () => {
      attempt.isBusy = false;
      if (this.wasSeatRefused) this.after(REPLY_MS, () => this.report('listening'));
      this.sendNext();
    });
  }

  private sendNext(): void {
    const { attempt, waiting } = this;
    if (attempt?.stage !== 'open' || attempt.isBusy) return;
    const at = performance.now();
    // Clears go first, to make room for the seat. A clear of the seat's own topic was made after it, and follows it.
    const topic = [...this.clears].find((each) => each !== waiting?.topic);
    if (topic !== undefined) {
      this.publish(attempt, { topic, payload: new Uint8Array() }, () => {
        this.clears.delete(topic);
        this.rest(attempt, at);
      });
    } else if (waiting) {
      const sent = { envelope: waiting, at, isAcknowledged: false };
      this.waiting = undefined;
      attempt.sent = sent;
      const isHeartbeat = waiting.isHeartbeat && !attempt.isSeatCleared;
      attempt.isSeatCleared = false;
      this.publish(attempt, { ...waiting, isHeartbeat }, () => (sent.isAcknowledged = true));
    } else if (this.isClosed) this.hangUp();
  }

  private publish(
    attempt: Attempt,
    { isHeartbeat, ...envelope }: Outgoing,
    onAcknowledged: () => void,
  ): void {
    attempt.isBusy = true;
    // MQTT 3.1.1 lets a broker acknowledge a message and drop it, as Mosquitto does under a wrong ACL.
    this.after(REPLY_MS, () => this.fail(attempt.sent?.isAcknowledged ? 'refused' : 'unreachable', 0));
    attempt.socket?.publish(envelope, !isHeartbeat, onAcknowledged);
  }
}

export const connect: Connect = (address, events) => new MqttConnection(address, events);
