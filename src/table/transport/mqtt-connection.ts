import mqtt from 'mqtt';
import type { Dial, ConnectionState } from './connection';
import type { Envelope } from '../protocol/sealing';

/** Keeps a burst of taps well under the embedded relay's limit on floods. */
const GAP_MS = 70;
const LAST_WORDS_MS = 3000;

/** The close codes of the embedded relay. Another broker only hangs up. */
const REFUSALS: Record<number, ConnectionState> = {
  4000: 'refused',
  4001: 'refused',
  4002: 'room full',
  4003: 'relay full',
};

export const dial: Dial = (relay, room, events) => {
  let cause: ConnectionState = 'unreachable';
  const client = mqtt.connect(relay, {
    protocolVersion: 4,
    keepalive: 20,
    connectTimeout: 8000,
    reconnectPeriod: 2000,
    reconnectOnConnackError: true,
    resubscribe: false,
    timerVariant: 'native',
    forceNativeWebSocket: true,
    createWebsocket(_url, protocols) {
      // The library's own address leaves out a query, which a broker may keep a token in.
      const socket = new WebSocket(relay, protocols);
      socket.addEventListener('close', ({ code }) => (cause = REFUSALS[code] ?? 'unreachable'));
      return socket;
    },
  });
  let waiting: Envelope | null = null;
  let [isBusy, isClosing] = [true, false];

  function sendNext(): void {
    const envelope = waiting;
    isBusy = envelope !== null;
    waiting = null;
    if (!envelope) return void (isClosing && client.end(true));
    const sentAt = performance.now();
    // The library's types ask for Node's Buffer, and it takes any bytes.
    Reflect.apply(client.publish, client, [
      envelope.topic,
      envelope.payload,
      { qos: 1, retain: true },
      (error?: Error) => {
        if (error) return;
        if (!isClosing) events.changed('connected');
        setTimeout(sendNext, sentAt + GAP_MS - performance.now());
      },
    ]);
  }

  client.on('connect', () =>
    client.subscribe(`${room}/+`, { qos: 1 }, (error) => {
      if (error) return events.changed('refused');
      if (!isClosing) events.opened();
      sendNext();
    }),
  );
  client.on(
    'message',
    (topic, payload, { retain }) => isClosing || events.heard({ topic, payload }, !retain),
  );
  client.on('close', () => {
    isBusy = true;
    // The library would send it again, and a later seat is on its way.
    for (const id of Object.keys(client.outgoing)) client.removeOutgoingMessage(Number(id));
    if (!isClosing) events.changed(cause);
  });
  // Each is followed by a close.
  client.on('error', () => undefined);

  return {
    send(envelope) {
      waiting = envelope;
      if (!isBusy) sendNext();
    },
    clear: (topic) => void (client.connected && client.publish(topic, '', { qos: 0, retain: true })),
    close() {
      isClosing = true;
      if (!isBusy || !client.connected) client.end(true);
      else setTimeout(() => client.end(true), LAST_WORDS_MS);
    },
  };
};
