import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { knownDice } from '../core/dice';
import { eventSchema } from '../core/events';
import { faultIn } from '../core/fields';
import { seeded } from '../core/testing/dice';
import { armorOf } from './armor';
import { blankSheet } from './creation';
import { owedRoll } from './owed';
import { play } from './play';
import { sheetSchema } from './sheet';
import { TALENTS } from './tables/talents';
import { anyCommand, COMMAND_OPTIONS } from './testing/commands';
import { operative } from './testing/table';

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function brokenLimits(sheet) {
  const limits = {
    schema: faultIn(sheetSchema, sheet) === null,
    armor: armorOf(sheet) >= 0 && armorOf(sheet) <= 3,
    ammo: sheet.items.every(
      ({ weapon }) => weapon?.feed !== 'ammo' || weapon.ammo <= sheet.houseRules.fullAmmo,
    ),
    'a wound is owed only at 0 HP': !sheet.owed.wound || sheet.hp === 0,
    'the dead owe no roll': sheet.state !== 'dead' || owedRoll(sheet) === null,
    'no maximum HP is death': sheet.baseHp > sheet.injuries || sheet.state === 'dead',
    'incapacitated is 0 HP': sheet.state !== 'incapacitated' || sheet.hp === 0,
    'no talent stacks with itself':
      new Set(sheet.powers.map(({ name }) => name)).size === sheet.powers.length,
  };
  return Object.keys(limits).filter((limit) => !limits[limit]);
}

test('random play keeps the sheet within its schema and limits, and never edits the sheet that it is given', () => {
  const played = new Set();
  const starts = fc.constantFrom(
    operative({ talents: TALENTS, baseHp: 12, hp: 12 }),
    operative({ talents: TALENTS }),
    blankSheet(),
  );
  const steps = fc.array(fc.tuple(anyCommand, fc.nat(7)), { minLength: 40, maxLength: 80 });

  fc.assert(
    fc.property(starts, steps, fc.nat(), (start, commands, seed) => {
      const dice = seeded(seed);
      let sheet = deepFreeze(start);
      for (const [command, offer] of commands) {
        let outcome = play(sheet, command, dice);
        expect(outcome.reason ?? 'It was played.').toMatch(/\w.*\.$/);
        if (outcome.kind === 'refused') continue;
        played.add(command.type);
        // The same dice give the same result, which is what a second tab and an amendment rely on.
        expect(JSON.stringify(play(sheet, command, knownDice(outcome.dice)))).toBe(JSON.stringify(outcome));

        const choice = outcome.offers.flatMap((each) => each.choices ?? each)[offer];
        if (choice) outcome = play(sheet, choice.command, knownDice(outcome.dice, dice));
        expect(outcome.reason).toBeUndefined();
        expect(v.is(v.array(eventSchema), outcome.events)).toBe(true);
        expect(JSON.stringify(outcome.events)).not.toMatch(/NaN|undefined|Infinity/);
        expect(brokenLimits(outcome.sheet)).toEqual([]);
        sheet = deepFreeze(outcome.sheet);
      }
    }),
    { seed: 2026, numRuns: 300 },
  );

  // These need a state that random play seldom reaches, and have tests of their own.
  const rare = [
    'insertion',
    'mindShield',
    'answerStandIn',
    'endPower',
    'supplyAmmo',
    'findAmmo',
    'forgetLanguage',
  ];
  expect(Object.keys(COMMAND_OPTIONS).filter((type) => !played.has(type) && !rare.includes(type))).toEqual(
    [],
  );
});

test('fields that this version does not know survive a move', () => {
  const sheet = { ...operative(), homebrew: { rank: 'Major' } };
  sheet.items[0].serial = 'A7';
  const after = play(sheet, { type: 'adjust', counter: 'stress', by: 1 }, () => null).sheet;
  expect([after.homebrew, after.items[0].serial]).toEqual([{ rank: 'Major' }, 'A7']);
});
