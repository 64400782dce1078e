import { testPrintout } from '../../core/testing/printing';
import { beamSaber } from '../game';
import { SIZE_NAMES, SIZES } from '../tables/actions';
import { printout } from './printout';

testPrintout(beamSaber, printout, {
  arrange(sheet) {
    for (const size of SIZE_NAMES) sheet.sizes[size] = SIZES[size].max - 1;
    // No more uses can be spent than there are.
    for (const item of [...sheet.pilot.gear, ...sheet.vehicle.gear]) item.uses = 5;
  },
  exempt: {
    help: 'It lasts for one roll, at the table.',
    endedGroups: 'It only keeps a squadmate’s roll from being paid for twice.',
    lastTour: 'It only lets a squadmate undo the end of a downtime.',
    sharing: 'It only keeps phones in step.',
    group: 'It lasts for one roll, at the table.',
    groupAction: 'It lasts for one roll, at the table.',
    entangled: 'The pilot who rolled it has it printed, as something to settle.',
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
  },
});
