import { vi } from 'vitest';
import { seeded } from '../../../../rules/core/testing/dice';

/** All of an evening's luck. Ids break ties, so `crypto` is seeded too. */
export function chanceOf(seed) {
  const dice = seeded(seed);
  const below = (sides) => (sides > 1 ? dice({ sides, count: 1 })[0] - 1 : 0);
  let state = seed;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => {
    for (let index = 0; index < bytes.length; index++)
      bytes[index] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    return bytes;
  });
  return { below, oneIn: (sides) => below(sides) === 0, pick: (items) => items[below(items.length)] };
}
