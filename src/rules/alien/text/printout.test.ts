import { testPrintout } from '../../core/testing/printing';
import { alien } from '../game';
import { printout } from './printout';

testPrintout(alien, printout, {
  arrange(sheet) {
    // Only a death roll or a supply roll is about a row.
    sheet.owed[1].what = 'death';
    // A melee weapon has no range.
    sheet.weapons[1].kind = 'heavy';
  },
  exempt: {
    help: 'It lasts for one roll, at the table.',
    setAside: 'It is what the weapon was before its kind changed.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});
