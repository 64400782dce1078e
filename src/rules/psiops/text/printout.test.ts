import { testPrintout } from '../../core/testing/printing';
import { psiops } from '../game';
import { printout } from './printout';

testPrintout(psiops, printout, {
  arrange(sheet) {
    Object.assign(sheet, { baseHp: 9, nextItemId: 9 });
    // The second item lies in the first, and only a weapon that takes ammo has any.
    Object.assign(sheet.items[0], { bundle: true });
    Object.assign(sheet.items[1], { place: 1 });
    sheet.items.push({ ...sheet.items[0], id: 3, place: 'backpack' });
    sheet.items.unshift({ ...sheet.items[0], id: 0, place: 'dropped', name: 'Another bundle' });
    for (const { weapon } of sheet.items) weapon.feed = 'ammo';
  },
  exempt: {
    id: 'It only tells the rows of a list apart. A link to a row prints that row’s name.',
    nextItemId: 'It is the id that the next item will get.',
    'items.piece': 'It tells the app which pieces of the basic kit to reissue. No screen shows it.',
  },
});
