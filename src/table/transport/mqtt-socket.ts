import { Buffer } from 'buffer';
import mqttPacket, { type Packet } from 'mqtt-packet';
import { newId } from '../../storage/records';
import type { Envelope } from '../protocol/sealing';

/** Long enough for a page in the background, whose timers run once a minute. */
const KEEP_ALIVE_SECONDS = 45;
/** Longer than a heartbeat, so that a seated phone never needs a ping. */
const PING_AFTER_MS = 25_000;
/** How long the relay has to answer a ping or a message. */
export const REPLY_MS = 5000;
const SUBACK_FAILURE = 0x80;

// The library would otherwise make 65,536 buffers before it wrote the first packet.
mqttPacket.writeToStream.cacheNumbers = false;

/** Why a socket ended. An outage has none of these. */
export interface Ending {
  closeCode?: number;
  connackCode?: number;
  isSubscriptionRefused?: boolean;
}

export interface SocketEvents {
  subscribed(): void;
  received(envelope: Envelope, isRetained: boolean): void;
  /** Not called after `close`. */
  ended(ending: Ending): void;
}

/** One MQTT 3.1.1 session with one subscription, on one WebSocket. It never redials, and never sends a message twice. */
export class MqttSocket {
  hasOpened = false;
  private readonly socket: WebSocket;
  private readonly events: SocketEvents;
  private readonly listening = new AbortController();
  private lastId = 0;
  private onAcknowledged?: () => void;
  private pingTimer?: ReturnType<typeof setTimeout>;
  private replyTimer?: ReturnType<typeof setTimeout>;

  /** Throws if the browser will not connect to the address. A name and a password in it go into the CONNECT. */
  constructor(url: URL, filter: string, events: SocketEvents) {
    this.events = events;
    const login = url.username && {
      username: decodeURIComponent(url.username),
      password: Buffer.from(decodeURIComponent(url.password)),
    };
    const clientId = newId();
    const parser = mqttPacket.parser();
    parser.on('packet', (packet) => this.receive(packet));
    parser.on('error', () => this.end({}));

    const socket = (this.socket = new WebSocket(url, 'mqtt'));
    socket.binaryType = 'arraybuffer';
    const { signal } = this.listening;
    const connect = (): void => {
      this.hasOpened = true;
      this.send({ cmd: 'connect', clientId, clean: true, keepalive: KEEP_ALIVE_SECONDS, ...login });
      // MQTT lets a client go on without waiting for the CONNACK, which saves a round trip.
      this.send({ cmd: 'subscribe', messageId: this.nextId(), subscriptions: [{ topic: filter, qos: 1 }] });
    };
    socket.addEventListener('open', connect, { signal });
    socket.addEventListener('message', ({ data }) => parser.parse(Buffer.from(data)), { signal });
    socket.addEventListener('close', ({ code }) => this.end({ closeCode: code }), { signal });
    // A browser that blocks an address may report only an error.
    socket.addEventListener('error', () => this.hasOpened || this.end({}), { signal });
  }

  /** Sends at QoS 1. Only the latest message's acknowledgement is waited for. */
  publish({ topic, payload }: Envelope, retain: boolean, onAcknowledged: () => void): void {
    this.onAcknowledged = onAcknowledged;
    const messageId = this.nextId();
    this.send({
      cmd: 'publish',
      topic,
      payload: Buffer.from(payload),
      qos: 1,
      retain,
      dup: false,
      messageId,
    });
  }

  close(): void {
    this.listening.abort();
    clearTimeout(this.pingTimer);
    clearTimeout(this.replyTimer);
    this.socket.close();
  }

  private get isClosed(): boolean {
    return this.listening.signal.aborted;
  }

  private end(ending: Ending): void {
    if (this.isClosed) return;
    this.close();
    this.events.ended(ending);
  }

  private nextId(): number {
    return (this.lastId = (this.lastId % 0xffff) + 1);
  }

  private send(packet: Packet): void {
    if (this.isClosed) return;
    this.socket.send(Uint8Array.from(mqttPacket.generate(packet)));
    clearTimeout(this.pingTimer);
    this.pingTimer = setTimeout(() => {
      this.send({ cmd: 'pingreq' });
      this.replyTimer = setTimeout(() => this.end({}), REPLY_MS);
    }, PING_AFTER_MS);
  }

  private receive(packet: Packet): void {
    if (this.isClosed) return;
    clearTimeout(this.replyTimer);
    if (packet.cmd === 'connack') {
      if (packet.returnCode) this.end({ connackCode: packet.returnCode });
    } else if (packet.cmd === 'suback') {
      if (packet.granted.some((code) => code === SUBACK_FAILURE)) this.end({ isSubscriptionRefused: true });
      else this.events.subscribed();
    } else if (packet.cmd === 'puback') {
      if (packet.messageId === this.lastId) this.onAcknowledged?.();
    } else if (packet.cmd === 'publish') {
      if (packet.qos > 0) this.send({ cmd: 'puback', messageId: packet.messageId });
      this.events.received({ topic: packet.topic, payload: Buffer.from(packet.payload) }, packet.retain);
    }
  }
}
