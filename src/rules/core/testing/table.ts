import { dequal } from 'dequal/lite';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, vi } from 'vitest';
import { knownDice } from '../dice/dice';
import { eventSchema } from '../engine/events';
import { UNEXPLAINED } from '../engine/readings';
import { Turn } from '../engine/turn';
import { problemIn } from '../sheet/fields';
import { asRead, scripted, seeded } from './dice';

/** A sheet of any game to play commands on, one after another. */
export class GameTable {
  constructor(game, sheet) {
    Object.assign(this, { game, sheet });
  }

  /** Plays a command that must go through, and use exactly these faces. */
  play(command, ...faces) {
    return this.replay(this.sheet, command, [], faces);
  }

  /** Takes the latest result's offer with this label, as the store does. */
  take(label, ...faces) {
    const offer = this.outcome.offers
      .flatMap((each) => each.choices ?? each)
      .find((each) => each.label.includes(label));
    return this.replay(this.before, offer.command, this.outcome.dice, faces);
  }

  replay(before, command, known, faces) {
    const dice = scripted(faces);
    const outcome = this.game.play(before, command, knownDice(known, dice));
    expect(outcome.reason ?? outcome.request).toBeUndefined();
    expect(dice.left).toEqual([]);
    return Object.assign(this, { before, sheet: outcome.sheet, outcome });
  }

  /** Gives no dice, so a refusal that came after a request would fail here. */
  refusal(command) {
    const outcome = this.game.play(this.sheet, command, () => null);
    expect(outcome.kind).toBe('refused');
    return outcome;
  }

  forecast(command) {
    return this.game.play(this.sheet, command, () => null).request.forecast;
  }

  adjust(counter, by) {
    return this.play({ type: 'adjust', counter, by });
  }

  get roll() {
    return this.outcome.events.find((event) => event.type === 'roll');
  }

  get notes() {
    return this.outcome.events.map((event) => event.text ?? '').join(' ');
  }

  get offers() {
    return this.outcome.offers.map(({ label }) => label);
  }

  figure(label) {
    return this.outcome.events.find((event) => event.type === 'figure' && event.label === label)?.value;
  }
}

