import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillAClock, playCampaign } from '../core/testing/campaign';
import { seeded } from '../core/testing/dice';
import { arbitrary, commandsFrom, playAtRandom } from '../core/testing/table';
import { sojourner } from './game';
import { BASIC_ABILITIES } from './moves/abilities/catalogue';
import { EDGE_METHODS, EFFECT_NAMES, HARMS, HELD_STATUSES, PLACES, SKILLS, STATUSES, TRACKS } from './tables';
import { BOW, character, command, myTurn, SWORD } from './testing/table';
import { SOJOURNER_REFERENCE } from './text/reference';

const { of, between, maybe, sane, text } = arbitrary;
const bool = fc.boolean();

const OPTIONS = {
  use: {
    ability: of([...BASIC_ABILITIES.map(({ name }) => name), 1, 'Nothing']),
    item: of([undefined, undefined, undefined, null, 1, 2]),
    skill: maybe(of(SKILLS)),
    pay: of([undefined, undefined, undefined, 'action', 'both']),
    spaces: maybe(sane(0, 2)),
    amount: maybe(sane(2, 9)),
    against: of([undefined, null, { die: 4 }, { die: 7 }, { number: 3 }]),
    modifier: sane(-2, 2),
    readied: of(['Strike', 'Rally']),
  },
  harm: { harm: of(HARMS), amount: sane(1, 3), source: of(['attack', 'other']), blocked: sane(0, 1) },
  adjust: { counter: of([...HARMS, ...TRACKS, 'Might', 'Base Speed', 'Luck']), by: sane(-3, 1) },
  setStatus: { status: of(HELD_STATUSES), on: bool },
  setEffect: { effect: of(EFFECT_NAMES), on: bool },
  setDown: { down: of([null, 'Stable']) },
  setDead: { dead: arbitrary.rarely },
  setSlot: { slot: of(['action', 'maneuver']), left: bool },
  setTable: {
    change: fc.record({
      edge: of([null, ...EDGE_METHODS]),
      tiesSucceed: of([null, true]),
      vulnerableAt: of(TRACKS),
      jumpByResult: bool,
      bane: sane(0, 3),
    }),
  },
  entry: {
    list: of(['items', 'skills']),
    id: of([null, 1]),
    edit: fc.option(fc.record({ name: text, place: of(PLACES), burden: between(0, 9) })),
  },
  day: { rested: bool, travelled: bool },
  rename: { name: text },
  buy: { id: between(1, 2) },
  ...Object.fromEntries(
    ['startFight', 'endFight', 'startTurn', 'endTurn', 'newRound', 'waive', 'wake'].map((type) => [type, {}]),
  ),
};

test('random play keeps the sheet whole and its statuses true to the numbers', () => {
  const starts = [
    myTurn({
      items: [SWORD, { ...BOW, place: 'stowed' }],
      abilities: [{ cost: 'action', skill: 'Might', traits: ['Move'] }],
    }).sheet,
    character({ table: { edge: null, tiesSucceed: null }, Damage: 6, down: 'Stable', statuses: ['Prone'] }),
  ];
  const played = playAtRandom(
    sojourner,
    starts,
    commandsFrom(OPTIONS, ['use', 'startTurn', 'endTurn']),
    (sheet) => ({
      'Stress fits beside Fatigue':
        sheet.Stress === 0 || sheet.Stress + sheet.Fatigue <= Math.max(sheet.Stamina, sheet.Vitality),
      'Fatigue fits Stamina': sheet.Fatigue <= sheet.Stamina,
      'full Vitality is down': sheet.Damage + sheet.Blight < sheet.Vitality || sheet.down !== null,
      'only the full are stable': sheet.down !== 'Stable' || sheet.Damage + sheet.Blight === sheet.Vitality,
      'slots are for your turn': !sheet.fight?.slots.length || sheet.fight.phase === 'own',
      'the dead owe nothing': !sheet.dead || sheet.owed.length === 0,
    }),
    150,
  );
  expect(Object.keys(OPTIONS).filter((type) => !played.has(type))).toEqual([]);
});

test('Quick start marks Vitality and Stamina as examples until they are replaced, and picks no setting', () => {
  const { sheet } = sojourner.play(sojourner.blank(), sojourner.quickStart(''), seeded(1));
  expect(sheet).toMatchObject({
    examples: ['Vitality', 'Stamina'],
    speed: 4,
    Money: 30,
    table: { edge: null, tiesSucceed: null, bane: 0 },
  });
  expect(
    sojourner.play(sheet, { type: 'adjust', counter: 'Stamina', by: 1 }, seeded(1)).sheet.examples,
  ).toEqual(['Vitality']);
});

test('creation has no default for Vitality or Stamina', () => {
  expect(sojourner.play(sojourner.blank(), { type: 'finishCreation' }, seeded(1)).reason).toBe(
    'Enter Vitality and Stamina first.',
  );
});

test('the reference has each of the fifteen statuses, under a title of its own', () => {
  const titles = SOJOURNER_REFERENCE.map(({ title }) => title);
  expect([STATUSES.filter((status) => titles.includes(status)).length, new Set(titles).size]).toEqual([
    15,
    titles.length,
  ]);
});

test('120 encounters, each with penalties, loot and a clock, meet no limit', () => {
  const sheet = playCampaign(sojourner, 120, (player, encounter) => {
    const { must } = player;
    must({ type: 'setEffect', effect: 'Borrowed Luck', on: true });
    for (const type of ['startFight', 'startTurn']) must({ type });
    must(command('Jab', { verdict: 'success' }));
    must({ type: 'setEffect', effect: 'Attack penalty', on: true });
    for (const type of ['endTurn', 'endFight']) must({ type });
    must({ type: 'entry', list: 'items', id: null, edit: { name: `Loot ${encounter}`, place: 'dropped' } });
    for (const counter of ['Money', 'Experience']) must({ type: 'adjust', counter, by: 40 });
    fillAClock(player, `Ritual ${encounter}`);
  });
  expect(sheet.Money).toBe(4830);
});
