import type { Dial, Line } from '../../table/transport/connection';
import type { Envelope } from '../../table/protocol/sealing';
import type { Core } from '../core';
import { painted } from '../device';
import type { OpenCharacter } from '../open/open-character';
import { sit } from './open-session';
import type { TableSession, Surroundings } from './session';

const TICK_MS = 5000;

const LOOPBACK = /^ws:\/\/(?:localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** A page on HTTPS may not open a plain WebSocket, unless that stays on its own device. */
export function isInsecure(relay: string): boolean {
  return location.protocol === 'https:' && relay.startsWith('ws:') && !LOOPBACK.test(relay);
}

/** The MQTT client is most of the table's weight, and a table that goes by codes does without it. */
const dial: Dial = (relay, room, events) => {
  let line: Line | undefined;
  let waiting: Envelope | undefined;
  let isClosed = false;
  async function open(): Promise<void> {
    if (isInsecure(relay)) return events.changed('insecure');
    const loaded = await import('../../table/transport/mqtt-connection');
    if (isClosed) return;
    line = loaded.dial(relay, room, events);
    if (waiting) line.send(waiting);
  }
  Promise.resolve()
    .then(open)
    .catch(() => events.changed('unreachable'));
  return {
    send: (envelope) => (line ? line.send(envelope) : (waiting = envelope)),
    clear: (topic) => line?.clear(topic),
    close() {
      isClosed = true;
      line?.close();
    },
  };
};

const BROWSER: Surroundings = {
  dial,
  soon: (work) => void painted().then(work),
  watch(tick, seen) {
    const timer = setInterval(tick, TICK_MS);
    const onSight = (): void => seen(!document.hidden);
    document.addEventListener('visibilitychange', onSight);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onSight);
    };
  },
};

export const sitHere = (core: Core, character: OpenCharacter): Promise<TableSession> =>
  sit(core, character, core.surroundings ?? BROWSER);