/** The chance of success, counted over every way that the dice of a real roll can fall. A failure is pushed if `pushing`. */
export function countedChance(game, sheet, command, pushing, groups = []) {
  const outcome = game.play(sheet, command, knownDice(groups));
  if (outcome.kind === 'needs-dice') {
    const { id, sides, count } = outcome.request;
    let total = 0;
    for (let fall = 0; fall < sides ** count; fall++) {
      const faces = Array.from({ length: count }, (_, die) => (Math.floor(fall / sides ** die) % sides) + 1);
      total += countedChance(game, sheet, command, pushing, [...groups, { id, sides, faces }]);
    }
    return total / sides ** count;
  }
  if (outcome.events.find(({ type }) => type === 'roll').grade !== 'failure') return 1;
  const push = pushing && outcome.offers.find((offer) => offer.kind === 'main');
  return push ? countedChance(game, sheet, push.command, false, groups) : 0;
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export const arbitrary = {
  of: (values) => fc.constantFrom(...values),
  between: (min, max) => fc.integer({ min, max }),
  maybe: (values) => fc.option(values, { nil: undefined, freq: 2 }),
  rarely: fc.constantFrom(false, false, false, false, true),
  /** Mostly in range, and now and then nonsense. */
  sane: (min, max) =>
    fc.oneof(
      { weight: 15, arbitrary: fc.integer({ min, max }) },
      { weight: 1, arbitrary: fc.constantFrom(NaN, Infinity, 0.5, -1000, 1e9) },
    ),
  text: fc.constantFrom('', '  ', 'Ghost', '<b>x</b>', 'é😀', 'x'.repeat(201)),
};

/** `options` gives each command's options by its type. The `frequent` ones come five times as often. */
export function commandsFrom(options, frequent) {
  return fc.oneof(
    ...Object.entries(options).map(([type, fields]) => ({
      weight: frequent.includes(type) ? 5 : 1,
      arbitrary: fc.record({ type: fc.constant(type), anyway: arbitrary.rarely, ...fields }),
    })),
  );
}

/** The dice of an outcome, given by counts wherever a request takes those. */
function countsOf({ dice }) {
  const faces = knownDice(dice);
  return (request) => {
    const fall = faces(request);
    return fall && asRead(request, fall);
  };
}

/** The table keeps one request for each kind, id and receiver of a step. */
function expectRequestsApart({ requests, title }) {
  const subjects = requests.flatMap(({ kind, id, to = [] }) =>
    [to].flat().map((receiver) => JSON.stringify([kind, id, receiver.id ?? receiver])),
  );
  expect(subjects, `“${title}” makes the same request twice`).toEqual([...new Set(subjects)]);
}

/** A move that changes the sheet says what it changed, in its own words. One that rolls may let its roll stand for that. */
function expectReported(before, { sheet, events, dice, title }) {
  if (dequal(before, sheet)) return;
  const changes = events.filter(({ type }) => type === 'change');
  const reports = dice.length > 0 ? events : changes.filter(({ id }) => id !== UNEXPLAINED);
  expect(reports, `“${title}” changed the sheet and reported nothing`).not.toEqual([]);
}

const isAbsurd = (command) => /-1000\b|\b1000000000\b/.test(JSON.stringify(command));

/** Plays seeded random commands and offers, checking what holds for every game. Gives the types that were played. */
export function playAtRandom(game, starts, commands, limits, numRuns = 120) {
  const played = new Set();
  const because = vi.spyOn(Turn.prototype, 'because');
  const steps = fc.array(fc.tuple(commands, fc.nat(5), fc.nat(3)), { minLength: 40, maxLength: 80 });
  fc.assert(
    fc.property(fc.constantFrom(...starts), steps, fc.nat(), (start, moves, seed) => {
      const dice = seeded(seed);
      let sheet = deepFreeze(start);
      for (const [command, ...picks] of moves) {
        because.mockClear();
        let outcome = game.play(sheet, command, dice);
        expect(outcome.reason ?? 'It was played.').toMatch(/\w.*\.$/);
        // The schema is the only guard against a number that no control can send.
        if (!isAbsurd(command)) expect(outcome.breach).toBeUndefined();
        if (outcome.kind === 'refused') continue;
        played.add(command.type);
        expectReported(sheet, outcome);
        expectRequestsApart(outcome);
        if (outcome.wording) expect([outcome.dice, outcome.offers, outcome.requests]).toEqual([[], [], []]);
        if (outcome.aside) expect(outcome.sheet).toEqual(sheet);
        const ids = game.readings(outcome.sheet).map(({ id }) => id);
        expect(new Set(ids).size, 'Two readings share an id').toBe(ids.length);
        expect(because.mock.calls.filter(([id]) => !ids.includes(id))).toEqual([]);
        // The same dice give the same result, which is what a second tab and an amendment rely on.
        expect(JSON.stringify(game.play(sheet, command, knownDice(outcome.dice)))).toBe(
          JSON.stringify(outcome),
        );

        let counted = game.play(sheet, command, countsOf(outcome));
        for (const pick of picks) {
          const [choice, sameChoice] = [outcome, counted].map(
            ({ offers }) => offers.flatMap((each) => each.choices ?? each)[pick],
          );
          expect(sameChoice?.label).toBe(choice?.label);
          if (!choice) continue;
          outcome = game.play(sheet, choice.command, knownDice(outcome.dice, dice));
          expect(outcome.reason).toBeUndefined();
          expectReported(sheet, outcome);
          counted = game.play(sheet, sameChoice.command, knownDice(counted.dice, countsOf(outcome)));
        }
        expect(counted.sheet, 'Counts and faces give different sheets').toEqual(outcome.sheet);
        expect(v.is(v.array(eventSchema), outcome.events)).toBe(true);
        expect(JSON.stringify(outcome.events)).not.toMatch(/NaN|undefined|Infinity/);
        expect(problemIn(game.schema, outcome.sheet)).toBeNull();
        expect(Object.entries(limits(outcome.sheet)).filter(([, holds]) => !holds)).toEqual([]);
        sheet = deepFreeze(outcome.sheet);
      }
    }),
    { seed: 2026, numRuns },
  );
  because.mockRestore();
  return played;
}
