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
    // Only a bonus can be a helmet.
    for (const { armor } of sheet.items) armor.bonus = true;
  },
  exempt: {
    help: 'It lasts for one roll, at the table.',
    id: 'It only tells the rows of a list apart. A link to a row or an operative prints their name.',
    'worstHit.table': 'It tells the GM’s foes apart, at the table.',
    'suppressed.from': 'It tells the GM’s foes apart, at the table.',
    'battle.acted': 'It lasts for one round, and is for the GM’s screen.',
    'battle.first': 'It lasts for one round, and is for the GM’s screen.',
    nextItemId: 'It is the id that the next item will get.',
    'items.piece': 'It tells the app what to reissue or take back at base. No screen shows it.',
  },
});
