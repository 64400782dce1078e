import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, hex, utf8 } from '@scure/base';
import * as v from 'valibot';
import { tableIdOf } from '../../storage/table-state';
import { otherSideOf, requestSchema, type Request } from '../requests/request';
import { keySchema } from './keys';
import { parcelSchema, type Parcel } from './parcels';
import { readSeat } from './read-seat';
import { MOST_BYTES, MOST_PARCELS, MOST_REQUESTS, type Seat } from './seat';

export interface Envelope {
  topic: string;
  payload: Uint8Array;
}

export interface Seal {
  /** The topic that a table's seats are under. */
  room: string;
  topicOf(id: string): string;
  /** `keyOf` gives the public key of a teammate, whose requests are sealed a second time. */
  close(seat: Seat, keyOf: (id: string) => string | undefined): Envelope;
  /** Null for whatever is not a seat of this table, in its own place. The seat has only the requests that are sealed to or by the reader. */
  open(envelope: Envelope): Seat | 'too new' | null;
}

const cipher = managedNonce(xchacha20poly1305);
const { encode: toText, decode: toBytes } = base64urlnopad;

export const lock = (key: Uint8Array, topic: string, data: object): Uint8Array =>
  cipher(key, utf8.decode(topic)).encrypt(utf8.decode(JSON.stringify(data)));
export const unlock = (key: Uint8Array, topic: string, bytes: Uint8Array): unknown =>
  JSON.parse(utf8.encode(cipher(key, utf8.decode(topic)).decrypt(bytes)));

export const newSecretKey = (): string => toText(x25519.utils.randomSecretKey());

const publicKeys = new Map<string, string>();

/** Remembers its answers, since every seat that is published has the key. */
export function publicKeyOf(secretKey: string): string {
  const publicKey = publicKeys.get(secretKey) ?? toText(x25519.getPublicKey(toBytes(secretKey)));
  publicKeys.set(secretKey, publicKey);
  return publicKey;
}

/** The key that two seats share away from any table, for what goes by a code or a link. */
export const linkKeyOf = (secretKey: string, theirs: string): Uint8Array =>
  hkdf(
    sha256,
    x25519.getSharedSecret(toBytes(secretKey), toBytes(theirs)),
    undefined,
    utf8.decode('dogtag link'),
    32,
  );

/** Content that is sealed for one teammate alone, whose public key is `key`. */
const boxSchema = v.object({ key: keySchema, box: v.string() });
const mailSchema = v.object({ mail: v.pipe(v.array(boxSchema), v.maxLength(100)) });
const parcelMailSchema = v.object({ parcelMail: v.pipe(v.array(boxSchema), v.maxLength(MOST_PARCELS)) });

/** All that the relay sees is derived from the table's secret, so it learns neither that nor a character's id. `secretKey` is the reader's own. */
export function sealOf(secret: string, secretKey: string): Seal {
  const derived = (purpose: string, length: number, salt?: Uint8Array): Uint8Array =>
    hkdf(sha256, toBytes(secret), salt, utf8.decode(`dogtag ${purpose}`), length);
  const tableKey = derived('key', 32);
  const room = `dogtag/${hex.encode(derived('room', 16))}`;
  const ownKey = publicKeyOf(secretKey);
  const topics = new Map<string, string>();
  const pairKeys = new Map<string, Uint8Array>();

  function topicOf(id: string): string {
    const topic = topics.get(id) ?? `${room}/${hex.encode(derived(`seat ${id}`, 8))}`;
    topics.set(id, topic);
    return topic;
  }
  function pairKey(theirs: string): Uint8Array {
    const key =
      pairKeys.get(theirs) ??
      derived('mail', 32, x25519.getSharedSecret(toBytes(secretKey), toBytes(theirs)));
    pairKeys.set(theirs, key);
    return key;
  }

  function requestsIn(data: unknown, { publicKey }: Seat, topic: string): Request[] {
    if (!publicKey || !v.is(mailSchema, data)) return [];
    const requests = data.mail.flatMap(({ key, box }) => {
      if (![key, publicKey].includes(ownKey)) return [];
      return v.parse(
        v.array(requestSchema),
        unlock(pairKey(key === ownKey ? publicKey : key), topic, toBytes(box)),
      );
    });
    return requests.slice(0, MOST_REQUESTS);
  }

  function parcelsIn(data: unknown, { publicKey }: Seat, topic: string): Parcel[] {
    if (!publicKey || !v.is(parcelMailSchema, data)) return [];
    return data.parcelMail.flatMap(({ key, box }) => {
      const parcel = key === ownKey && unlock(pairKey(publicKey), topic, toBytes(box));
      return v.is(parcelSchema, parcel) ? parcel : [];
    });
  }

  return {
    room,
    topicOf,
    close(seat, keyOf) {
      const topic = topicOf(seat.id);
      // Requests for a teammate whose key is not known yet are sealed to the seat itself, for its other devices.
      const keyFor = (request: Request): string => keyOf(otherSideOf(request).id) ?? ownKey;
      const mail = [...new Set(seat.requests.map(keyFor))].map((key) => {
        const requests = seat.requests.filter((request) => keyFor(request) === key);
        return { key, box: toText(lock(pairKey(key), topic, requests)) };
      });
      const parcelMail = seat.parcels?.flatMap((parcel) => {
        const key = keyOf(parcel.to);
        return key ? { key, box: toText(lock(pairKey(key), topic, parcel)) } : [];
      });
      const sealed = { ...seat, requests: [], parcels: undefined, mail, parcelMail };
      return { topic, payload: lock(tableKey, topic, sealed) };
    },
    open({ topic, payload }) {
      if (payload.length > MOST_BYTES) return null;
      try {
        const data = unlock(tableKey, topic, payload);
        const seat = readSeat(data, tableIdOf({ secret }));
        if (seat === 'too new') return seat;
        if (!seat || topicOf(seat.id) !== topic) return null;
        const parcels = parcelsIn(data, seat, topic);
        const requests = [...seat.requests, ...requestsIn(data, seat, topic)];
        return { ...seat, requests, ...(parcels.length > 0 && { parcels }) };
      } catch {
        return null;
      }
    },
  };
}
