import { expect, test } from 'vitest';
import { alien } from '../alien/game';
import { table as alienTable } from '../alien/testing/table';
import { psiops } from '../psiops/game';
import { operative } from '../psiops/testing/table';
import { sojourner } from '../sojourner/game';
import { character } from '../sojourner/testing/table';
import { twilight } from '../twilight/game';
import { soldier } from '../twilight/testing/table';

const fours = ({ count, sides }) => Array.from({ length: count }, () => Math.min(4, sides));
const PUNCH = { type: 'attack', means: 'unarmed', attribute: 'strength', range: 'close' };
const DEFEND = { type: 'defend', attribute: 'reflexes', enemyDamage: 0 };
const ticking = [{ id: 1, name: 'Door', danger: false, isFoe: false }];

test.each([
  ['an action', true, { type: 'action', attribute: 'tactics' }],
  ['an attack on no foe', true, PUNCH],
  ['an attack on a foe', false, { ...PUNCH, foe: { id: 2, name: 'Guard', isOut: false } }],
  ['a defence', false, DEFEND],
  ['initiative', false, { type: 'initiative' }],
])('in PSIOPS, whether %s offers ticks is %s', (_, offers, command) => {
  const clocks = [{ id: 1, name: 'Own', segments: 4, filled: 0, danger: false }];
  const outcome = psiops.play(operative({ clocks }), { ...command, ticking }, fours);
  expect(outcome.requests.some(({ kind }) => kind === 'tick')).toBe(offers);
  expect(outcome.offers.some(({ label }) => label.startsWith('Own'))).toBe(offers);
});

test.each([
  ['PSIOPS', psiops, () => operative(), PUNCH],
  ['Alien', alien, () => alienTable().sheet, { type: 'skill', rating: 'Mobility' }],
  ['Twilight: 2000', twilight, () => soldier(), { type: 'act', name: 'Run', speed: 'fast' }],
  ['SOJOURNER', sojourner, () => character(), { type: 'startTurn' }],
])('a %s sheet tells the GM of the round in which it has acted', async (_, game, sheetOf, command) => {
  const [{ rules }, sheet] = [await game.table(), sheetOf()];
  rules.rounds.set({ sheet, note() {} }, 2);
  expect(rules.brief(sheet).actedIn).toBeUndefined();
  expect(rules.brief(game.play(sheet, command, fours).sheet).actedIn).toBe(2);
});

test('an operative who has only defended is yet to act', async () => {
  const { sheet } = psiops.play(operative({ battle: { round: 1 } }), DEFEND, fours);
  expect((await psiops.table()).rules.brief(sheet).actedIn).toBeUndefined();
});
