import { sojourner } from '../../rules/sojourner/game';
import type { Sheet } from '../../rules/sojourner/sheet';
import { sojournerPrintout } from '../../rules/sojourner/text/figures';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const sojournerModule: GameModule<Sheet> = {
  game: sojourner,
  Screen,
  printout: async (sheet) => sojournerPrintout(sheet),
};
