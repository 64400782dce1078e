import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { headName, spaceAt, tagOf } from '../../host/testing/store-client';
import { VETERAN, writeRoster } from '../large-roster';
import { copied, startDogtag } from '../live/phones';
import { median, percentile } from './percentile';
import { Phone, playCommands } from './phone';
import { startSlowLink } from './slow-link';
import { everyChange } from './stand-in';
import { SETTLE_MS } from './turns';

const LONG = { timeout: 600_000 };
const upToDate = (player) => expect(player.find('Safe copy', 'status')).toContainText('Up to date', LONG);
const openVeteran = (player) => player.find(new RegExp(VETERAN), 'link').click(LONG);

/** A hundred characters with portraits, and a veteran with 50,000 entries and a full undo history. */
async function largePhone(name, host, commands = 100) {
  const phone = await Phone.start(test.info().outputPath(name), null, { url: host.url, stop() {} });
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = await phone.open({ throttled: false });
  const roster = writeRoster(test.info().outputPath('roster.json'), 100, 50_000, { portraitBytes: 30_000 });
  await player.field('Import').setInputFiles(roster);
  await openVeteran(player);
  await phone.page.evaluate(playCommands, commands);
  return phone;
}

/** Gives the words. */
async function turnOn({ player }) {
  await player.toRoster();
  await player.tap('Keep a safe copy', 'Turn it on');
  const words = await copied(player, 'Copy the words');
  await player.page.keyboard.press('Escape');
  await upToDate(player);
  await openVeteran(player);
  return words;
}

test('a start and a tap, with the safe copy on and off', async () => {
  const dogtag = await startDogtag();
  const phones = { on: await largePhone('on', dogtag), off: await largePhone('off', dogtag) };
  await turnOn(phones.on);
  const times = { on: { start: [], tap: [] }, off: { start: [], tap: [] } };
  for (const phone of Object.values(phones)) await phone.rest();
  for (let round = 0; round < 9; round++)
    for (const name of round % 2 ? ['on', 'off'] : ['off', 'on']) {
      for (let start = 0; start < 3; start++) {
        times[name].start.push((await phones[name].timeStart()).play);
        await wait(SETTLE_MS);
      }
      // Long enough for two uploads to fall among the taps.
      for (let tap = 0; tap < 20; tap++)
        times[name].tap.push(
          await phones[name].timeTap(
            `${tap % 2 ? 'Decrease' : 'Increase'} Momentum`,
            '[aria-label="Momentum"]',
          ),
        );
      await phones[name].rest();
    }
  for (const each of [...Object.values(phones), dogtag]) await each.stop();
  const row = (what, figure) => {
    const [on, off] = [times.on[what], times.off[what]].map(figure);
    return { on, off, ratio: Number((on / off).toFixed(2)) };
  };
  console.table({
    'Start, median': row('start', median),
    'Tap, median': row('tap', median),
    'Tap, 95th percentile': row('tap', (each) => percentile(each, 0.95)),
  });
});

test('what a tap sends, and a new phone on a slow network', async () => {
  const dogtag = await startDogtag();
  const fast = await startSlowLink(dogtag.port, { bitsPerSecond: 1e9, roundTripMs: 0 });
  // The second tap is the log's 50,250th entry, which joins five short runs into a long one.
  const old = await largePhone('old', fast, 248);
  const words = await turnOn(old);
  const sent = [];
  for (let tap = 0; tap < 5; tap++) {
    const before = fast.uploaded;
    await old.player.tap(`${tap % 2 ? 'Decrease' : 'Increase'} Momentum`);
    await old.player.toRoster();
    await upToDate(old.player);
    sent.push(fast.uploaded - before);
    await openVeteran(old.player);
  }
  await old.stop();
  fast.stop();

  const slow = await startSlowLink(dogtag.port, { bitsPerSecond: 1_600_000, roundTripMs: 150 });
  const found = await Phone.start(test.info().outputPath('new'), null, slow);
  const player = await found.open();
  await player.tap('From my other phone');
  await player.field('Your words').fill(words);
  const start = Date.now();
  await player.tap('Bring them back');
  await openVeteran(player);
  await player.find(/^Roll Tactics/).waitFor();
  const playable = Date.now() - start;
  await player.toRoster();
  await upToDate(player);
  const whole = Date.now() - start;
  await Promise.all([found.stop(), dogtag.stop()]);
  console.table({
    'Sent for a tap, median, bytes': median(sent),
    'Most sent for a tap, bytes': Math.max(...sent),
    'To a playable sheet, ms': playable,
    'To everything, ms': whole,
    'The space on the host, kB': Number.parseInt(execFileSync('du', ['-sk', '--apparent-size', dogtag.data])),
  });
});

test('the dogtag command with 500 players who each save every five seconds', async () => {
  const dogtag = await startDogtag('--trust-proxy');
  const head = headName('ann');
  const players = [];
  for (let index = 0; index < 500; index++) {
    const space = spaceAt(dogtag.url, {
      headers: { 'X-Forwarded-For': `10.0.${index >> 8}.${index % 256}` },
    });
    const older = Array.from({ length: 20 }, () => randomBytes(8000));
    for (const piece of older) await space.putPiece('ann', piece);
    players.push({ space, older: older.map(tagOf) });
  }

  /** As the app does it: the listing, the last run of the log, and then the head. */
  async function save(player) {
    const { space, older, last } = player;
    const run = randomBytes(3000);
    const body = Buffer.concat([Buffer.from(`${[...older, tagOf(run)].join(' ')}\n`), randomBytes(4000)]);
    await space.heads();
    const outcomes = [
      await space.putPiece('ann', run),
      await space.put(head, body, last ? { 'If-Match': last } : { 'If-None-Match': '*' }),
    ];
    // Playwright's `expect` reports a step each time, which would load the process that is timing the host.
    if (outcomes.some((outcome) => outcome !== 'stored')) throw new Error(outcomes.join());
    player.last = `"${tagOf(body)}"`;
  }
  const times = [];
  const stops = players.map((player) =>
    everyChange(() => {
      const start = performance.now();
      player.saving = Promise.resolve(player.saving)
        .then(() => save(player))
        .then(() => times.push(performance.now() - start));
    }),
  );
  let mostKilobytes = 0;
  for (let second = 0; second < 60; second += 3) {
    await wait(3000);
    mostKilobytes = Math.max(mostKilobytes, dogtag.residentKilobytes());
  }
  for (const stop of stops) stop();
  await Promise.all(players.map(({ saving }) => saving));
  await dogtag.stop();
  console.table({
    Saves: times.length,
    'Median, ms': percentile(times, 0.5),
    '99th percentile, ms': percentile(times, 0.99),
    'Most memory, MB': Math.round(mostKilobytes / 1000),
  });
});
