import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, hex } from '@scure/base';
import { MOST_BYTES, readSeat, type Seat } from './seat';

export interface Envelope {
  topic: string;
  payload: Uint8Array;
}

export interface Seal {
  /** The topic that a table's seats are under. */
  room: string;
  topicOf(id: string): string;
  close(seat: Seat): Envelope;
  /** Null for whatever is not a seat of this table, in its own place. */
  open(envelope: Envelope): Seat | 'too new' | null;
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** All that the relay sees is derived from the secret, so it learns neither that nor a character's id. */
export function sealOf(secret: string): Seal {
  const derived = (purpose: string, length: number): Uint8Array =>
    hkdf(sha256, base64urlnopad.decode(secret), undefined, bytesOf(`dogtag ${purpose}`), length);
  const key = derived('key', 32);
  const room = `dogtag/${hex.encode(derived('room', 16))}`;
  const topics = new Map<string, string>();
  function topicOf(id: string): string {
    const topic = topics.get(id) ?? `${room}/${hex.encode(derived(`seat ${id}`, 8))}`;
    topics.set(id, topic);
    return topic;
  }
  const cipher = managedNonce(xchacha20poly1305);

  return {
    room,
    topicOf,
    close(seat) {
      const topic = topicOf(seat.id);
      return { topic, payload: cipher(key, bytesOf(topic)).encrypt(bytesOf(JSON.stringify(seat))) };
    },
    open({ topic, payload }) {
      if (payload.length > MOST_BYTES) return null;
      try {
        const seat = readSeat(
          JSON.parse(new TextDecoder().decode(cipher(key, bytesOf(topic)).decrypt(payload))),
        );
        return seat === 'too new' || (seat && topicOf(seat.id) === topic) ? seat : null;
      } catch {
        return null;
      }
    },
  };
}
