import mqtt from 'mqtt';
import { psiops } from '../../src/rules/psiops/game';
import { operative } from '../../src/rules/psiops/testing/table';
import { cardOf } from '../../src/table/card';
import { newSecretKey, sealOf } from '../../src/table/protocol/sealing';

const CHANGE_MS = 5000;

export const relayOf = ({ url }) => `${url.replace('http', 'ws')}relay`;

/** Calls `change` every five seconds, from a moment of its own. Returns the function that stops that. */
export function everyChange(change) {
  let timer = setTimeout(function again() {
    timer = setTimeout(again, CHANGE_MS);
    change();
  }, Math.random() * CHANGE_MS);
  return () => clearTimeout(timer);
}

/** A teammate with a full feed, played from here. */
export async function standIn(invite, id) {
  const client = await mqtt.connectAsync(invite.relay);
  const seal = sealOf(invite.secret, newSecretKey());
  const { events } = psiops.play(operative(), { type: 'freeRoll', sides: 6, count: 2, modifier: 0 }, () => [
    3, 4,
  ]);
  let sequence = 12;
  function change() {
    sequence += 1;
    const rolls = Array.from({ length: 12 }, (_, back) => ({
      id: `r${sequence - back}`,
      order: sequence - back,
      title: '2D6',
      events,
      struck: null,
    }));
    const card = cardOf(psiops.summarize(operative({ name: id, hp: 1 + (sequence % 6) })));
    const { topic, payload } = seal.close({
      format: 2,
      role: 'player',
      id,
      version: { claim: 1, device: id, sequence },
      visit: id,
      at: 0,
      updatedAt: 0,
      game: 'psiops',
      card,
      presence: 'here',
      seen: {},
      gone: {},
      rolls,
      requests: [],
      forgotten: { gifts: {}, others: {} },
    });
    client.publish(topic, Buffer.from(payload), { qos: 1, retain: true });
  }
  const stop = everyChange(change);
  return () => (stop(), client.endAsync(true));
}
