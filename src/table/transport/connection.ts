import type { Envelope } from '../protocol/sealing';

export type ConnectionState =
  | 'connecting'
  | 'connected'
  | 'unreachable'
  /** The page is on HTTPS, and the relay is not. */
  | 'insecure'
  | 'room full'
  | 'relay full'
  | 'refused';

export interface ConnectionEvents {
  /** It has subscribed, for the first time or again. */
  opened(): void;
  changed(state: ConnectionState): void;
  /** `isFresh` is false for a message that the relay had kept. */
  heard(envelope: Envelope, isFresh: boolean): void;
}

/** A connection to one room of a relay, which keeps trying until it is closed. */
export interface Line {
  /** One that has yet to go gives way to this. */
  send(envelope: Envelope): void;
  /** Has the relay forget a seat, so that its place is free. */
  clear(topic: string): void;
  /** It hangs up once the last message has gone, or soon anyway. */
  close(): void;
}

export type Dial = (relay: string, room: string, events: ConnectionEvents) => Line;
