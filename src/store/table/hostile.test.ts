import * as v from 'valibot';
import { expect, test } from 'vitest';
import { summarySchema } from '../../storage/records';
import { hostileEvening, NAMES } from './testing/hostile-evening';

// `npm run simulate` plays thousands.
const [from, count] = (process.env.DOGTAG_SEEDS ?? '1 6').split(' ').map(Number);
const seeds = Array.from({ length: count }, (_, index) => from + index);

test.each(seeds)('six phones agree after a hostile evening, with seed %i', async (seed) => {
  const players = await hostileEvening(seed);
  const firsts = players.map(({ tabs }) => tabs[0]);
  const held = firsts.flatMap(({ sheet }) =>
    sheet.pilot.gear.flatMap(({ name, quantity }) => Array(quantity).fill(name)),
  );
  expect(held.toSorted(), 'things').toEqual(NAMES.flatMap((name) => [`${name}’s 1`, `${name}’s 2`]));

  for (const tab of players.flatMap(({ tabs }) => tabs)) {
    const others = firsts.filter(({ id }) => id !== tab.id);
    const cards = others.map(({ state }) => ({
      summary: v.parse(summarySchema, state.timeline.record.summary),
      isLive: true,
    }));
    expect(tab.view.seated, 'cards').toMatchObject(cards);
    expect(tab.view.feed, 'feed').toEqual(firsts[0].view.feed);
    expect(tab.sheet.squad, 'squad').toEqual(firsts[0].sheet.squad);
    expect(
      tab.deals.filter(({ state }) => ['sent', 'withdrawn', 'open'].includes(state)),
      'waiting',
    ).toEqual([]);
  }

  const logs = await Promise.all(firsts.map(async ({ tab, id }) => (await tab.characters.whole(id)).log));
  const standing = logs.flat().flatMap(({ title, struck, undoes }) => (struck || undoes ? [] : title));
  const applied = standing.filter((title) => /^\w+ rolls for the group: request \d+\.$/.test(title));
  expect(applied, 'applied twice').toEqual([...new Set(applied)]);
  const { assets, xp } = firsts[0].sheet.squad;
  const names = assets.map(({ name }) => name).toSorted();
  expect(names, 'added twice').toEqual([...new Set(names)]);
  // A restored journal no longer tells all that its pilot did.
  if (players.some(({ wasRestored }) => wasRestored)) return;
  const taken = firsts.flatMap(({ deals }) =>
    deals.filter(({ state, ask }) => state === 'accepted' && ask.result),
  );
  expect(applied, 'applied').toEqual(
    expect.arrayContaining(
      taken.map(({ fromName, ask }) => `${fromName} rolls for the group: ${ask.result}`),
    ),
  );
  expect(names, 'assets').toEqual(
    standing.flatMap((title) => /^Add (Asset \d+)$/.exec(title)?.[1] ?? []).toSorted(),
  );
  expect(xp, 'XP').toBe(standing.filter((title) => title === 'Squad XP').length);
});
