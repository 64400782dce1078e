import { expect, test } from 'vitest';
import { testPrintout } from '../../core/testing/printing';
import { twilight } from '../game';
import { table } from '../testing/table';
import { printout } from './printout';

testPrintout(twilight, printout, {
  exempt: {
    grappleWith: 'It only ties a grapple to a foe on the GM’s screen.',
    blocks: 'They are printed among the fast actions.',
    help: 'It lasts for one roll, at the table.',
    goesBy: 'It only names a table’s calendar.',
    'travel.rota': 'It is the party’s grid for one day, which is read at the table.',
    keepsRations: 'It only tells a table whether to share them out.',
    'travel.yields': 'It is what the trays of some tasks start from.',
    'travel.unshared': 'It only keeps a missing share from being settled twice.',
    'travel.shared': 'It is for the GM’s screen, in case a day’s end is undone.',
    setAside: 'It is what the weapon was before its kind changed.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});

test.each([
  [{ kind: 'melee' }, /magazine|round|rate of fire|range/],
  [{ kind: 'thrown' }, /magazine|round|rate of fire/],
])('a weapon that is %j is printed with only the figures that it has', (edit, absent) => {
  const { sheet } = table().play({
    type: 'entry',
    list: 'weapons',
    id: null,
    edit: { name: 'Weapon', ...edit },
  });
  const [{ text }] = printout(sheet).sections.find(({ title }) => title === 'Weapons').lines;
  expect(text).toMatch(/damage/);
  expect(text).not.toMatch(absent);
});

test('a bicycle is printed with no fuel and no cargo', () => {
  const { sheet } = table({ vehicles: [{ name: 'Bicycle' }] });
  expect(printout(sheet).sections.find(({ title }) => title === 'Vehicles').lines[0].text).not.toMatch(
    /fuel|liters|cargo/,
  );
});
