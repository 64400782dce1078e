import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { test as base } from '@playwright/test';
import { freePort, Phones, startDogtag } from '../live/phones';
import { eveningAt } from '../live/story';

const test = base.extend({
  /** Starts a program on a configuration from this folder, and waits for it to print `ready`. */
  broker: async ({}, use, info) => {
    const children = [];
    await use(async (program, values, ready) => {
      const template = readFileSync(
        new URL(`${program.replace('-server', '')}.conf`, import.meta.url),
        'utf8',
      );
      mkdirSync(info.outputDir, { recursive: true });
      const file = info.outputPath(`${children.length}.conf`);
      writeFileSync(
        file,
        template.replaceAll(/\b[A-Z_]{4,}\b/g, (name) => values[name] ?? name),
      );
      const child = spawn(program, ['-c', file], { env: { PATH: `${process.env.PATH}:/usr/sbin` } });
      children.push(child);
      let said = '';
      await new Promise((resolve, reject) => {
        child.stderr.on('data', (text) => ready.test((said += text)) && resolve());
        child.on('error', () => reject(new Error(`Install ${program} first.`)));
        child.on('exit', () => reject(new Error(said)));
      });
      return child;
    });
    for (const child of children) child.kill('SIGKILL');
  },
  evening: async ({ browser }, use) => {
    const [dogtag, phones] = [await startDogtag('--no-relay'), new Phones(browser)];
    await use((options) => eveningAt(phones, dogtag.url, options));
    await Promise.all([phones.close(), dogtag.stop()]);
  },
});

test('Mosquitto, which restarts empty', async ({ broker, evening }) => {
  const ports = { MQTT_PORT: await freePort(), WEBSOCKET_PORT: await freePort() };
  const first = await broker('mosquitto', ports, /running/);
  await evening({
    relay: `ws://127.0.0.1:${ports.WEBSOCKET_PORT}`,
    async outage(meanwhile) {
      first.kill('SIGKILL');
      await meanwhile();
      await broker('mosquitto', ports, /running/);
    },
  });
});

/** Stands in for the load balancer that gives a cluster one address. */
async function balancerFor(ports) {
  let next = 0;
  const server = createServer((phone) => {
    const node = connect(ports[next++ % ports.length], '127.0.0.1');
    for (const [from, to] of [
      [phone, node],
      [node, phone],
    ])
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}

test('three NATS nodes, of which one is killed', async ({ broker, evening }) => {
  const nodes = [];
  for (const NAME of ['one', 'two', 'three']) {
    const node = { NAME, STORE: test.info().outputPath(NAME) };
    for (const port of ['CLIENT', 'CLUSTER', 'MQTT', 'WEBSOCKET']) node[`${port}_PORT`] = await freePort();
    nodes.push(node);
  }
  const ROUTES = nodes.map(({ CLUSTER_PORT }) => `"nats://127.0.0.1:${CLUSTER_PORT}"`).join(', ');
  const children = await Promise.all(
    nodes.map((node) => broker('nats-server', { ...node, ROUTES }, /metadata leader/)),
  );
  await evening({
    relay: `ws://127.0.0.1:${await balancerFor(nodes.map(({ WEBSOCKET_PORT }) => WEBSOCKET_PORT))}/mqtt`,
    // The three phones are spread over the three nodes, so this cuts one of them off.
    async outage(meanwhile) {
      children[1].kill('SIGKILL');
      await meanwhile();
    },
  });
});
