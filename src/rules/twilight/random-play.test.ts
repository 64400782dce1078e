import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillAClock, playCampaign } from '../core/testing/campaign';
import { arbitrary, commandsFrom, playAtRandom } from '../core/testing/table';
import { WEAPON_KINDS } from '../year-zero/weapons';
import { HOLDS_AND_SHOVES } from './combat/close';
import { twilight } from './game';
import { AIMS } from './combat/attack-options';
import { TASKS } from './travel/tasks';
import { ATTRIBUTES, CONDITIONS, SKILLS, TERRAINS, XP_QUESTIONS } from './tables';
import { soldier } from './testing/table';

test('random play keeps the sheet within its schema and limits', () => {
  const { of, between, maybe, rarely, sane, text } = arbitrary;
  const dice = { modifier: sane(-3, 3), helpers: sane(0, 3), against: between(0, 1), passive: rarely };
  const id = between(1, 2);
  const options = {
    skill: { rating: of([...ATTRIBUTES, ...SKILLS]), tool: of([undefined, 1]), ...dice },
    attack: {
      weapon: of([null, 1, 1, 3]),
      band: sane(0, 3),
      aim: of(AIMS),
      ammoDice: sane(0, 3),
      targetArmor: between(0, 2),
      hexes: maybe(sane(0, 9)),
      isDirect: rarely,
      situations: fc.subarray(['Target prone', 'Full cover']),
      ...dice,
    },
    blast: { power: sane(1, 4), hexes: sane(0, 3), dives: rarely },
    hurry: { name: of(['Run', 'Crawl']), ...dice },
    retreat: {},
    struggle: { name: of(HOLDS_AND_SHOVES), foe: of([null, { id: 1, name: 'Sentry' }]), ...dice },
    withstand: { name: of(HOLDS_AND_SHOVES), successes: between(1, 2), strength: id, blocks: rarely },
    breakFree: dice,
    keepHold: { successes: id },
    endGrapple: {},
    block: {},
    takeRation: { ration: of(['food', 'water']) },
    reload: { weapon: id },
    clearJam: { weapon: id },
    repair: { list: of(['weapons', 'gear']), id },
    task: {
      vehicle: maybe(of([1, 2])),
      task: of(TASKS),
      withParty: arbitrary.rarely,
      yields: maybe(of([{ damage: 1, stress: 2, gathered: 30, meat: 4 }])),
      ...dice,
    },
    planTask: { shift: between(0, 3), task: of([null, ...TASKS]), withParty: of([true]) },
    act: { speed: of(['slow', 'fast', 'free']), name: of(['Run', 'Go prone', 'Stand up', 'Overwatch']) },
    combat: { on: fc.boolean() },
    nextRound: {},
    stretch: {},
    hit: { base: sane(0, 2), crit: between(2, 4), gunfire: fc.boolean(), blocks: rarely },
    coolness: { alone: rarely },
    owedRoll: dice,
    treatSelf: { injury: id },
    treated: { injury: id },
    cold: {},
    radiation: {},
    endSession: { answers: fc.subarray([...XP_QUESTIONS]), harden: fc.boolean() },
    raiseSkill: { skill: of(SKILLS), taught: fc.boolean() },
    learnSpecialty: { name: text, empathy: between(0, 4), persuasion: between(0, 4) },
    finishCreation: { rollTheRest: fc.boolean() },
    adjust: {
      counter: of([...ATTRIBUTES, 'Tech', 'Damage', 'Stress', 'Food', 'Hit capacity bonus']),
      by: sane(-2, 2),
    },
    entry: {
      list: of(['specialties', 'gear', 'weapons', 'injuries', 'vehicles']),
      id: of([null, 1, 2]),
      edit: fc.option(
        fc.record(
          { name: text, magazine: sane(0, 40), quantity: sane(0, 3), kind: of(WEAPON_KINDS) },
          { requiredKeys: ['name'] },
        ),
      ),
    },
    condition: { condition: of(CONDITIONS), on: fc.boolean() },
    travel: { to: fc.record({ terrain: of(TERRAINS) }) },
    flag: { flag: of(['backpackOn', 'dead']), on: rarely },
    waive: {},
  };
  const veteran = soldier({
    xp: 60,
    weapons: [{ spare: 90, rateOfFire: 4 }, { jammed: true }, { kind: 'heavy', blast: 'C' }],
    gear: [{ reliability: 3, armor: 1, covers: ['torso'] }],
    injuries: [{ limit: 'shift' }],
    vehicles: [{ travelOffRoad: 3, fuelUse: 2, fuel: 20, tank: 20 }],
  });
  const played = playAtRandom(
    twilight,
    [veteran, twilight.blank()],
    commandsFrom(options, ['skill', 'attack', 'task', 'waive', 'adjust']),
    (sheet) => ({
      'the dead owe nothing': !sheet.dead || sheet.owed.length === 0,
      'a condition is held once': new Set(sheet.conditions).size === sheet.conditions.length,
    }),
    150,
  );
  expect(Object.keys(options).filter((type) => !played.has(type))).toEqual([]);
});

test('120 days, each with a march, a find, a clock and every XP, meet no limit', () => {
  const sheet = playCampaign(twilight, 120, (player, day) => {
    const { must } = player;
    for (const counter of ['Food', 'Water']) must({ type: 'adjust', counter, by: 1 });
    for (const task of ['March', 'Forage', 'Scrounge', 'Sleep']) must({ type: 'task', task });
    must({ type: 'entry', list: 'gear', id: null, edit: { name: `Find ${day}` } });
    fillAClock(player, `Convoy ${day}`);
    must({ type: 'endSession', answers: XP_QUESTIONS });
  });
  expect([sheet.xp, sheet.travel.shifts]).toEqual([840, 480]);
});
