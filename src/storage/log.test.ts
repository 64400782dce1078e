import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Phone } from '../store/testing/phone';
import { addLog, isLogged, readEntries, readLog, readWholeLog, strike } from './log';

/** Runs of `[chapter, length]`. */
const logOf = (runs) =>
  runs
    .flatMap(([chapter, length]) => Array.from({ length }, () => chapter))
    .map((chapter, index) => ({
      id: `e${index}`,
      revision: index + 1,
      at: index,
      chapter,
      title: `Entry ${index}`,
      events: [],
      struck: null,
    }));

async function storing(log) {
  const { db } = new Phone();
  await addLog(db, 'mine', log);
  await addLog(db, 'other', logOf([[1, 3]]));
  return db;
}

test('a long log takes few rows', async () => {
  const db = await storing(logOf([[1, 1000]]));
  expect(await db.log.count()).toBe(1000 / 50 + 3);
});

test('however it is packed, a log reads as it was given: whole, by range, and from the end of a chapter', async () => {
  const runs = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 260 })), {
    minLength: 2,
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(runs, fc.nat(700), fc.nat(120), async (given, from, count) => {
      const log = logOf(given);
      const db = await storing(log);
      expect(await readWholeLog(db, 'mine')).toEqual(log);
      expect(await readEntries(db, 'mine', from + 1, from + 1 + count)).toEqual(
        log.slice(from, from + count + 1),
      );
      for (const chapter of [null, 1]) {
        const latest = log.filter((entry) => entry.chapter === (chapter ?? entry.chapter)).toReversed();
        expect(await readLog(db, 'mine', chapter, count)).toEqual(latest.slice(0, count));
      }
    }),
    { numRuns: 25 },
  );
});

test('an entry is found and struck wherever in its row it lies', async () => {
  const log = logOf([[1, 300]]);
  const db = await storing(log);
  for (const revision of [51, 75, 100]) {
    const entry = log[revision - 1];
    expect(await isLogged(db, { record: { id: 'mine' }, entry })).toBe(true);
    expect(await isLogged(db, { record: { id: 'mine' }, entry: { ...entry, id: 'fork' } })).toBe(false);
    await strike(db, 'mine', { revision, struck: 'undone' });
  }
  const struck = (await readWholeLog(db, 'mine')).filter((entry) => entry.struck === 'undone');
  expect(struck.map(({ revision }) => revision)).toEqual([51, 75, 100]);
});

test('a field in a file cannot pass for more entries', async () => {
  const [first, second] = logOf([[1, 2]]);
  const db = await storing([{ ...first, earlier: [second] }]);
  expect(await readWholeLog(db, 'mine')).toEqual([first]);
});
