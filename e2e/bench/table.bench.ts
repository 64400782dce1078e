import { randomBytes } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import mqtt from 'mqtt';
import { newInvite, packInvite, unpackInvite } from '../../src/table/protocol/invite';
import { copied, join, startDogtag } from '../live/phones';
import { percentile } from './percentile';
import { Phone } from './phone';
import { everyChange, relayOf, standIn } from './stand-in';

const MOMENTUM = '[role="spinbutton"][aria-label="Momentum"]';

test('a tap at a table', async () => {
  const dogtag = await startDogtag();
  const invite = newInvite({ name: 'Bench', game: 'psiops', relay: relayOf(dogtag) });
  const [seated, alone, watcher] = await Promise.all(
    ['seated', 'alone', 'watcher'].map((name) => Phone.start(test.info().outputPath(name), null, dogtag)),
  );
  for (const phone of [seated, alone, watcher]) {
    const player = await phone.open({ throttled: false });
    phone.name = await player.quickStart();
    if (phone !== alone) await join(player, `${dogtag.url}#/join/${packInvite(invite)}`);
  }
  const standIns = await Promise.all(['a', 'b', 'c', 'd'].map((id) => standIn(invite, id)));
  await expect(seated.page.getByRole('meter', { name: 'HP' })).toHaveCount(5);

  const crossings = [];
  const meter = watcher.player.find(seated.name, 'group').getByRole('meter', { name: 'Momentum' });
  for (let tap = 0; tap < 40; tap++) {
    await meter.evaluate((element) => {
      window.shown = new Promise((resolve) =>
        new MutationObserver(() =>
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))),
        ).observe(element, { attributes: true }),
      );
    });
    await seated.page.evaluate(() =>
      addEventListener('pointerup', () => (window.liftedAt = Date.now()), { once: true, capture: true }),
    );
    await seated.timeTap(`${tap % 2 ? 'Decrease' : 'Increase'} Momentum`, MOMENTUM);
    crossings.push(
      (await watcher.page.evaluate(() => window.shown)) - (await seated.page.evaluate(() => window.liftedAt)),
    );
  }

  await watcher.rest();
  standIns.push(await standIn(invite, 'e'));
  const taps = new Map([
    [seated, []],
    [alone, []],
  ]);
  for (let round = 0; round < 12; round++)
    for (const [phone, times] of taps) {
      await phone.throttle();
      for (let tap = 0; tap < 10; tap++)
        times.push(await phone.timeTap(`${tap % 2 ? 'Decrease' : 'Increase'} Momentum`, MOMENTUM));
      await phone.throttle(1);
    }
  await Promise.all(standIns.map((stop) => stop()));
  for (const phone of [seated, alone, watcher]) await phone.stop();
  console.table({
    'To another phone, median': percentile(crossings, 0.5),
    'A tap at the table, median': percentile(taps.get(seated), 0.5),
    'A tap alone, median': percentile(taps.get(alone), 0.5),
  });
});

test('the dogtag command with 200 tables of six', async () => {
  const dogtag = await startDogtag('--trust-proxy');
  const times = [];
  let sent = 0;
  const seats = [];
  for (let index = 0; index < 1200; index++) {
    const table = Math.floor(index / 6);
    const room = `dogtag/room${table}`;
    // Each table has an address of its own, or the limits by address would refuse most of them.
    const wsOptions = { headers: { 'X-Forwarded-For': `203.0.113.${table}` } };
    const client = await mqtt.connectAsync(relayOf(dogtag), { reconnectPeriod: 0, wsOptions });
    client.on('message', (_, payload) => times.push(performance.now() - payload.readDoubleBE()));
    await client.subscribeAsync(`${room}/+`, { qos: 1 });
    seats.push({ client, topic: `${room}/${index}` });
  }
  const stops = seats.map(({ client, topic }) =>
    everyChange(() => {
      const payload = randomBytes(8000);
      payload.writeDoubleBE(performance.now());
      client.publish(topic, payload, { qos: 1, retain: true });
      sent += 1;
    }),
  );
  let mostKilobytes = 0;
  for (let second = 0; second < 90; second += 3) {
    await wait(3000);
    mostKilobytes = Math.max(mostKilobytes, dogtag.residentKilobytes());
  }
  for (const stop of stops) stop();
  await expect.poll(() => times.length).toBe(sent * 6);
  await Promise.all(seats.map(({ client }) => client.endAsync(true)));
  await dogtag.stop();
  console.table({
    Deliveries: times.length,
    'Median, ms': percentile(times, 0.5),
    '99th percentile, ms': percentile(times, 0.99),
    'Most memory, MB': Math.round(mostKilobytes / 1000),
  });
});

test('the GM’s screen with thirty foes and six players', async () => {
  const dogtag = await startDogtag();
  const screens = {};
  const standIns = [];
  for (const [name, foes, players] of [
    ['One foe and one player', 1, 1],
    ['Thirty foes and six players', 30, 6],
  ]) {
    const phone = await Phone.start(test.info().outputPath(`gm-${foes}`), null, dogtag);
    await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const gm = await phone.open({ throttled: false });
    await gm.tap('Run a table', 'Start the table');
    const invite = unpackInvite((await copied(gm, 'Copy the invite')).split('/').at(-1));
    for (let player = 0; player < players; player++) standIns.push(await standIn(invite, `p${player}`));
    await expect(gm.page.getByRole('meter', { name: 'HP' })).toHaveCount(players);
    await gm.tap('Add a foe');
    await gm.field('Name').fill('Guard');
    if (foes > 1) await gm.choose('How many', 'Another number');
    for (let count = 1; count < foes; count++) await gm.tap('Increase How many');
    await gm.tap('Fanatical or mindless', 'Add');
    await gm.find('Decrease HP').first().scrollIntoViewIfNeeded();
    screens[name] = { phone, times: [] };
  }
  for (let round = 0; round < 8; round++)
    for (const { phone, times } of Object.values(screens)) {
      await phone.throttle();
      for (let tap = 0; tap < 10; tap++)
        times.push(await phone.timeTap(`${tap % 2 ? 'Increase' : 'Decrease'} HP`, '[role="spinbutton"]'));
      await phone.throttle(1);
    }
  await Promise.all(standIns.map((stop) => stop()));
  for (const { phone } of Object.values(screens)) await phone.stop();
  console.table(
    Object.fromEntries(Object.entries(screens).map(([name, { times }]) => [name, percentile(times, 0.5)])),
  );
});
