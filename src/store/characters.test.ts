import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Evening } from './testing/evening';

const which = fc.nat(1);
const step = (weight, fields) => ({ weight, arbitrary: fc.record(fields) });
const steps = fc.oneof(
  step(6, { does: fc.constant('tap'), which }),
  step(5, { does: fc.constant('type'), which, atStart: fc.boolean() }),
  step(1, { does: fc.constant('photo'), which }),
  // A few turns of the event loop stop a save at any point of its way.
  step(6, { does: fc.constant('wait'), turns: fc.nat(12) }),
  step(3, { does: fc.constant('settle') }),
  step(3, {
    does: fc.constant('fault'),
    fault: fc.constantFrom(null, null, null, 'full', 'disconnected', 'unavailable'),
  }),
  step(1, { does: fc.constant('room'), room: fc.constantFrom(5e6, 5e6, 0, null) }),
  step(1, { does: fc.constant('messages'), on: fc.boolean() }),
  step(1, { does: fc.constant('clock'), by: fc.constantFrom(-1e9, 1000, 1e9) }),
  step(3, { does: fc.constant('restart'), which }),
  step(2, { does: fc.constant('back up'), which }),
);

test('through taps, notes, two tabs, faults and restarts, all that was shown as saved is on disk and in a backup', async () => {
  const seen = { saved: 0, recovered: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 25, maxLength: 60 }), async (moves) => {
      const evening = new Evening();
      const { phone } = evening;
      await evening.start();
      for (const move of moves) await evening[move.does](move);

      // First the disk alone, since a killed browser loses localStorage's latest writes.
      for (const tab of phone.tabs) tab.kill();
      evening.expectAllOf(evening.saved, await evening.onDisk());

      Object.assign(phone, { fault: null, room: 5e6 });
      const last = phone.openTab();
      const { data, gaps } = await last.backUp();
      expect([gaps, phone.writtenAhead()]).toEqual([[], []]);
      evening.expectAllOf(evening.saved, data.characters);
      evening.expectAllOf(evening.saved, await evening.onDisk());
      last.kill();
      seen.saved += evening.saved.length;
      seen.recovered += data.characters.length - 1;
    }),
    { seed: 12, numRuns: 80 },
  );
  expect(seen.saved).toBeGreaterThan(200);
  expect(seen.recovered).toBeGreaterThan(0);
});

test('while localStorage works, a reload at any moment loses nothing, saved or not', async () => {
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 25, maxLength: 60 }), async (moves) => {
      const evening = new Evening();
      await evening.start();
      const done = new Set();
      for (const move of moves.filter(({ does }) => does !== 'room')) {
        const acted = evening[move.does](move);
        for (const seat of evening.seats) for (const each of seat.done) done.add(each);
        await acted;
      }
      evening.phone.fault = null;
      const last = evening.phone.restart();
      evening.expectAllOf([...done], (await last.backUp()).data.characters);
      last.kill();
      checked += done.size;
    }),
    { seed: 13, numRuns: 40 },
  );
  expect(checked).toBeGreaterThan(200);
});
