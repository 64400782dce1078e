import { expect, test } from 'vitest';
import { testPrintout } from '../../core/testing/printing';
import { alien } from '../game';
import { table } from '../testing/table';
import { printout } from './printout';

testPrintout(alien, printout, {
  arrange(sheet) {
    // Only a death roll or a supply roll is about a row.
    sheet.owed[1].what = 'death';
    // A melee weapon has no range.
    sheet.weapons[1].kind = 'heavy';
    // Only a gun with a magazine has all of its ammo figures.
    for (const weapon of sheet.weapons) weapon.feed = 'ammo';
  },
  exempt: {
    help: 'It lasts for one roll, at the table.',
    round: 'It lasts for one fight, at the table.',
    actedIn: 'It lasts for one round, and is for the GM’s screen.',
    orders: 'They last for one round, at the table.',
    tracked: 'It lasts for one stretch.',
    setAside: 'It is what the weapon was before its kind changed.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});

test.each([
  [{ kind: 'melee' }, /reload|ammo|range/],
  [{ kind: 'thrown' }, /reload|ammo/],
  [{ feed: 'single shot' }, /ammo/],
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
