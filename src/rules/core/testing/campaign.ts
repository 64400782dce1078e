import fc from 'fast-check';
import { expect } from 'vitest';
import { seeded } from './dice';

/**
 * Plays a routine again and again from a Quick start, with seeded dice, and gives the last sheet. `must` plays a
 * command that has to go through. `may` plays one that a rule can refuse, but no limit of the sheet's.
 */
export function playCampaign(game, sessions, routine) {
  let last;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const dice = seeded(seed);
      const player = { sheet: game.blank() };
      player.may = (command) => {
        const outcome = game.play(player.sheet, command, dice);
        expect(outcome.breach).toBeUndefined();
        expect(outcome.reason ?? '').not.toMatch(/There is room for/);
        player.sheet = outcome.sheet ?? player.sheet;
        return outcome;
      };
      player.must = (command) => expect(player.may(command).reason).toBeUndefined();
      player.must(game.quickStart('2026-03-01'));
      for (let session = 1; session <= sessions; session++) routine(player, session);
      last = player.sheet;
    }),
    { seed: 2026, numRuns: 1, endOnFailure: true },
  );
  return last;
}

/** Starts a clock and fills it, and never removes it. */
export function fillAClock({ must, sheet }, name) {
  const id = Math.max(0, ...sheet.clocks.map((clock) => clock.id)) + 1;
  must({ type: 'addClock', clock: { name, segments: 4, danger: false } });
  must({ type: 'tickClock', id, by: 4 });
}
