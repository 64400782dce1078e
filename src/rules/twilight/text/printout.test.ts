import { testPrintout } from '../../core/testing/printing';
import { twilight } from '../game';
import { printout } from './printout';

testPrintout(twilight, printout, {
  exempt: {
    help: 'It lasts for one roll, at the table.',
    setAside: 'It is what the weapon was before its kind changed.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});
