import { testPrintout } from '../../core/testing/printing';
import { sojourner } from '../game';
import { printout } from './printout';

testPrintout(sojourner, printout, {
  arrange(sheet) {
    sheet.Vitality = 9;
    // Only the breathless have a breath die.
    sheet.statuses.push('Breathless');
    // A weapon has both a reach and a range if it is a melee one that can be thrown.
    for (const item of sheet.items) Object.assign(item, { weapon: 'Light', thrown: true });
  },
  exempt: {
    help: 'It lasts for one roll, at the table.',
    'table.asked': 'It only keeps the app from asking again.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});
