import { setTimeout as wait } from 'node:timers/promises';
import { test } from '@playwright/test';
import { GAMES } from '../../src/app/games';
import { newInvite } from '../../src/table/protocol/invite';
import { startDogtag } from '../live/phones';
import { BarePhone } from './bare-phone';
import { buildFloor } from './floor/build';
import { longCampaign } from './long-campaign';
import { median, ratioOf } from './percentile';
import { relayOf, standIn } from './stand-in';
import { installed, SETTLE_MS, timeStarts, timeTaps } from './turns';

const START_ROUNDS = 15;
const TAP_ROUNDS = 4;
const TITLES = GAMES.map(({ title }) => title);

function row(measured, against, target) {
  const ratio = ratioOf(measured, against);
  return { ms: median(measured), against: median(against), ratio, target, met: ratio <= target };
}

async function report(heading, phones) {
  const { floor, PSIOPS, campaign } = phones;
  const starts = await timeStarts(phones, START_ROUNDS);
  const taps = await timeTaps({ floor, PSIOPS, campaign }, TAP_ROUNDS);
  const [least, fresh, long] = ['floor', 'PSIOPS', 'campaign'].map((name) => ({
    ...starts[name],
    ...taps[name],
  }));
  console.log(heading);
  console.table(
    Object.fromEntries([
      ['Name and vitals', row(fresh.vitals, least.play, 0.6)],
      ...TITLES.map((title) => [`Play: ${title}`, row(starts[title].play, least.play, 1.4)]),
      ['Saved', row(fresh.saved, least.play, 1.5)],
      ['Counter tap', row(fresh.counter, least.counter, 1.35)],
      ['Roll to result', row(fresh.roll, least.counter, 2)],
      ...Object.keys(long).map((what) => [`Long campaign: ${what}`, row(long[what], fresh[what], 1.15)]),
    ]),
  );
}

/** Runs in the page: milliseconds from opening the Dossier until its figures are counted. */
async function timeCareer() {
  const from = performance.now();
  [...document.querySelectorAll('[role="tab"]')].find((tab) => tab.textContent === 'Dossier').click();
  const figures = () => document.querySelector('[aria-label="Operative file"] dl')?.textContent ?? '…';
  while (figures().includes('…')) await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - from);
}

async function reportCareer(campaign) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    await campaign.timeStart();
    await wait(SETTLE_MS);
    times.push(await campaign.evaluate(timeCareer));
  }
  await campaign.rest();
  console.log(`The long campaign’s Dossier has its figures in ${median(times)} ms`);
}

test('starting and tapping, against the floor', async () => {
  const floor = test.info().outputPath('floor-build');
  await buildFloor(floor);
  const dogtag = await startDogtag();
  const invite = newInvite({ name: 'Bench', game: 'psiops', relay: relayOf(dogtag) });
  const standIns = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((id) => standIn(invite, id)));
  const phones = {};
  try {
    phones.floor = await installed('floor', floor);
    for (const title of TITLES) phones[title] = await installed(title, null, title);
    phones.campaign = await longCampaign(dogtag, invite);

    await report('Under Playwright’s inspector', phones);
    for (const [name, phone] of Object.entries(phones)) phones[name] = await BarePhone.from(phone);
    await report('With no inspector', phones);
    await reportCareer(phones.campaign);
  } finally {
    await Promise.all(standIns.map((stop) => stop()));
    for (const each of [...Object.values(phones), dogtag]) await each.stop();
  }
});
