import { beforeAll, describe, expect, test } from 'vitest';
import { alien } from '../../alien/game';
import { table as alienTable } from '../../alien/testing/table';
import { beamSaber } from '../../beam-saber/game';
import { table as pilotTable } from '../../beam-saber/testing/table';
import { psiops } from '../../psiops/game';
import { operative } from '../../psiops/testing/table';
import { sojourner } from '../../sojourner/game';
import { table as sojournerTable } from '../../sojourner/testing/table';
import { twilight } from '../../twilight/game';
import { table as twilightTable } from '../../twilight/testing/table';
import { noDice } from '../dice/dice';
import { seeded } from '../testing/dice';

const GAMES = [psiops, alien, twilight, beamSaber, sojourner];
beforeAll(async () => {
  for (const game of GAMES) game.learn((await game.table()).rules.moves);
});

const sixes = ({ count, sides }) => Array(count).fill(Math.min(6, sides));
const ones = ({ count }) => Array(count).fill(1);
const receive = (game, sheet, terms, dice = noDice) =>
  game.play(sheet, { type: 'receive', from: 'Bo', title: 'Request', terms }, dice);
const forecast = (game, sheet, command) => game.play(sheet, command, noDice).request.forecast;

test.each(GAMES)('in $id, everything can be given, and arrives as it left', async (game) => {
  const { rules } = await game.table();
  const dice = seeded(3);
  let { sheet } = game.play(game.blank(), game.quickStart('2026-01-01'), dice);
  if (game === beamSaber)
    ({ sheet } = game.play(
      sheet,
      { type: 'entry', list: 'pilot gear', id: null, edit: { name: 'Rope' } },
      dice,
    ));
  const stock = (each) =>
    rules
      .giveable(each)
      .map(({ name, quantity }) => `${name} ${quantity}`)
      .toSorted();
  const gifts = rules
    .giveable(sheet)
    .map((what) => game.play(sheet, { type: 'give', ...what, count: 1 }, dice));
  expect(gifts.length).toBeGreaterThan(0);
  for (const {
    sheet: without,
    requests: [terms],
  } of gifts) {
    expect(stock(without)).not.toEqual(stock(sheet));
    const back = game.play(
      without,
      { type: 'receive', from: '', title: '', terms, isBack: true, anyway: true },
      noDice,
    ).sheet;
    expect(rules.giveable(back).map(({ fields }) => fields)).toContainEqual(terms.fields);
    expect(stock(receive(game, without, JSON.parse(JSON.stringify(terms))).sheet)).toEqual(stock(sheet));
    expect(receive(game, without, { ...terms, name: '?', fields: { note: 7 } }).reason).toMatch(
      /cannot read|no place/,
    );
  }
});

test.each(GAMES)('in $id, a request is one of a list, and never a command', (game) => {
  for (const terms of [{ kind: 'rename', name: 'X' }, { kind: 'constructor' }, { kind: 'gift' }])
    expect(receive(game, game.blank(), terms).reason).toBe('This sheet cannot read that request.');
});

describe('PSIOPS', () => {
  test('Psychic healing rolls a D3 for the ally, on whom it works once until they are hurt again', () => {
    const healer = operative({
      talents: ['Psychic healing'],
    });
    const { requests } = psiops.play(
      healer,
      { type: 'manifest', talent: 'Psychic healing', onAlly: true },
      sixes,
    );
    expect(requests).toEqual([{ kind: 'heal', amount: 3 }]);
    const { sheet } = receive(psiops, operative({ hp: 0, state: 'incapacitated' }), requests[0]);
    expect(sheet).toMatchObject({ hp: 3, state: 'active' });
    expect(receive(psiops, sheet, requests[0]).reason).toMatch(/only after fresh damage/);
  });

  test('an assist gives the next action roll advantage, and no later one', () => {
    const action = { type: 'action', attribute: 'tactics' };
    const { sheet } = receive(psiops, operative(), { kind: 'assist' });
    expect(psiops.play(sheet, action, noDice).request.count).toBe(3);
    expect(psiops.play(sheet, action, ones).sheet.help).toBeUndefined();
  });

  test.each([
    ['courage', { stress: 3 }, { stress: 1 }],
    ['insult', { stress: 5 }, { stress: 6, owed: { stress: true } }],
    ['revive', { hp: 1, state: 'unconscious' }, { state: 'active' }],
    ['stabilise', { hp: 0, state: 'incapacitated' }, { hp: 0, state: 'stabilised' }],
  ])('%s', (kind, before, after) =>
    expect(receive(psiops, operative(before), { kind }).sheet).toMatchObject(after),
  );
});

describe('Alien and Twilight: 2000', () => {
  test.each([
    [alien, alienTable],
    [twilight, twilightTable],
  ])('three helpers at most add to one roll (%#)', (game, table) => {
    const help = (sheet) => receive(game, sheet, { kind: 'help' });
    const { sheet } = help(help(help(table().sheet).sheet).sheet);
    const roll = { type: 'skill', rating: 'Stamina', helpers: 2 };
    expect(
      forecast(game, sheet, roll)
        .modifiers.filter(({ topic }) => topic === 'Help')
        .map(({ source, effect }) => source + effect),
    ).toEqual(Array(3).fill('Bo helps+1'));
    expect(help(sheet).reason).toBe('Up to 3 can help.');
    expect(game.play(sheet, roll, ones).sheet.help).toBeUndefined();
  });

  test('in Alien, first aid gives the broken 1 Health a success', () => {
    const medic = alienTable({ ratings: { Empathy: 2, 'Medical Aid': 0 } }).sheet;
    const [terms] = alien.play(medic, { type: 'skill', rating: 'Medical Aid' }, sixes).requests;
    const broken = alienTable({ ratings: { Strength: 4, Agility: 4 }, damage: 4 }).sheet;
    expect(receive(alien, broken, terms).sheet.damage).toBe(2);
  });

  test('in Twilight, a failed coolness roll calls for the others’', () => {
    const [terms] = twilight.play(twilightTable().sheet, { type: 'coolness' }, ones).requests;
    expect(receive(twilight, twilightTable().sheet, terms).sheet.owed).toMatchObject([{ what: 'coolness' }]);
  });
});

test('in Beam Saber, a group’s leader pays 1 stress for each failure, or 1 quirk for them all', () => {
  const { sheet: follower } = receive(beamSaber, pilotTable().sheet, { kind: 'group' });
  const twice = (action) => {
    const [terms] = beamSaber.play(follower, { type: 'action', action }, ones).requests;
    return receive(beamSaber, receive(beamSaber, pilotTable().sheet, terms).sheet, terms).sheet;
  };
  expect(twice('Prowl').stress).toBe(2);
  expect(twice('Battle')).toMatchObject({ stress: 0, owed: [{ what: 'quirks', count: 1 }] });
});

test('in SOJOURNER, Motivate takes 1 Stress, and Aid gives its Edge to one roll', () => {
  expect(receive(sojourner, sojournerTable({ Stress: 2 }).sheet, { kind: 'motivate' }).sheet.Stress).toBe(1);
  const { sheet } = receive(sojourner, sojournerTable().sheet, { kind: 'aid', edge: 2 });
  const dodge = { type: 'use', ability: 'Dodge' };
  expect(forecast(sojourner, sheet, dodge).modifiers).toContainEqual(
    expect.objectContaining({ source: 'Aid from Bo' }),
  );
  expect(sojourner.play(sheet, dodge, ones).sheet.help).toBeUndefined();
});
