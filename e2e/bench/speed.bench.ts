import { expect, test } from '@playwright/test';
import { GAMES } from '../../src/app/games';
import { newInvite, packInvite } from '../../src/table/protocol/invite';
import { VETERAN, writeRoster } from '../large-roster';
import { join, startDogtag } from '../live/phones';
import { buildFloor } from './floor/build';
import { median } from './percentile';
import { Phone, playCommands } from './phone';
import { relayOf, standIn } from './stand-in';

const ROUNDS = 9;
const STARTS_A_ROUND = 3;
const TAPS_A_ROUND = 6;
const BOOK = ['Item', ...Array.from({ length: 5000 }, (_, index) => `Model ${index}`)].join('\n');

async function measure(name, phone, times) {
  for (let start = 0; start < STARTS_A_ROUND; start++) {
    const { vitals, play } = await phone.timeStart();
    times.vitals.push(vitals);
    times.play.push(play);
  }
  const rolls = ['PSIOPS', 'large'].includes(name);
  for (let tap = 0; (rolls || name === 'floor') && tap < TAPS_A_ROUND; tap++) {
    const button = `${tap % 2 ? 'Decrease' : 'Increase'} Momentum`;
    times.counter.push(await phone.timeTap(button, '[aria-label="Momentum"]'));
  }
  for (let tap = 0; rolls && tap < TAPS_A_ROUND; tap++) {
    await phone.player.tap(/^Roll Tactics/);
    times.roll.push(await phone.timeTap('Roll', '[aria-label="Result"]'));
    await phone.player.tap('Close');
  }
  await phone.rest();
}

/** A veteran among a hundred, with a long journal, a full undo history and a full book, at a table. */
async function makeLarge({ player, page, host }, invite) {
  await player.field('Import').setInputFiles(writeRoster(test.info().outputPath('roster.json'), 100, 50_000));
  await player.find(new RegExp(VETERAN), 'link').click({ timeout: 120_000 });
  await page.evaluate(playCommands, 100);
  await player.tap('Menu', /^My book/);
  await player.importText(BOOK, 'book.csv');
  await player.tap('Add');
  await expect(player.top).toContainText('5000 new');
  await page.goto(host.url);
  await join(player, `${host.url}#/join/${packInvite(invite)}`);
  await expect(page.getByRole('meter', { name: 'HP' })).toHaveCount(5);
}

test('starting offline and tapping, against the floor', async () => {
  const floor = test.info().outputPath('floor-build');
  await buildFloor(floor);
  const relay = await startDogtag();
  const invite = newInvite({ name: 'Bench', game: 'psiops', relay: relayOf(relay) });
  const standIns = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((id) => standIn(invite, id)));

  const titles = GAMES.map(({ title }) => title);
  const phones = new Map();
  const times = {};
  for (const name of ['floor', ...titles, 'large']) {
    const phone = await Phone.start(test.info().outputPath(`${phones.size}`), name === 'floor' && floor);
    const player = await phone.open({ throttled: false });
    if (name === 'large') await makeLarge(phone, invite);
    else if (name !== 'floor') await player.tap(`Quick start ${name}`);
    if (name !== 'floor') await player.saved();
    await player.loseNetwork(phone.host);
    await phone.rest();
    phones.set(name, phone);
    times[name] = { vitals: [], play: [], counter: [], roll: [] };
  }

  const names = [...phones.keys()];
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of round % 2 ? names.toReversed() : names)
      await measure(name, phones.get(name), times[name]);
  }
  await Promise.all(standIns.map((stop) => stop()));
  for (const each of [...phones.values(), relay]) await each.stop();

  function row(measured, against, target) {
    const [ms, base] = [measured, against].map(median);
    return { ms, against: base, ratio: Number((ms / base).toFixed(2)), target, met: ms <= base * target };
  }
  const { floor: least, PSIOPS: fresh, large } = times;
  console.table({
    Vitals: row(fresh.vitals, least.play, 0.7),
    ...Object.fromEntries(
      titles.map((title) => [
        `Play: ${title}`,
        row(times[title].play, least.play, title === 'PSIOPS' ? 1.35 : 1.5),
      ]),
    ),
    'Counter tap': row(fresh.counter, least.counter, 1.6),
    'Roll to result': row(fresh.roll, least.counter, 2.5),
    ...Object.fromEntries(
      Object.keys(large).map((what) => [`Large: ${what}`, row(large[what], fresh[what], 1.15)]),
    ),
  });
  expect(large.roll).toHaveLength(ROUNDS * TAPS_A_ROUND);
});
