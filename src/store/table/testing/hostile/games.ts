import { alien } from '../../../../rules/alien/game';
import { crew } from '../../../../rules/alien/testing/table';
import { beamSaber } from '../../../../rules/beam-saber/game';
import { pilot } from '../../../../rules/beam-saber/testing/table';
import { noDice } from '../../../../rules/core/dice/dice';
import { everyGame } from '../../../../rules/core/testing/every-game';
import { psiops } from '../../../../rules/psiops/game';
import { operative } from '../../../../rules/psiops/testing/table';
import { sojourner } from '../../../../rules/sojourner/game';
import { character } from '../../../../rules/sojourner/testing/table';
import { twilight } from '../../../../rules/twilight/game';
import { soldier } from '../../../../rules/twilight/testing/table';

const note = 'SECRET note on a gift';
const entry = (list, name, fields) => ({ type: 'entry', list, id: null, edit: { name, note, ...fields } });
const item = (name) => ({ type: 'addOwnItem', item: { name, note } });

/** Each game's character, what it has to give, and a favour for a teammate. Everyone's first stack has the same name. */
export const SETUPS = everyGame(
  [
    {
      game: psiops,
      sheet: (name) => operative({ name, momentum: 10, items: [] }),
      stock: (name) => [item('Locket'), item('Locket'), item(`${name}’s map`)],
      favour: () => ({ type: 'spend', on: 'assist' }),
    },
    {
      game: alien,
      sheet: (name) => crew({ name }),
      stock: (name) => [
        entry('weapons', 'Rifle', { quantity: 3, quarters: 0, ammo: 5, reloads: 4 }),
        entry('supplies', `${name}’s air`, { quantity: 2, rating: 7 }),
      ],
    },
    {
      game: twilight,
      sheet: (name) =>
        soldier({ name, ...(name === 'Bo' ? { food: 0, water: 0 } : { food: 40, water: 40 }) }),
      stock: (name) => [
        entry('weapons', 'Rifle', { quantity: 3, loaded: 29, spare: 61 }),
        entry('vehicles', `${name}’s truck`, { quantity: 2, fuel: 45, carrying: 7 }),
      ],
    },
    {
      game: beamSaber,
      sheet: (name) => pilot({ name, connections: [{ name: 'A friend' }] }),
      stock: (name) => [
        entry('pilot gear', 'Flare', { quantity: 3, uses: 7, spent: 2 }),
        entry('pilot gear', `${name}’s knife`, { quantity: 1 }),
      ],
      favour: ({ connections }) => ({ type: 'assist', connection: connections[0].id }),
    },
    {
      game: sojourner,
      sheet: (name) => character({ name }),
      stock: (name) => [
        entry('items', 'Torch', { quantity: 3 }),
        entry('items', `${name}’s rope`, { quantity: 1 }),
      ],
      favour: () => ({ type: 'request', terms: { kind: 'aid', edge: 1 }, title: 'Aid' }),
    },
  ],
  ({ game }) => game.id,
);

export function stockedSheet({ game, sheet, stock }, name) {
  return stock(name).reduce(
    (before, command) => game.play(before, { ...command, anyway: true }, noDice).sheet,
    sheet(name),
  );
}

const AMOUNTS = ['loaded', 'spare', 'fuel', 'carrying', 'ammo', 'reloads', 'rating', 'uses', 'spent'];

/** How many there are of each thing, and of whatever it holds. */
export function totalsOf(things) {
  const totals = {};
  for (const { name, quantity, fields } of things)
    for (const [key, amount] of [['count', quantity], ...AMOUNTS.map((each) => [each, fields[each]])])
      if (amount > 0) totals[`${name} ${key}`] = (totals[`${name} ${key}`] ?? 0) + amount;
  return totals;
}
