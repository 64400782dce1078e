import { basename } from 'node:path';
import { test } from '@playwright/test';
import { BarePhone } from './bare-phone';
import { median, ratioOf } from './percentile';
import { installed, timeStarts, timeTaps } from './turns';

/** The `dist` folders to compare, with commas between. Naming a copy of the first shows how much is noise. */
const BUILDS = process.env.BUILDS?.split(',') ?? [];
const ROUNDS = Number(process.env.ROUNDS ?? 30);

for (const [what, time] of Object.entries({ starts: timeStarts, taps: timeTaps }))
  test(`${what} in several builds, against the first`, async () => {
    test.skip(BUILDS.length === 0, 'BUILDS names no builds.');
    const phones = {};
    try {
      for (const folder of BUILDS)
        phones[basename(folder)] = await BarePhone.from(await installed(basename(folder), folder, 'PSIOPS'));
      const times = await time(phones, ROUNDS);
      const [first] = Object.values(times);
      const cells = (lists) =>
        Object.entries(lists).flatMap(([measure, list]) => [
          [`${measure}, ms`, median(list)],
          [`${measure}, ratio`, ratioOf(list, first[measure])],
        ]);
      console.table(
        Object.fromEntries(
          Object.entries(times).map(([name, lists]) => [name, Object.fromEntries(cells(lists))]),
        ),
      );
    } finally {
      for (const phone of Object.values(phones)) await phone.stop();
    }
  });
