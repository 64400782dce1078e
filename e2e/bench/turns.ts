import { loadavg } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import { test } from '@playwright/test';
import { Phone } from './phone';

/** By then a page that has just opened has fetched its late chunks. */
export const SETTLE_MS = 1200;
const TAPS_A_TURN = 6;

/** A phone that has installed a build and lost its host. With a `game`, it has a new character with one step to undo. */
export async function installed(name, folder, game) {
  const phone = await Phone.start(test.info().outputPath(name.replaceAll(/\W/g, '-')), folder);
  const player = await phone.open({ throttled: false });
  if (game) {
    await player.tap(`Quick start ${game}`, 'Menu', 'Dice roller', 'Roll', 'Done');
    await player.saved();
  }
  await player.loseNetwork(phone.host);
  await phone.rest();
  return phone;
}

/** Gives each phone a turn in every round, and reverses their order each time, so that a busy spell slows all alike. */
async function inTurns(phones, rounds, turn) {
  const names = Object.keys(phones);
  for (let round = 0; round < rounds; round++)
    for (const name of round % 2 ? names.toReversed() : names) {
      await turn(phones[name], name);
      await phones[name].rest();
    }
  console.log(`Load average after ${rounds} rounds: ${loadavg()[0].toFixed(2)}`);
}

const listsFor = (phones, ...keys) =>
  Object.fromEntries(
    Object.keys(phones).map((name) => [name, Object.fromEntries(keys.map((key) => [key, []]))]),
  );

/** Each phone's times to its `vitals`, to `play` and to `saved`. The first two starts fill V8's code cache, and do not count. */
export async function timeStarts(phones, rounds) {
  await inTurns(phones, 2, (phone) => phone.timeStart());
  const times = listsFor(phones, 'vitals', 'play', 'saved');
  await inTurns(phones, rounds, async (phone, name) => {
    for (const [stage, ms] of Object.entries(await phone.timeStart())) times[name][stage].push(ms);
  });
  return times;
}

/** Each PSIOPS phone's times for a `counter` tap and a `roll`, on pages that have just opened. The floor has only its counter. */
export async function timeTaps(phones, rounds) {
  const times = listsFor(phones, 'counter', 'roll');
  await inTurns(phones, rounds, async (phone, name) => {
    await phone.timeStart();
    await wait(SETTLE_MS);
    for (let tap = 0; tap < TAPS_A_TURN; tap++) {
      const button = `${tap % 2 ? 'Decrease' : 'Increase'} Momentum`;
      times[name].counter.push(await phone.timeTap(button, '[aria-label="Momentum"]'));
    }
    for (let tap = 0; name !== 'floor' && tap < TAPS_A_TURN; tap++) {
      await phone.press('Roll Tactics.*');
      times[name].roll.push(await phone.timeTap('Roll', '[aria-label="Result"]'));
      await phone.press('Close');
    }
    // The next start is to find nothing left unsaved.
    await wait(300);
  });
  return times;
}
