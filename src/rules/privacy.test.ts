import { expect, test } from 'vitest';
import { alien } from './alien/game';
import { beamSaber } from './beam-saber/game';
import { pilot } from './beam-saber/testing/table';
import { changesBetween } from './core/engine/readings';
import { seeded } from './core/testing/dice';
import { psiops } from './psiops/game';
import { sojourner } from './sojourner/game';
import { twilight } from './twilight/game';

const SECRET = 'Hush';
const typed = (field) => (sheet) => (sheet.profile[field] = SECRET);

function started(game) {
  return game.play(game.blank(), game.quickStart('2026-03-01'), seeded(1)).sheet;
}

test.each([
  ['an agenda', alien, typed('Agenda'), true],
  ['being an android', alien, (sheet) => (sheet.android = true), true],
  ['passing as human', alien, (sheet) => (sheet.passing = !sheet.passing), true],
  ['a pilot’s drive', beamSaber, typed('Your drive'), true],
  ['a drive’s answer', psiops, (sheet) => (sheet.drive.answer = SECRET), true],
  ['a motivation', sojourner, typed('Motivation'), true],
  ['objectives', sojourner, typed('Objectives'), true],
  ['a moral code', twilight, typed('Moral code'), true],
  ['a big dream', twilight, typed('Big dream'), true],
  ['a career', alien, typed('Career'), false],
])('whether the logged change of %s is private', (_, game, change, isPrivate) => {
  const before = started(game);
  const after = structuredClone(before);
  change(after);
  const events = changesBetween(game.readings(before), game.readings(after), new Map());
  expect([events.length > 0, events.some(game.privacy.isToldBy)]).toEqual([true, isPrivate]);
});

test.each([
  [
    'Flux’s answer',
    psiops,
    (sheet) => {
      sheet.mission.standIn = { name: 'Flux', answer: '' };
      return { type: 'answerStandIn', answer: SECRET };
    },
  ],
  [
    'a pilot’s old beliefs',
    beamSaber,
    (sheet) => {
      Object.assign(sheet, pilot({ connections: [{ ticks: 4, beliefs: [SECRET] }] }));
      return { type: 'truth', connection: 1 };
    },
  ],
])('the event that quotes %s is private', (_, game, prepare) => {
  const sheet = structuredClone(started(game));
  const { events, reason } = game.play(sheet, prepare(sheet), seeded(1));
  expect(reason).toBeUndefined();
  const quoting = events.filter((event) => JSON.stringify(event).includes(SECRET));
  expect(quoting.map(game.privacy.isToldBy)).toEqual([true]);
});
