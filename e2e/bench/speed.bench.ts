import { expect, test } from '@playwright/test';
import { buildFloor } from './floor/build';
import { VETERAN, writeRoster } from '../large-roster';
import { Phone, playCommands } from './phone';

const ROUNDS = 9;
const STARTS_A_ROUND = 3;
const TAPS_A_ROUND = 6;
const FRAME_MS = 1000 / 60;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function row(time, base, ratio, orOneFrame) {
  const most = Math.max(base * ratio, orOneFrame ? base + FRAME_MS : 0);
  return {
    ms: Math.round(time),
    'against, ms': Math.round(base),
    ratio: Number((time / base).toFixed(2)),
    target: `${ratio}x${orOneFrame ? ', or a frame more' : ''}`,
    met: time <= most,
  };
}

async function measure(phone, times, rolls) {
  for (let start = 0; start < STARTS_A_ROUND; start++) times.start.push(await phone.timeStart());
  for (let tap = 0; tap < TAPS_A_ROUND; tap++) {
    times.counter.push(
      await phone.timeTap(`${tap % 2 ? 'Decrease' : 'Increase'} Momentum`, '[aria-label="Momentum"]'),
    );
  }
  for (let tap = 0; rolls && tap < TAPS_A_ROUND; tap++) {
    await phone.player.tap(/^Roll Tactics/);
    times.roll.push(await phone.timeTap('Roll', '[aria-label="Result"]'));
    await phone.player.tap('Close');
  }
  await phone.rest();
}

test('starting offline and tapping, against the floor', async () => {
  const path = (name) => test.info().outputPath(name);
  await buildFloor(path('floor-build'));
  const phones = {
    floor: await Phone.start(path('floor'), path('floor-build')),
    fresh: await Phone.start(path('fresh')),
    large: await Phone.start(path('large')),
  };
  for (const phone of Object.values(phones)) await phone.open({ throttled: false });
  await phones.fresh.player.quickStart();
  await phones.large.player.field('Import').setInputFiles(writeRoster(path('roster.json'), 100, 50_000));
  await phones.large.player.find(new RegExp(VETERAN), 'link').click({ timeout: 120_000 });
  // A full undo history, as a long campaign has.
  await phones.large.page.evaluate(playCommands, 100);
  for (const phone of Object.values(phones)) {
    await phone.player.loseNetwork(phone.host);
    await phone.rest();
  }

  const times = Object.fromEntries(
    Object.keys(phones).map((name) => [name, { start: [], counter: [], roll: [] }]),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, phone] of Object.entries(phones)) await measure(phone, times[name], name !== 'floor');
  }
  for (const phone of Object.values(phones)) await phone.stop();

  const of = (name, measured) => median(times[name][measured]);
  console.table({
    'Offline start': row(of('fresh', 'start'), of('floor', 'start'), 1.5),
    'Counter tap': row(of('fresh', 'counter'), of('floor', 'counter'), 1.5, true),
    'Roll to result': row(of('fresh', 'roll'), of('floor', 'counter'), 2, true),
    'Large roster: start': row(of('large', 'start'), of('fresh', 'start'), 1.2, true),
    'Large roster: counter': row(of('large', 'counter'), of('fresh', 'counter'), 1.2, true),
    'Large roster: roll': row(of('large', 'roll'), of('fresh', 'roll'), 1.2, true),
  });
  expect(times.large.roll).toHaveLength(ROUNDS * TAPS_A_ROUND);
});
