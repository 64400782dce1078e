import { operative } from '../../../rules/psiops/testing/table';
import { sheetOnScreen } from '../../common/testing/render';
import { psiopsModule } from '../index';
import { later } from '../later';

export async function onScreen(given) {
  await later.load();
  return sheetOnScreen(psiopsModule, operative(given));
}
