import * as v from 'valibot';
import { expect, test } from 'vitest';
import { noDice } from '../dice/dice';
import { clocksSchema } from '../sheet/clocks';
import { plainCounter } from '../sheet/counters';
import { shortText, whole } from '../sheet/fields';
import { arbitrary, commandsFrom, playAtRandom } from '../testing/table';
import { commonMoves } from './common-moves';
import { defineGame } from './define-game';
import { profileMoves } from './profile-moves';

const STRESS = { min: 0, max: 6 };
const blank = { name: '', stress: 0, clocks: [] };
const game = defineGame({
  schema: v.object({ name: shortText, stress: whole(STRESS), clocks: clocksSchema }),
  counters: { Stress: (sheet) => plainCounter(sheet, 'stress', STRESS) },
  readings: () => [],
  moves: { ...commonMoves, ...profileMoves(), breakDown: ({ sheet }) => (sheet.stress = 99) },
});
const clock = { name: 'Alarm', segments: 4, danger: true };
const clocks = Array.from({ length: 30 }, (_, id) => ({ ...clock, id, filled: 0 }));

test.each([
  [{ type: 'addClock', clock }, 'There is room for 30 clocks. Remove one first.'],
  [{ type: 'rename', name: 'x'.repeat(201) }, 'That is too long. There is room for 200 characters.'],
  [{ type: 'adjust', counter: 'Stress', by: -7 }, 'Stress cannot go any lower.'],
  [{ type: 'adjust', counter: 'constructor', by: 1 }, 'There is no such number.'],
  [{ type: 'toString' }, 'This version of Dogtag does not know that move.'],
])('%j is refused in a sentence', (command, reason) => {
  expect(game.play({ ...blank, clocks }, command, noDice)).toEqual({
    kind: 'refused',
    reason,
    overrulable: false,
  });
});

test('a move that breaks the schema is refused, and fails random play', () => {
  expect(game.play(blank, { type: 'breakDown' }, noDice)).toMatchObject({
    kind: 'refused',
    breach: expect.stringMatching(/^stress/),
  });
  expect(() => playAtRandom(game, [blank], commandsFrom({ breakDown: {} }, []), () => ({}), 1)).toThrow(
    /Property failed/,
  );
});

test('a move that changes what no reading shows still reports a change, and fails random play', () => {
  const step = { type: 'addClock', clock };
  expect(game.play(blank, step, noDice).events).toMatchObject([{ type: 'change', label: 'Your sheet' }]);
  const commands = commandsFrom({ addClock: { clock: arbitrary.of([clock]) } }, []);
  expect(() => playAtRandom(game, [blank], commands, () => ({}), 1)).toThrow(/Property failed/);
});
